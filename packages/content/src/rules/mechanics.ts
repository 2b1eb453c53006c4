import {
  choice,
  collection,
  type Infer,
  optional,
  readRecords,
  recordType,
  snakeCase,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { formulaField } from "../behavior/formulas/field.js";
import { floorMechanics } from "../floors/mechanics.js";
import { terrainMechanics } from "../terrain/mechanics.js";

const record = recordType(
  "mechanics",
  {
    aim: choice(
      { free: "At any cell.", compass: "In the nearest of the eight directions." },
      { default: "free", help: "How the hero shoots, throws and zaps." },
    ),
    misaims: optional(
      wholeNumber({
        min: 0,
        max: 100,
        help: "The percentage of a staggering hero's shots, throws and zaps that go in a random direction.",
      }),
    ),
    picksUp: choice(
      { by_action: "By an action, which takes a turn.", on_step: "By stepping on them, too, at no cost." },
      { default: "by_action", help: "How the hero picks things up." },
    ),
    wornFillsPack: yesNo({ help: "What is worn and wielded counts toward pack_slots." }),
    wakes: optional(
      formulaField({
        help: "Whether a sleeper, 'self', that has the hero in sight wakes this turn. Without it, wake_one_in says.",
      }),
    ),
    ...terrainMechanics,
    ...floorMechanics,
  },
  {
    help: "Customs that differ from one roguelike to the next. Every key may be left out.",
    spelling: snakeCase,
  },
);

export const mechanics = collection("mechanics", [record], { isSingle: true });

/** The `[mechanics]` of rules.txt. */
export type Mechanics = Infer<typeof record>;

export const usualMechanics: Mechanics = readRecords(mechanics, "[mechanics]").values[0]!;
