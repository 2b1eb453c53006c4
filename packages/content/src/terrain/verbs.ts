import { list, optional, wholeNumber } from "@amulets/records";
import { amountField } from "../behavior/amount.js";
import { orElse } from "../behavior/implied.js";
import { nameOf } from "../behavior/names.js";
import { type Voice, verb } from "../behavior/verb.js";
import { MOST_STRENGTH } from "./field.js";
import { terrainField } from "./keys.js";

const radius = orElse(0, wholeNumber({ min: 0, max: 50, help: "How far it reaches, in steps." }));

function within(steps: number | undefined, voice: Voice): string {
  return steps ? ` within ${voice.counted(steps, "step")}` : "";
}

const spill = verb(
  "spill",
  "Puts a field where its target is, where its user died, or on the cell that it happens at.",
  {
    field: nameOf("field", "What it spills."),
    strength: optional(
      amountField({
        min: 0,
        max: 100 * MOST_STRENGTH,
        help: `What each cell gets. Beyond ${MOST_STRENGTH}, a field that spreads evenly flows into the nearest cells. Without it, the field's own.`,
      }),
    ),
    radius,
  },
  (effect, voice) =>
    `spills ${voice.name("field", effect.field)}${effect.strength ? ` of strength ${voice.amount(effect.strength)}` : ""}${within(effect.radius, voice)}`,
);

const lay = verb(
  "lay",
  "Changes the terrain where its target is, or on the cell that it happens at: digs, grows, floods or walls up.",
  {
    terrain: terrainField("What the cells become."),
    only: optional(
      list(terrainField(), {
        help: "What they must be now; floor and wall mean bare ones. Without it, any ground but a doorway.",
      }),
    ),
    radius,
  },
  (effect, voice) => {
    const before = effect.only?.map((id) => voice.name("terrain", id)).join(" and ") ?? "the ground";
    return `turns ${before}${within(effect.radius, voice)} to ${voice.name("terrain", effect.terrain)}`;
  },
);

export const TERRAIN_VERBS = [spill, lay] as const;
