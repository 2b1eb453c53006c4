import { type Field, field, list, optional } from "@amulets/records";
import { addedStatsField, common } from "../behavior/bundle.js";
import { type Numbered, nameOf } from "../behavior/names.js";
import { MOST_TURNS, splitAmount } from "../kinds/common.js";

const traitNames: Field<string> = nameOf("trait");

const trait: Field<Numbered> = field({
  accepts: `the id of a trait, with a colon and a number from 1 to ${MOST_TURNS} if it takes one`,
  refersTo: "trait",
  read(word): Numbered | undefined {
    const { name, amount } = splitAmount(word);
    const id = traitNames.read(name);
    if (id === undefined) return undefined;
    if (amount === undefined || (amount >= 1 && amount <= MOST_TURNS)) return { id, amount: amount ?? 0 };
    return word.error("bad-amount", `'${id}' needs an amount from 1 to ${MOST_TURNS}, as in ${id}:3`);
  },
  write: ({ id, amount }) => (amount > 0 ? `${id}:${amount}` : id),
});

export function traitsField(help: string): Field<readonly Numbered[] | undefined> {
  return optional(list(trait, { help }));
}

/** What an item does for the one who wears or wields it. */
export const wornFields = {
  traits: traitsField("The traits that its wearer has. Their effects read the item's enchantment as 'plus'."),
  stats: addedStatsField("Added to its wearer's stats."),
  perPlus: addedStatsField("Added to them again for each plus that it has."),
  ...common,
};
