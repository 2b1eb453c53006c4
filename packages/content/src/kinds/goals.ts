import {
  choice,
  collection,
  type Infer,
  id,
  optional,
  range,
  recordType,
  reference,
  text,
  wholeNumber,
} from "@amulets/records";
import { MOST_FLOOR, MOST_POINTS } from "./common.js";

/** Everything that a goal can measure, with its help. */
export const MEASURES = {
  win_rate: "The percentage of runs that are won.",
  stuck_rate: "The percentage of runs in which the player gets stuck.",
  amulet_left_rate: "The percentage of runs that leave an Amulet behind.",
  class_gap: "The points of win rate between the best class and the worst.",
  top_killer_share: "The percentage of deaths that the commonest cause has.",
  death_rate: "The percentage of the runs that reach `floor` which die on it.",
  mean_floor: "The floor that a run reaches, on average.",
  hits_to_kill: "The blows that it takes to kill `monster`.",
} as const;

export type MeasureName = keyof typeof MEASURES;

const OWN_KEYS = [
  ["floor", "death_rate"],
  ["monster", "hits_to_kill"],
] as const;

const goal = recordType(
  "goal",
  {
    id: id({ help: "Its name in reports." }),
    measure: choice(MEASURES, { noun: "measure", help: "What is measured." }),
    class: optional(
      reference("class", { weak: true, help: "The class that it is measured for. Without it, all." }),
    ),
    player: optional(
      text({ help: "The player that it is measured with. Without it, the one that the command names." }),
    ),
    floor: optional(wholeNumber({ min: 1, max: MOST_FLOOR, help: "The floor of a death_rate." })),
    monster: optional(reference("monster", { weak: true, help: "The monster of a hits_to_kill." })),
    between: range({
      min: 0,
      max: MOST_POINTS,
      decimals: true,
      help: "The least and the most that meet the goal.",
    }),
  },
  {
    help: "A range that one measure of the game should stay in.",
    check({ measure, between }, reader): void {
      if (!measure) return;
      const fault = { code: "bad-goal" };
      for (const [key, owner] of OWN_KEYS) {
        if (measure === owner && !reader.has(key)) reader.report("measure", `${owner} needs '${key}'`, fault);
        if (measure !== owner && reader.has(key))
          reader.report([key, "measure"], `'${key}' is only for ${owner}`, fault);
      }
      if (measure === "class_gap" && reader.has("class")) {
        reader.report(
          ["class", "measure"],
          "class_gap compares all the classes, so it can't have a 'class'",
          fault,
        );
      }
      if (between && between.high > 100 && measure !== "mean_floor" && measure !== "hits_to_kill") {
        reader.report(["between", "measure"], `${measure} is in percent, so 'between' goes up to 100`, fault);
      }
    },
  },
);

export const goals = collection("goal", [goal]);
export type Goal = Infer<typeof goal>;
