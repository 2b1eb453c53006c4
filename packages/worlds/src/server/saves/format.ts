import { MOST_EXPERIENCE } from "../../simulation/levels.js";
import type { Character } from "../../simulation/state.js";

const FORMAT_VERSION: number = 1;

export interface SavedCharacter extends Character {
  /** SHA-256, in hex. */
  readonly tokenHash: string;
}

/** From each character's JSON. One to a line, so that a person can find and mend one. */
export function writeSaves(characters: readonly string[]): string {
  return `{"formatVersion":${FORMAT_VERSION},"characters":[\n${characters.join(",\n")}\n]}\n`;
}

/** Throws an error that says what is wrong. */
export function parseSaves(text: string): SavedCharacter[] {
  const { formatVersion, characters } = JSON.parse(text.replace(/^\uFEFF/, "")) ?? {};
  if (formatVersion > FORMAT_VERSION)
    throw new Error(`it is in format ${formatVersion}, from a newer server`);
  if (formatVersion !== FORMAT_VERSION || !Array.isArray(characters))
    throw new Error("it is not a file of characters");
  const damaged = characters.findIndex((each) => !isSound(each ?? {}));
  if (damaged >= 0) throw new Error(`character ${damaged + 1} is damaged`);
  return characters;
}

function isSound({ tokenHash, name, land, x, z, health, experience, weapon }: SavedCharacter): boolean {
  return (
    [tokenHash, name, land].every((text) => typeof text === "string") &&
    [x, z].every(Number.isFinite) &&
    [health, experience, weapon].every((count) => Number.isInteger(count) && count >= 0) &&
    experience <= MOST_EXPERIENCE
  );
}
