import { type Field, type FieldValue, field, type Range, range, wholeNumber } from "@amulets/records";
import { roughBounds } from "./formulas/bounds.js";
import { changeFormula, readFormula, tryParsing } from "./formulas/field.js";
import { type Formula, VARIABLES, writeFormula } from "./formulas/formula.js";
import { FormulaMistake } from "./formulas/mistake.js";
import { formulaTerms } from "./formulas/terms.js";

/** A range, which draws one die; or a number, dice or a formula, of which `low` and `high` are a rough guide. */
export interface Amount extends Range {
  readonly formula?: string;
}

/** What a weapon or a monster does in one turn. */
export interface Blows extends Amount {
  /** The blows after the first, if there are any. */
  readonly further?: readonly Amount[];
}

export interface AmountOptions {
  readonly min: number;
  readonly max: number;
  readonly help?: string;
  /** What text that is no amount at all was probably meant as. By default, a number. */
  readonly usually?: "number" | "range";
  readonly allowBackward?: boolean;
}

export const MOST_BLOWS: number = 10;
const NUMBER: RegExp = /^[+-]?\d+$/;
const PAIR: RegExp = /^([+-]?\d+)(?:\s*,\s*|\s+|[-–—]|\s+[-–—]\s+)([+-]?\d+)$/;
const THOUSANDS: RegExp = /^\d{1,3}(,\d| 0)\d\d$/;
const SIGNS_OF_A_FORMULA: RegExp =
  /[(*×<>=]|\w\s*[+/%]\s*\w|\w\s*[+-]\s*([a-z]|$)|(^|[\d\s])d\d|\d\s*[+-]\s*\d+\s*[+-]/i;
const NAMES_OF_A_FORMULA: RegExp = new RegExp(`\\b(self|other|${Object.keys(VARIABLES).join("|")})\\b`, "i");

export function fixedAmount(value: number): Amount {
  return { low: value, high: value, formula: String(value) };
}

export function writeAmount({ low, high, formula }: Amount): string {
  return formula ?? `${low} ${high}`;
}

export function isFormula(text: string): boolean {
  const [beforeComment = ""] = text.split(/\s(?:#|\/\/|;)/);
  if (NUMBER.test(text) || PAIR.test(text) || /^\d(\.\d+)?e[+-]\d+$/i.test(text)) return false;
  return SIGNS_OF_A_FORMULA.test(beforeComment) || NAMES_OF_A_FORMULA.test(beforeComment);
}

export function amountField(options: AmountOptions): Field<Amount> {
  const { min, max, help, usually = "number" } = options;
  const numbers = wholeNumber({ min, max });
  const ranges = range(options);
  return field({
    help,
    accepts: `an amount, ${min} to ${max}`,
    changes: "whole numbers",
    termsAfter: (before) => formulaTerms(before),
    change: (current, amount, adds) =>
      isFormula(current) || (NUMBER.test(current) && isFormula(amount))
        ? changeFormula(current, amount, adds)
        : undefined,
    read(value): Amount | undefined {
      const { text } = value;
      if (isFormula(text)) {
        const formula = readFormula(value);
        return formula && amountOf(formula, options);
      }
      const isRange = usually === "range" ? !NUMBER.test(text) : PAIR.test(text) && !THOUSANDS.test(text);
      if (isRange) return ranges.read(value);
      const number = numbers.read(value);
      return number === undefined ? undefined : fixedAmount(number);
    },
    write: writeAmount,
  });
}

function amountOf(formula: Formula, { min, max }: AmountOptions): Amount {
  const held = (end: number): number => Math.max(min, Math.min(max, end));
  const { low, high } = roughBounds(formula);
  const text = writeFormula(formula);
  // `(4 - 8)` is a sum, and must not be read back as a range.
  return { low: held(low), high: held(high), formula: PAIR.test(text) ? `(${text})` : text };
}

/** The amount in text that `amountField` has passed, unless it is a plain number. */
export function unlessPlain(text: string, options: AmountOptions): Amount | undefined {
  const [, low, high] = PAIR.exec(text) ?? [];
  if (low !== undefined) return { low: Number(low), high: Number(high) };
  const formula = isFormula(text) ? tryParsing(text) : undefined;
  return formula && !(formula instanceof FormulaMistake) ? amountOf(formula, options) : undefined;
}

/** One amount, or one for each blow of a turn: `1d8 then 1d8 then 3d10`. */
export function blowsField(options: AmountOptions): Field<Blows> {
  const first = amountField(options);
  const later = amountField({ ...options, allowBackward: false });
  return field<Blows>({
    ...first,
    accepts: `${first.accepts}; for several blows, an amount for each with 'then' between`,
    change(current, amount, adds): string | undefined {
      const blows = current.split(/\s+then\s+/i);
      if (blows.length === 1) return first.change?.(current, amount, adds);
      const changed = blows.map((blow) => changeBlow(blow, amount, adds));
      return changed.includes(undefined) ? undefined : changed.join(" then ");
    },
    read(value): Blows | undefined {
      const [one, ...rest] = splitBlows(value);
      if (rest.length === 0) return first.read(value);
      if (rest.length >= MOST_BLOWS)
        return value.error("too-many-blows", `a turn has up to ${MOST_BLOWS} blows`);
      const amount = first.read(one!);
      return amount && { ...amount, further: rest.flatMap((blow) => later.read(blow) ?? []) };
    },
    write: (blows) => [blows, ...(blows.further ?? [])].map(writeAmount).join(" then "),
  });
}

function splitBlows(value: FieldValue): FieldValue[] {
  let start = 0;
  const pieces = value.text.split(/(?<=\s)then(?=\s)/i);
  return pieces.slice(0, MOST_BLOWS + 1).map((piece) => {
    const part = value.part(start + piece.length - piece.trimStart().length, piece.trim().length);
    start += piece.length + "then".length;
    return part;
  });
}

function changeBlow(blow: string, amount: string, adds: boolean): string | undefined {
  const ends = PAIR.exec(blow)?.slice(1);
  const changed = (ends ?? [blow]).map((each) => changeFormula(each, amount, adds));
  if (!ends) return changed[0];
  if (isFormula(amount)) return undefined;
  const formulas = changed.map((text) => tryParsing(text ?? ""));
  const results = formulas.flatMap((each) => (each instanceof FormulaMistake ? [] : roughBounds(each).low));
  return results.length === ends.length ? results.join(" ") : undefined;
}
