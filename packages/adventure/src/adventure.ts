import type { Place } from "@amulets/records";

/** A destination that ends the game. */
export const EXIT: number = -1;
/** The place of an item that the player has. */
export const CARRIED: number = -1;

export const FORCED: string = "FORCED";
export const ANY_VERB: string = "*";
export const ACTIONS: readonly string[] = ["QUIT", "HELP", "LOOK", "INVENTORY", "TAKE", "DROP"];

/** How the rooms file is written. */
export type Dialect = "named" | "numbered" | "tabbed";

/** A way out of a room. */
export interface Passage {
  /** In capitals. */
  readonly verb: string;
  /** The index of a room, or EXIT. */
  readonly to: number;
  /** The index of an item that must be carried. */
  readonly key: number | undefined;
  readonly place: Place;
}

/** A place, with its ways out in the order that they are tried. */
export interface Room {
  readonly name: string;
  readonly shortDescription: string;
  /** A line each. */
  readonly longDescription: readonly string[];
  readonly passages: readonly Passage[];
  readonly place: Place;
}

/** Something that can be taken and dropped. */
export interface Item {
  /** In capitals. */
  readonly name: string;
  readonly description: string;
  /** The index of a room, or CARRIED. */
  readonly start: number;
  readonly place: Place;
}

/** A checked adventure, as `begin`, `step` and `solve` take it. */
export interface Adventure {
  readonly dialect: Dialect;
  readonly rooms: readonly Room[];
  /** The index of the room where play starts. */
  readonly start: number;
  readonly items: readonly Item[];
  /** From a word to its meaning, in capitals. */
  readonly synonyms: ReadonlyMap<string, string>;
}

/** Text as play compares it. Small letters come first, since ẞ is its own capital while ß's is SS. */
export function inCapitals(text: string): string {
  return text.normalize().toLowerCase().toUpperCase().normalize();
}

/** In the tabbed dialect, a room with no passages is an ending. */
export function endsTheGame({ dialect }: Adventure, room: Room): boolean {
  return dialect === "tabbed" && room.passages.length === 0;
}

/** Whether a room always moves the player on, whatever is carried. */
export function alwaysForces({ passages }: Room): boolean {
  return passages.some(({ verb, key }) => verb === FORCED && key === undefined);
}

/** Gives what a player must type to mean some words, or undefined if synonyms have taken one of them away. */
export function spellerFor({ synonyms }: Adventure): (words: string) => string | undefined {
  const byMeaning = new Map([...synonyms].map(([word, meaning]) => [meaning, word]));
  return (words: string): string | undefined => {
    const typed = words
      .split(" ")
      .map((word) => ((synonyms.get(word) ?? word) === word ? word : byMeaning.get(word)));
    return typed.includes(undefined) ? undefined : typed.join(" ");
  };
}
