import type { Advice } from "../diagnostics/diagnostic.js";
import { type Field, type FieldOptions, field } from "./field.js";
import type { FieldValue } from "./field-value.js";
import { numberAdvice, pairAdvice } from "./number-advice.js";
import { parseDecimal, parseWholeNumber, splitNumbers, writeNumber } from "./number-syntax.js";

/** From `low` to `high`, both included. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** Each part is from 0 to 255. */
export interface Color {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

export interface NumberOptions<Value> extends FieldOptions<Value> {
  /** Inclusive. The default is −2³¹ for whole numbers, and none for decimals. */
  readonly min?: number;
  /** Inclusive. The default is 2³¹ − 1 for whole numbers, and none for decimals. */
  readonly max?: number;
}

export interface RangeOptions extends NumberOptions<Range> {
  /** Lets the ends have fractions. By default they are whole. */
  readonly decimals?: boolean;
  /** Leaves it to you to refuse a low end above the high one. */
  readonly allowBackward?: boolean;
}

interface NumberSpec {
  readonly count: number;
  readonly whole: boolean;
  readonly min: number | undefined;
  readonly max: number | undefined;
}

/** An optional sign and decimal digits, such as `-3`. */
export function wholeNumber(options: NumberOptions<number> = {}): Field<number> {
  return single({ count: 1, whole: true, min: options.min, max: options.max }, options);
}

/** A number that may have a fraction, such as `0.5`. */
export function decimal(options: NumberOptions<number> = {}): Field<number> {
  return single({ count: 1, whole: false, min: options.min, max: options.max }, options);
}

/** Exactly `count` whole numbers. */
export function numbers(
  count: number,
  options: NumberOptions<readonly number[]> = {},
): Field<readonly number[]> {
  const spec = { count, whole: true, min: options.min, max: options.max };
  return field({
    ...described(spec, options),
    read: (value) => readNumbers(value, spec),
    write: (values) => values.map(writeNumber).join(" "),
  });
}

/** A low and a high end, written `1 3`, `1, 3` or `1-3`. */
export function range(options: RangeOptions = {}): Field<Range> {
  const spec = { count: 2, whole: !options.decimals, min: options.min, max: options.max };
  return field({
    ...described(spec, options),
    read(value): Range | undefined {
      const [low, high] = readNumbers(value, spec) ?? [];
      if (low === undefined || high === undefined) return undefined;
      if (low <= high || options.allowBackward) return { low, high };
      const replacement = `${high} ${low}`;
      const advice = /^\d+,\d{3}$/.test(value.text)
        ? { hint: "a comma separates the two ends, so write thousands without one" }
        : { hint: `write the lower number first: ${replacement}`, replacement };
      return value.error("backward-range", `'${value.key}' runs backward`, advice);
    },
    write: ({ low, high }) => `${writeNumber(low)} ${writeNumber(high)}`,
  });
}

/** Red, green and blue from 0 to 255, or `#rrggbb`. */
export function color(options: FieldOptions<Color> = {}): Field<Color> {
  return field({
    ...options,
    accepts: "red, green and blue from 0 to 255, or #rrggbb",
    isColor: true,
    read(value): Color | undefined {
      const hex = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(value.text);
      const parts = hex
        ? hex.slice(1).map((pair) => Number.parseInt(pair, 16))
        : splitNumbers(value.text).map((part) => parseWholeNumber(part) ?? -1);
      const [red = -1, green = -1, blue = -1] = parts;
      if (parts.length !== 3 || Math.min(red, green, blue) < 0) {
        const hint = "write red, green and blue, as in 255 128 0, or all six digits of #ff8000";
        return value.error("bad-number", `'${value.key}' should be 3 whole numbers, 0 or more`, { hint });
      }
      if (Math.max(red, green, blue) <= 255) return { red, green, blue };
      return value.error("number-too-large", `'${value.key}' goes up to 255`);
    },
    write: ({ red, green, blue }) => `${red} ${green} ${blue}`,
  });
}

function single(spec: NumberSpec, options: FieldOptions<number>): Field<number> {
  return field({
    ...described(spec, options),
    read: (value) => readNumbers(value, spec)?.[0],
    write: writeNumber,
  });
}

function described<Value>(spec: NumberSpec, options: FieldOptions<Value>): Partial<Field<Value>> {
  const { min, max } = spec;
  const open = min === undefined ? (max === undefined ? "" : `, up to ${max}`) : `, ${min} or more`;
  return {
    help: options.help,
    default: options.default,
    accepts: noun(spec) + (min !== undefined && max !== undefined ? `, ${min} to ${max}` : open),
    changes: spec.whole ? "whole numbers" : "decimals",
  };
}

function noun({ count, whole }: NumberSpec): string {
  const kind = whole ? "whole number" : "number";
  return count === 1 ? `a ${kind}` : `${count} ${kind}s`;
}

function readNumbers(value: FieldValue, spec: NumberSpec): number[] | undefined {
  const { count, whole } = spec;
  const min = spec.min ?? (whole ? -(2 ** 31) : -Number.MAX_VALUE);
  const max = spec.max ?? (whole ? 2 ** 31 - 1 : Number.MAX_VALUE);
  const parts = count === 1 ? [value.text] : splitNumbers(value.text);
  const read = parts.map((part) => (whole ? parseWholeNumber(part) : parseDecimal(part)) ?? Number.NaN);
  if (read.length === count && read.every((number) => number >= min && number <= max)) return read;

  const should = `'${value.key}' should be ${noun(spec)}`;
  const atLeast = spec.min === undefined ? should : `${should}, ${min} or more`;
  if (read.length !== count || read.some(Number.isNaN)) {
    return value.error("bad-number", atLeast, shapeAdvice(value.text, parts, spec));
  }
  const hint = `this is ${value.text}, and it can be ${spec.max === undefined ? `as low as ${min}` : `from ${min} to ${max}`}`;
  if (read.some((number) => number < min)) return value.error("number-too-small", atLeast, { hint });
  const bounds = spec.min === undefined ? `up to ${max}` : `from ${min} to ${max}`;
  return value.error("number-too-large", `${should}, ${bounds}`, {
    hint: `the most is ${max}, and this is ${value.text}`,
  });
}

function shapeAdvice(
  text: string,
  parts: readonly string[],
  { count, whole }: NumberSpec,
): Advice | undefined {
  if (count === 1) return numberAdvice(text, whole);
  const spelt = count === 2 ? pairAdvice(text) : undefined;
  if (spelt) return spelt;
  if (/\d,\d{3}/.test(text)) return { hint: "write each number without a thousands separator" };
  const odd = parts.find((part) => (whole ? parseWholeNumber(part) : parseDecimal(part)) === undefined);
  if (odd !== undefined) {
    const { hint, replacement } = numberAdvice(odd, whole) ?? {};
    if (replacement === undefined) return { hint };
    return { hint, replacement: parts.map((part) => (part === odd ? replacement : part)).join(" ") };
  }
  if (count !== 2 || parts.length !== 1) return { hint: `there are ${parts.length} here` };
  return { hint: `for just ${text}, give it as both ends: ${text} ${text}`, replacement: `${text} ${text}` };
}
