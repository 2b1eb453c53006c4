import { existsSync, readFileSync } from "node:fs";
import type { Character } from "../../simulation/state.js";
import type { Log } from "../errors.js";
import { parseSaves } from "./format.js";

/** What changes with every step. It is saved apart from the rest, for only those who have moved. */
export type Place = Pick<Character, "land" | "x" | "z" | "health">;

export function differsOnlyInPlace(one: Character, other: Character): boolean {
  return one.name === other.name && one.experience === other.experience && one.weapon === other.weapon;
}

/** By token hash. Nothing of worth is only here, so a file that can't be read doesn't stop the world. */
export function readPlaces(file: string, log: Log): Map<string, Place> {
  try {
    const saved = existsSync(file) ? parseSaves(readFileSync(file, "utf8")) : [];
    return new Map(saved.map(({ tokenHash, land, x, z, health }) => [tokenHash, { land, x, z, health }]));
  } catch (error) {
    log(`Can't read ${file}, so characters are where they stood before: ${(error as Error).message}`);
    return new Map();
  }
}
