import {
  choice,
  collection,
  type Field,
  type Infer,
  optional,
  recordType,
  snakeCase,
  wholeNumber,
} from "@amulets/records";
import { formulaField } from "./formulas/field.js";

function damageField(usual: string): Field<string | undefined> {
  const help = `What it then does. Without it, max(min_damage, ${usual}).`;
  return {
    ...optional(formulaField({ hasRoll: true, help })),
    implied: (textInForce) => `max(${textInForce("rules", "", "min_damage")}, ${usual})`,
  };
}

const record = recordType(
  "combat",
  {
    hits: optional(formulaField({ help: "Whether a melee blow lands. Without it, every one does." })),
    damage: damageField("roll + self.strength - other.defense"),
    missileHits: optional(
      formulaField({ help: "Whether a missile hits. Without it, the hit_chance rules say." }),
    ),
    missileDamage: damageField("roll - other.defense"),
    missilesLost: optional(
      wholeNumber({
        min: 0,
        max: 100,
        help: "The percentage of missiles that are gone once they hit. With it, a miss loses none, and arrow_break_one_in is unused.",
      }),
    ),
    triggers: optional(
      choice(
        { each_blow: "After each blow.", once: "Once, after all the blows of an action." },
        { help: "When on_hit, on_hurt and on_miss run. Without it, after each blow." },
      ),
    ),
  },
  {
    help: "How blows are settled, for hero and monsters alike. 'self' attacks 'other'.",
    spelling: snakeCase,
  },
);

export const combat = collection("combat", [record], { isSingle: true });
/** The `[combat]` of rules.txt: the formulas that settle a blow. */
export type Combat = Infer<typeof record>;
