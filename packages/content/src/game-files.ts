import type { Collection } from "@amulets/records";
import { classes } from "./kinds/classes.js";
import { goals } from "./kinds/goals.js";
import { items } from "./kinds/items.js";
import { monsters } from "./kinds/monsters.js";
import { sounds } from "./kinds/sounds.js";
import { tiles } from "./kinds/tiles.js";
import { traps } from "./kinds/traps.js";
import { vaults } from "./kinds/vaults.js";
import { rules } from "./rules/rules.js";

export interface GameFile {
  readonly name: string;
  readonly collection: Collection;
  readonly isRequired: boolean;
}

/** Every file that a game or a mod may have. */
export const GAME_FILES: readonly GameFile[] = [
  { name: "monsters.txt", collection: monsters, isRequired: true },
  { name: "items.txt", collection: items, isRequired: true },
  { name: "vaults.txt", collection: vaults, isRequired: true },
  { name: "classes.txt", collection: classes, isRequired: true },
  { name: "traps.txt", collection: traps, isRequired: false },
  { name: "rules.txt", collection: rules, isRequired: false },
  { name: "sounds.txt", collection: sounds, isRequired: false },
  { name: "tiles.txt", collection: tiles, isRequired: false },
  { name: "balance.txt", collection: goals, isRequired: false },
];

export function fileOf(collection: string): GameFile {
  const file = GAME_FILES.find((each) => each.collection.name === collection);
  if (!file) throw new Error(`no file holds '${collection}'`);
  return file;
}
