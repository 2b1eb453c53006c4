import { collection, type Infer, id, optional, recordType, text, wholeNumber } from "@amulets/records";
import { traitsField } from "../items/worn-fields.js";
import { effectField } from "../kinds/effects.js";
import { FORMULA_LIMITS } from "./formulas/formula.js";

const MOST_LEVEL: number = 1000;

const level = recordType(
  "level",
  {
    id: id({ help: `Its number, up to ${MOST_LEVEL}. The hero starts at its class's level, usually 1.` }),
    name: optional(text({ help: "The hero's title from this level on." })),
    xp: wholeNumber({ min: 0, max: FORMULA_LIMITS.result, help: "The experience, in all, that reaches it." }),
    effect: optional(effectField("What happens to the hero on reaching it.")),
    traits: traitsField("The traits that the hero has from this level on."),
  },
  {
    help: "A level of experience. A game with none shows neither level nor experience.",
    check({ id: name = "1" }, reader): void {
      if (/^[1-9]\d*$/.test(name) && Number(name) <= MOST_LEVEL) return;
      reader.report("id", `a level's id is its number, from 1 to ${MOST_LEVEL}`, { code: "bad-id" });
    },
  },
);

export const levels = collection("level", [level]);

/** A `[level]` of experience. */
export type Level = Infer<typeof level>;
