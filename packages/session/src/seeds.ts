import { LARGEST_SEED } from "@amulets/engine";

/** The seed that everyone shares on a UTC date: 20270131 on 31 January 2027. */
export function dailySeed(date: Date): number {
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

export const SEED_RULE: string = `A seed is a whole number from 1 to ${LARGEST_SEED}.`;

export function isSeed(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= LARGEST_SEED;
}

/** Undefined unless the text is a seed, in plain digits. */
export function parseSeed(text: string): number | undefined {
  return /^\s*\d+\s*$/.test(text) && isSeed(Number(text)) ? Number(text) : undefined;
}
