import {
  choice,
  collection,
  type Infer,
  id,
  list,
  optional,
  range,
  recordType,
  reference,
  type Term,
  text,
  wholeNumber,
} from "@amulets/records";
import { MOST_FLOOR, MOST_POINTS } from "./common.js";

/** What an editor completes in `of`, and renames there. */
const THING_TERMS: readonly Term[] = [
  ...["items", "gifts", "abilities", "monsters", "throwing", "terrain"].map((keyword) => ({ keyword })),
  ...["item", "family", "trait", "ability", "monster"].map((collection) => ({ collection })),
];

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
  mean_damage: "The damage that a run takes, or that one which reaches `floor` takes on it.",
  close_calls: "How often the hero falls to a quarter of its health and lives, in a run or on `floor`.",
  rest_share:
    "The percentage of decisions that wait or search with no enemy awake in sight, in a run or on `floor`.",
  hero_health: "The hero's most health on reaching `floor`.",
  hero_strength: "Its strength there.",
  hero_defense: "Its defence there, with its armour.",
  hero_damage: "The middle of its melee damage there, with its weapon.",
  least_damage_share: "The mildest floor's mean damage as a percentage of the hardest's, from `floor` on.",
  unguarded_death_share: "The percentage of deaths on floors with no Amulet, guardian or monster to win by.",
  shared_kinds:
    "Of the monsters and items that either of two runs saw, the percentage that both did. Both reach `floor`, or the last.",
  build_win_rate:
    "The win rate of the heroes who reach `floor`, or the middle one, with all that `of` names.",
  least_pick_rate: "The percentage of its offers in which the least chosen item is taken, among `of` or all.",
  most_pick_rate: "The same for the most chosen.",
  worth:
    "The points of win rate that the hero loses when barred from all that `of` names, or gains if it is harmless.",
  worth_lead: "The points by which the thing that is worth most leads the median one, among `of` or all.",
  useless_things: "How many things `amulets worth` finds useless, among `of` or all.",
  dominant_things: "How many it finds dominant.",
} as const;

/** Something that a goal can measure. */
export type MeasureName = keyof typeof MEASURES;

/** The keys that go with a measure, and whether it is counted in percent. */
export interface MeasureKeys {
  readonly floor?: "needed" | "optional";
  readonly monster?: "needed";
  readonly of?: "needed" | "optional";
  readonly inPercent?: true;
}

/** @internal */
export const MEASURE_KEYS: Readonly<Record<MeasureName, MeasureKeys>> = {
  win_rate: { inPercent: true },
  stuck_rate: { inPercent: true },
  amulet_left_rate: { inPercent: true },
  class_gap: { inPercent: true },
  top_killer_share: { inPercent: true },
  death_rate: { floor: "needed", inPercent: true },
  mean_floor: {},
  hits_to_kill: { monster: "needed", floor: "optional" },
  mean_damage: { floor: "optional" },
  close_calls: { floor: "optional" },
  rest_share: { floor: "optional", inPercent: true },
  hero_health: { floor: "needed" },
  hero_strength: { floor: "needed" },
  hero_defense: { floor: "needed" },
  hero_damage: { floor: "needed" },
  least_damage_share: { floor: "optional", inPercent: true },
  unguarded_death_share: { inPercent: true },
  shared_kinds: { floor: "optional", inPercent: true },
  build_win_rate: { floor: "optional", of: "needed", inPercent: true },
  least_pick_rate: { of: "optional", inPercent: true },
  most_pick_rate: { of: "optional", inPercent: true },
  worth: { of: "needed", inPercent: true },
  worth_lead: { of: "optional", inPercent: true },
  useless_things: { of: "optional" },
  dominant_things: { of: "optional" },
};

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
    floor: optional(
      wholeNumber({
        min: 1,
        max: MOST_FLOOR,
        help: "The floor, for a measure that takes one. A hits_to_kill is then that of the heroes who arrive there.",
      }),
    ),
    monster: optional(reference("monster", { weak: true, help: "The monster of a hits_to_kill." })),
    of: optional({
      ...list(text(), {
        help: "What it is about: ids of items, gifts, abilities and monsters; families; items, gifts, abilities or monsters for all of those; throwing; terrain.",
      }),
      termsAfter: () => THING_TERMS,
    }),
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
      const keys = MEASURE_KEYS[measure];
      for (const key of ["floor", "monster", "of"] as const) {
        if (keys[key] === "needed" && !reader.has(key))
          reader.report("measure", `${measure} needs '${key}'`, fault);
        if (keys[key] === undefined && reader.has(key)) {
          const takers = Object.entries(MEASURE_KEYS).flatMap(([name, each]) => (each[key] ? name : []));
          reader.report([key, "measure"], `'${key}' is only for ${takers.join(", ")}`, fault);
        }
      }
      if (measure === "class_gap" && reader.has("class")) {
        reader.report(
          ["class", "measure"],
          "class_gap compares all the classes, so it can't have a 'class'",
          fault,
        );
      }
      if (between && between.high > 100 && keys.inPercent) {
        reader.report(["between", "measure"], `${measure} is in percent, so 'between' goes up to 100`, fault);
      }
    },
  },
);

export const goals = collection("goal", [goal]);
/** A `[goal]` of balance.txt. */
export type Goal = Infer<typeof goal>;
