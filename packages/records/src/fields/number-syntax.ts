const WHOLE: RegExp = /^[+-]?\d+$/;
const DECIMAL: RegExp = /^[+-]?(\d+(\.\d+)?|\.\d+)$/;

/** @internal An optional sign and decimal digits, and nothing else. */
export function parseWholeNumber(text: string): number | undefined {
  return WHOLE.test(text) ? Number(text) || 0 : undefined;
}

/** @internal */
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
