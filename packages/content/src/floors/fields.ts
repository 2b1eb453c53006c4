import { type Field, type FieldValue, field, optional, yesNo } from "@amulets/records";
import { type Amount, amountField, writeAmount } from "../behavior/amount.js";
import { formulaField } from "../behavior/formulas/field.js";
import { formulaTerms } from "../behavior/formulas/terms.js";
import { MOST_FREQUENCY } from "../kinds/common.js";

/** @internal `1 in 15`; or a percentage, which has no `outOf`. */
export interface Odds {
  readonly chance: Amount;
  readonly outOf?: Amount;
}

/** The most of any one sort of thing that a key can ask for. */
const MOST_PLACED: number = 1000;

/** A floor is built before anyone is on it, and by the seed alone. */
export function withNoCreature<Value>(plain: Field<Value>): Field<Value> {
  return {
    ...plain,
    read(value): Value | undefined {
      const found = /\b(self|other)(?=\s*\.)/i.exec(value.text);
      if (found === null) return plain.read(value);
      const hint = "a floor's formulas can read depth, deepest, amulets and tables";
      return value
        .part(found.index, found[0].length)
        .error("bad-formula", `there is no '${found[0]}' here`, { hint });
    },
  };
}

export function countField(
  help: string,
  max: number = MOST_PLACED,
  min: number = 0,
): Field<Amount | undefined> {
  return optional(withNoCreature(amountField({ min, max, help })));
}

export function testField(help: string): Field<string | undefined> {
  return optional(withNoCreature(formulaField({ help })));
}

export function oddsField(help: string): Field<Odds> {
  const percent = amountField({ min: 0, max: 100 });
  const share = amountField({ min: 0, max: MOST_FREQUENCY });
  const whole = amountField({ min: 1, max: MOST_FREQUENCY });
  return field<Odds>({
    help,
    accepts: "odds: a percentage from 0 to 100, or 'A in B', each a number or a formula",
    changes: "whole numbers",
    change: (current, amount, adds) => changeOdds(current, amount, adds, percent),
    termsAfter: (before) => formulaTerms(before.split(/\sin\s/i).at(-1)!),
    read(value): Odds | undefined {
      const joint = /\s+in\s+/i.exec(value.text);
      if (joint === null) {
        const chance = percent.read(withoutPercentSign(value));
        return chance && { chance };
      }
      const chance = share.read(value.part(0, joint.index));
      const outOf = whole.read(value.part(joint.index + joint[0].length, value.text.length));
      return chance && outOf && { chance, outOf };
    },
    write: ({ chance, outOf }) => writeAmount(chance) + (outOf ? ` in ${writeAmount(outOf)}` : ""),
  });
}

export function chanceField(help: string): Field<Odds | undefined> {
  return optional(withNoCreature(oddsField(help)));
}

function withoutPercentSign(value: FieldValue): FieldValue {
  return /.%$/.test(value.text) ? value.part(0, value.text.search(/ ?%$/)) : value;
}

/** `+= 5` adds to the percentage, or to the A of 'A in B'. */
function changeOdds(
  current: string,
  amount: string,
  adds: boolean,
  percent: Field<Amount>,
): string | undefined {
  const [chance = "", outOf] = current.replace(/ ?%$/, "").split(/\s+in\s+/i);
  const changed =
    /^\d+$/.test(chance) && /^\d+$/.test(amount)
      ? String(Number(chance) + (adds ? 1 : -1) * Number(amount))
      : percent.change?.(`(${chance})`, amount, adds);
  return changed && (outOf === undefined ? changed : `${changed} in ${outOf}`);
}

/** Yes or no; left out, it is neither. */
export function switchField(help: string): Field<boolean | undefined> {
  return optional({ ...yesNo({ help }), default: undefined });
}
