import { choice, list, optional, reference, wholeNumber, yesNo } from "@amulets/records";
import { MOST_POINTS, MOST_STEPS } from "../../kinds/common.js";
import { effectField } from "../../kinds/effects.js";
import { amountField, fixedAmount } from "../amount.js";
import { orRule } from "../implied.js";
import { nameOf } from "../names.js";
import { verb } from "../verb.js";
import { familiesField } from "./gear.js";

const MINDS = {
  asleep: "It sleeps until it is woken.",
  wandering: "It roams, and doesn't know where the hero is.",
  hunting: "It is after the hero.",
} as const;

export const push = verb(
  "push",
  "Drives a creature straight away from the other one, until something stops it. It springs no trap.",
  { steps: amountField({ min: -MOST_STEPS, max: MOST_STEPS, help: "How far. Below 0 it pulls." }) },
  ({ steps }, voice) =>
    steps.high < 0
      ? `pulls ${voice.whom} ${voice.counted({ low: -steps.high, high: -steps.low }, "step")}`
      : `pushes ${voice.whom} ${voice.counted(steps, "step")}`,
  "living",
);

export const teleport = verb(
  "teleport",
  "Moves a creature to a random free cell.",
  { beside: optional(yesNo({ help: "It lands beside the other one instead, on its own side if it can." })) },
  ({ beside }, voice) => `moves ${voice.whom} ${beside ? "next to the other" : "to a random place"}`,
  "living",
);

export const summon = verb(
  "summon",
  "Makes monsters nearby, up to created_monsters_most on one floor.",
  {
    monster: optional(
      reference("monster", {
        help: "Their kind. Without it, the user's 'summons', or else any of the floor.",
      }),
    ),
    count: { ...amountField({ min: 0, max: 100, help: "How many." }), default: fixedAmount(1) },
    radius: orRule(
      "create_monster_radius",
      wholeNumber({
        min: 1,
        max: 50,
        help: "How far away they may appear. Without it, create_monster_radius.",
      }),
    ),
    health: optional(
      amountField({
        min: 0,
        max: MOST_POINTS,
        help: "The health that each starts with, from 1 to its most.",
      }),
    ),
    spawn: optional(nameOf("spawn", "A table to draw each band from, in place of 'monster'.")),
    elsewhere: optional(yesNo({ help: "They appear anywhere out of the hero's room and sight." })),
    state: optional(choice(MINDS, { help: "What they are doing. Without it, wandering." })),
    each: optional(
      list(effectField(), { help: "The effects that are done to each new monster, as 'other'." }),
    ),
  },
  ({ monster, count }, voice) => {
    const brings = `brings ${count.formula === "1" ? "a monster" : voice.counted(count, "monster")}`;
    return monster === undefined ? brings : `${brings} (${voice.name("monster", monster)})`;
  },
);

export const transform = verb(
  "transform",
  "Turns a monster into another kind, with the same share of its health. It fails on the hero.",
  {
    monster: optional(reference("monster", { help: "The new kind. Without it, any other of the floor." })),
    anyFloor: optional(
      yesNo({ help: "Without 'monster', it may become any kind in the game, even its own." }),
    ),
    fresh: optional(yesNo({ help: "It starts anew: asleep, whole and with no status." })),
  },
  ({ monster }, voice) =>
    `turns it into another monster${monster === undefined ? "" : ` (${voice.name("monster", monster)})`}`,
  "monster",
);

export const steal = verb(
  "steal",
  "A monster takes from the hero. If it is killed, it drops what it took.",
  {
    what: choice(
      {
        gold: "Up to 'amount' of gold.",
        item: "One thing from the pack.",
        magic: "One thing from the pack that is magic.",
      },
      { default: "gold", help: "What it takes." },
    ),
    amount: optional(amountField({ min: 0, max: MOST_POINTS, help: "How much gold. Without it, all." })),
    families: familiesField("The families that it takes from. Without it, all."),
  },
  ({ what, amount }, voice) =>
    what !== "gold"
      ? `steals ${what === "magic" ? "magic " : ""}from your pack`
      : `steals ${amount ? voice.amount(amount) : "all your"} gold`,
  "hero",
);

export const vanish = verb(
  "vanish",
  "A monster leaves the game without dying, with all that it took. It fails on the hero.",
  {},
  () => "it vanishes",
  "monster",
);

export const rouse = verb(
  "rouse",
  "Changes what a monster is doing. It fails if it was doing that already.",
  { state: choice(MINDS, { default: "hunting", help: "What it does from now on." }) },
  ({ state }) =>
    ({ asleep: "puts it to sleep", wandering: "makes it forget you", hunting: "sets it on you" })[state],
  "monster",
);
