import { choice, optional, reference, wholeNumber } from "@amulets/records";
import { MOST_POINTS, MOST_STEPS } from "../../kinds/common.js";
import { amountField, fixedAmount } from "../amount.js";
import { orRule } from "../implied.js";
import { verb } from "../verb.js";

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
  {},
  (_effect, voice) => `moves ${voice.whom} to a random place`,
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
  },
  ({ monster, count }, voice) => {
    const brings = `brings ${count.formula === "1" ? "a monster" : voice.counted(count, "monster")}`;
    return monster === undefined ? brings : `${brings} (${voice.name("monster", monster)})`;
  },
);

export const transform = verb(
  "transform",
  "Turns a monster into another kind, with the same share of its health. It fails on the hero.",
  { monster: optional(reference("monster", { help: "The new kind. Without it, any other of the floor." })) },
  ({ monster }, voice) =>
    `turns it into another monster${monster === undefined ? "" : ` (${voice.name("monster", monster)})`}`,
  "monster",
);

export const steal = verb(
  "steal",
  "A monster takes from the hero. If it is killed, it drops what it took.",
  {
    what: choice(
      { gold: "Up to 'amount' of gold.", item: "One thing from the pack." },
      { default: "gold", help: "What it takes." },
    ),
    amount: optional(amountField({ min: 0, max: MOST_POINTS, help: "How much gold. Without it, all." })),
  },
  ({ what, amount }, voice) =>
    what === "item" ? "steals from your pack" : `steals ${amount ? voice.amount(amount) : "all your"} gold`,
  "hero",
);

export const vanish = verb(
  "vanish",
  "A monster leaves the game without dying, with all that it took. It fails on the hero.",
  {},
  () => "it vanishes",
  "monster",
);
