import { type Field, type FieldValue, field } from "@amulets/records";
import { readName } from "../names.js";
import { CIRCUMSTANCES, QUALITIES } from "../qualities.js";
import { roughBounds } from "./bounds.js";
import { FORMULA_LIMITS, type Formula, writeFormula } from "./formula.js";
import { FormulaMistake } from "./mistake.js";
import { type Mention, parseFormula } from "./parse.js";
import { formulaTerms } from "./terms.js";

export interface FormulaOptions {
  readonly help?: string;
  /** It is worked out after a damage roll, and may name it. */
  readonly hasRoll?: boolean;
}

/** A formula, kept as text in its one spelling. */
export function formulaField({ help, hasRoll }: FormulaOptions): Field<string> {
  return field({
    help,
    accepts: "a formula",
    changes: "whole numbers",
    change: (current, amount, adds) => changeFormula(current, amount, adds),
    termsAfter: (before) => formulaTerms(before, hasRoll),
    read(value): string | undefined {
      const formula = value.reportIfEmpty() ? undefined : readFormula(value, hasRoll);
      return formula && writeFormula(formula);
    },
  });
}

/** Undefined after reporting the first mistake, at its column. */
export function readFormula(value: FieldValue, hasRoll: boolean = false): Formula | undefined {
  const mentions: Mention[] = [];
  const parsed = tryParsing(value.text, mentions);
  let dice = 0;
  for (const { formula, start, length } of mentions) {
    const part = value.part(start, length);
    if (formula.type === "dice") dice += Math.max(0, roughBounds(formula.count).high);
    if (dice > FORMULA_LIMITS.dice) {
      const hint = "roll fewer, and multiply the result";
      return part.error("too-many-dice", `a roll can have up to ${FORMULA_LIMITS.dice} dice`, { hint });
    }
    if (!isSound(formula, part, hasRoll)) return undefined;
  }
  if (!(parsed instanceof FormulaMistake)) return parsed;
  const { stretch, code, message, advice } = parsed;
  return value.part(stretch.start, stretch.length).error(code, message, advice);
}

export function tryParsing(text: string, mentions?: Mention[]): Formula | FormulaMistake {
  try {
    return parseFormula(text, mentions);
  } catch (mistake) {
    if (mistake instanceof FormulaMistake) return mistake;
    throw mistake;
  }
}

function isSound(formula: Formula, part: FieldValue, hasRoll: boolean): boolean {
  switch (formula.type) {
    case "stat":
      return readName(part, "stat") !== undefined;
    case "table": {
      const hint = "a formula can call min, max, if, and any [table] of statuses.txt";
      return readName(part, "table", { noun: "function", also: ["min", "max", "if"], hint }) !== undefined;
    }
    case "is": {
      const ids = ["trait", "monster", "terrain", "field"].flatMap((each) => [
        ...(part.neighbors(each)?.ids.keys() ?? []),
      ]);
      const also = [...ids, ...Object.keys(QUALITIES), ...Object.keys(CIRCUMSTANCES)];
      return readName(part, "status", { also }) !== undefined;
    }
    case "variable":
      if (formula.name !== "roll" || hasRoll) return true;
      part.error("bad-formula", "there is no 'roll' here", { hint: "only the damage of [combat] has one" });
      return false;
    case "dice": {
      const sides = formula.sides.type === "number" ? formula.sides.value : 1;
      if (sides >= 1 && sides <= FORMULA_LIMITS.sides) return true;
      const message = `a die has from 1 to ${FORMULA_LIMITS.sides} sides`;
      part.error("bad-formula", message, { hint: "2d6 is two dice of six sides" });
      return false;
    }
    default:
      return true;
  }
}

/** Adds to a formula's result, or scales it, with halves rounded up as for a number. */
export function changeFormula(current: string, amount: string, adds: boolean): string | undefined {
  // A faulty value is reported at its own line.
  if (tryParsing(current) instanceof FormulaMistake) return current;
  const [, percent] = /^([+-]?(?:\d{1,9}(?:\.\d+)?|\.\d+)) ?%$/.exec(amount) ?? [];
  const hundredths = Math.round(100 * (100 + (adds ? 1 : -1) * Number(percent)));
  const whole = hundredths % 100 === 0 ? 100 : 10_000;
  const changed =
    percent === undefined
      ? `(${current}) ${adds ? "+" : "-"} (${amount})`
      : `((${current}) * ${(hundredths * whole) / 10_000} + ${whole / 2}) / ${whole}`;
  if (percent === undefined && tryParsing(amount) instanceof FormulaMistake) return undefined;
  const formula = tryParsing(changed);
  return formula instanceof FormulaMistake ? changed : writeFormula(formula);
}
