import { collection, type Field, type Infer, optional, recordType, snakeCase } from "@amulets/records";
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
  },
  {
    help: "How blows are settled, for hero and monsters alike. 'self' attacks 'other'.",
    spelling: snakeCase,
  },
);

export const combat = collection("combat", [record], { isSingle: true });
export type Combat = Infer<typeof record>;
