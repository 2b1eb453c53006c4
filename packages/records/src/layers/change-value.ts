import type { Field } from "../fields/field.js";
import type { FieldValue } from "../fields/field-value.js";
import { numberAdvice } from "../fields/number-advice.js";
import { parseDecimal, parseWholeNumber, splitNumbers, writeNumber } from "../fields/number-syntax.js";
import { fold, plainSpaces, splitWords } from "../syntax/characters.js";

export interface Change {
  readonly amount: FieldValue;
  readonly adds: boolean;
  /** Undefined when the records have no declared types. */
  readonly field: Field<unknown> | undefined;
  /** Made by `id = *`, which is no mistake where it finds nothing to take out. */
  readonly isBroad: boolean;
}

/** With no declaration, what the text looks like decides whether it is numbers or a list. */
export function guessChanges(
  current: string | undefined,
  amount: string,
): NonNullable<Field<unknown>["changes"]> {
  const parts = splitNumbers(plainSpaces(current ?? amount.replace(/%$/, "")));
  if (parts.some((part) => parseDecimal(part) === undefined)) return "list";
  return `${current}${amount}`.includes(".") && !(amount.endsWith("%") && !current?.includes("."))
    ? "decimals"
    : "whole numbers";
}

/** Undefined if the amount is faulty, which is reported, or `current` is, which its own line will be. */
export function changeNumbers(current: string, { amount, adds }: Change, whole: boolean): string | undefined {
  const parse = whole ? parseWholeNumber : parseDecimal;
  const values = splitNumbers(plainSpaces(current)).map((part) => parse(part) ?? Number.NaN);
  const isPercent = amount.text.endsWith("%");
  const amounts = isPercent
    ? [parseDecimal(amount.text.slice(0, -1).trim())]
    : splitNumbers(amount.text).map(parse);
  if (amounts.includes(undefined) || (amounts.length !== 1 && amounts.length !== values.length)) {
    const message = `'${amount.key}' changes by ${whole ? "a whole number" : "a number"} or a percentage, as in 2 or 50%`;
    return amount.error("bad-change", message, numberAdvice(amount.text, whole));
  }
  if (values.some(Number.isNaN) || (values.length > 1 && /^\d+,\d{3}$/.test(current))) return undefined;

  const changed = values.map((value, index) => {
    const step = (amounts[index] ?? amounts[0] ?? 0) * (adds ? 1 : -1);
    // Fifteen digits drop the dust of binary fractions, so that an exact half is seen as one.
    const exact = Number((isPercent ? (value * (100 + step)) / 100 : value + step).toPrecision(15));
    return whole ? Math.floor(exact + 0.5) : exact;
  });
  return changed.map(writeNumber).join(" ");
}

/** Adds words to a list or takes them out. `pack` also takes out `pack:3`. */
export function changeList(current: string, { amount, adds, field, isBroad }: Change): string | undefined {
  if (amount.reportIfEmpty()) return undefined;
  let words = fold(current) === "none" ? [] : splitWords(current).map(({ text }) => text);
  if (adds) {
    const added = amount.words().map(({ text }) => text);
    return (field?.hasUniqueNames ? mergeByName(words, added) : [...words, ...added]).join(" ");
  }

  const present = new Set(words.flatMap(namesOf));
  const unwanted = new Set<string>();
  const keywords = Object.keys(field?.choices ?? {});
  for (const word of amount.words()) {
    const [name = "", stem = name] = namesOf(word.text);
    unwanted.add(name);
    if (present.has(name)) continue;
    const isKeyword = keywords.some((keyword) => fold(keyword) === stem);
    const message = `'${amount.key}' has no '${word.text}' to take out`;
    if (isKeyword) {
      if (!isBroad) word.warn("not-in-list", message);
    } else if (keywords.length > 0 || !isBroad) {
      word.error("not-in-list", message, word.suggest(keywords.length > 0 ? keywords : present));
    }
  }
  words = words.filter((word) => !namesOf(word).some((name) => unwanted.has(name)));
  return words.join(" ");
}

/** A name that is added twice stays twice, for the field to report. */
function mergeByName(words: readonly string[], added: readonly string[]): string[] {
  const nameOf = (word: string): string | undefined => word.split(":")[0];
  const merged = [...words];
  const places = new Map(words.map((word, at) => [nameOf(word), at]));
  for (const word of added) {
    const name = nameOf(word);
    merged[places.get(name) ?? merged.length] = word;
    places.delete(name);
  }
  return merged;
}

/** The whole word, and what comes before its colon. */
function namesOf(word: string): string[] {
  const name = fold(word).replace(/^0+(?=\d+$)/, "");
  return name.includes(":") ? [name, name.slice(0, name.indexOf(":"))] : [name];
}
