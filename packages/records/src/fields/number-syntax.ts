import type { Advice } from "../diagnostics/diagnostic.js";

const WHOLE: RegExp = /^[+-]?\d+$/;
const DECIMAL: RegExp = /^[+-]?(\d+(\.\d+)?|\.\d+)$/;

/** An optional sign and decimal digits, and nothing else. */
export function parseWholeNumber(text: string): number | undefined {
  return WHOLE.test(text) ? Number(text) || 0 : undefined;
}

export function parseDecimal(text: string): number | undefined {
  return DECIMAL.test(text) ? Number(text) || 0 : undefined;
}

/** The parts of `1 3` or `1, 3`, and of a pair written `1-3` or `1 - 3`. */
export function splitNumbers(text: string): string[] {
  if (/^\d+ \d+( \d+)?$/.test(text)) return text.split(" ");
  const pair = /^([+-]?[\d.]+)(?:[-–—]|\s+[-–—]\s+)([\d.]+)$/.exec(text);
  if (pair) return [pair[1]!, pair[2]!];
  // In `1,000 20` the comma groups thousands, so it must not quietly separate two numbers.
  if (/\d,\d{3}/.test(text) && /\d\s+\d/.test(text)) return text.split(/\s+/);
  return text.split(",").flatMap((part) => part.trim().split(/\s+/));
}

/** Plain digits however large or small it is, since the format has no exponents. */
export function writeNumber(value: number): string {
  const match = /^(-?)(\d)\.?(\d*)e([+-]\d+)$/.exec(String(value));
  if (!match) return String(value);
  const [, sign, first, rest, power] = match;
  const exponent = Number(power);
  const digits = `${first}${rest}`;
  return sign + (exponent < 0 ? `0.${"0".repeat(-exponent - 1)}${digits}` : digits.padEnd(exponent + 1, "0"));
}

/** Names the habit behind text that is nearly a number. */
export function numberAdvice(text: string, wholeOnly: boolean): Advice | undefined {
  if (text.length > 100) return undefined;
  if (/^[+-]?\d{1,3}([,_' ]\d{3})+$/.test(text)) {
    const replacement = text.replace(/[,_' ]/g, "");
    return { hint: `write it without a thousands separator: ${replacement}`, replacement };
  }
  if (/^[+-]?0x[\da-f]+$/i.test(text)) return { hint: "write it in decimal digits, not hexadecimal" };
  if (/^[+-]?[\d.]+e[+-]?\d+$/i.test(text)) return { hint: "write all its digits, without an exponent" };
  if (wholeOnly && /^[+-]?\d*[.,]\d+$/.test(text))
    return { hint: "it can't have a decimal point or a fraction" };
  if (/^[+-]?\d+,\d+$/.test(text)) return { hint: "write a decimal point, not a comma" };
  if (/^[−–—]\d/.test(text)) return { hint: "write a plain - for minus", replacement: `-${text.slice(1)}` };
  if (/^\d+d\d+/i.test(text)) return { hint: "write the least and the most, not dice" };
  if (/^[\d.]+[\s,-]+[\d.]+$/.test(text)) return { hint: "it takes one number, not a range" };
  const extra = /^([+-]?\d+(?:\.\d+)?)([^\d.].*)$/.exec(text);
  return extra
    ? { hint: `write the number alone, without '${extra[2]?.trim()}'`, replacement: extra[1] }
    : undefined;
}
