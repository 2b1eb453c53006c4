import { derived, type Field } from "@amulets/records";
import { type Amount, amountField, unlessPlain } from "../behavior/amount.js";
import { MOST_POINTS } from "./common.js";

const BOUNDS = { min: 1, max: MOST_POINTS } as const;

/** The key `hp`, as two properties: a number, and the amount that it is roughly the mean of if it is rolled. */
export function healthFields(help: string): { hp: Field<number>; rolledHp: Field<Amount | undefined> } {
  const amounts = amountField({ ...BOUNDS, help });
  const { accepts, changes, change, termsAfter } = amounts;
  return {
    hp: {
      ...{ help, accepts, changes, change, termsAfter },
      read(value): number | undefined {
        const amount = amounts.read(value);
        return amount && Math.round((amount.low + amount.high) / 2);
      },
      write: String,
    },
    rolledHp: {
      ...derived((reader) => unlessPlain(reader.value("hp")?.text ?? "", BOUNDS)),
      write: (amount) => (amount ? amounts.write(amount) : ""),
    },
  };
}
