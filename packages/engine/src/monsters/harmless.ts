import type { Part } from "../behavior/profile.js";
import type { Monster } from "../state.js";

/** It has a blank, which no trait's id can. */
const ID: string = "made harmless";

/** What a tool puts on a monster to learn what the game would be without its attacks and its powers. */
export const HARMLESS: Part = { bundle: { id: ID, is: ["muted"], lacks: ["shrieks"] }, given: 0 };

export function isHarmless({ profile }: Monster): boolean {
  return profile.outfit.parts.length > 0 && profile.names.has(ID);
}
