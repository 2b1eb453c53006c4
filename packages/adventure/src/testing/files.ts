import type { Adventure } from "../adventure.js";
import { type LoadedAdventure, loadAdventure } from "../load.js";

/** A named room whose descriptions are made from its name. */
export function room(name: string, ...passages: readonly string[]): string {
  return [name, `short ${name}`, `long ${name}`, "-----", ...passages, "", ""].join("\n");
}

export function item(name: string, place: string): string {
  return `${name}\na ${name.toLowerCase()}\n${place}\n\n`;
}

export function load(
  rooms: string | Uint8Array,
  items: string = "",
  synonyms: string = "",
  goal?: string,
): LoadedAdventure {
  const files = {
    rooms: { name: "R", content: rooms },
    items: { name: "I", content: items },
    synonyms: { name: "S", content: synonyms },
  };
  return loadAdventure(files, { goal });
}

export function sound(rooms: string, items: string = "", synonyms: string = ""): Adventure {
  const { adventure, diagnostics } = load(rooms, items, synonyms);
  if (adventure === undefined) throw new Error(JSON.stringify(diagnostics));
  return adventure;
}
