import type { Collection } from "@amulets/records";
import { abilities } from "./behavior/abilities.js";
import { builtInEffects } from "./behavior/built-in-effects.js";
import { builtInStatuses } from "./behavior/built-in-statuses.js";
import { combat } from "./behavior/combat.js";
import { effects, elements } from "./behavior/effects.js";
import { levels } from "./behavior/levels.js";
import { stats, statuses, tables, traits } from "./behavior/statuses.js";
import { loots, spawns } from "./floors/finds.js";
import { plans } from "./floors/plans.js";
import { game } from "./identity/game.js";
import { builtInFamilies } from "./items/built-in-families.js";
import { families, variants } from "./items/families.js";
import { classes } from "./kinds/classes.js";
import { goals } from "./kinds/goals.js";
import { items } from "./kinds/items.js";
import { monsters } from "./kinds/monsters.js";
import { sounds } from "./kinds/sounds.js";
import { tiles } from "./kinds/tiles.js";
import { builtInTraps, traps } from "./kinds/traps.js";
import { vaults } from "./kinds/vaults.js";
import { mechanics } from "./rules/mechanics.js";
import { type Rules, rules } from "./rules/rules.js";
import { fields, terrains } from "./terrain/terrain.js";

/** One of the files that a game may have, with the records that belong in it. */
export interface GameFile {
  readonly name: string;
  /** The first of its `collections`. */
  readonly collection: Collection;
  /** All that it holds. Each has ids of its own. */
  readonly collections: readonly Collection[];
  readonly isRequired: boolean;
  /** The text of the built-in records that it is laid over, if there are any. */
  builtIn?(rules: Rules): string;
  /** The text that is read in its place if the game lacks it. */
  standIn?(rules: Rules): string;
}

function file(name: string, isRequired: boolean, collection: Collection, ...more: Collection[]): GameFile {
  return { name, collection, collections: [collection, ...more], isRequired };
}

/** Every file that a game or a mod may have. */
export const GAME_FILES: readonly GameFile[] = [
  file("monsters.txt", true, monsters),
  file("items.txt", true, items),
  file("vaults.txt", true, vaults),
  file("classes.txt", true, classes),
  { ...file("traps.txt", false, traps), standIn: builtInTraps },
  file("rules.txt", false, rules, combat, mechanics),
  file("sounds.txt", false, sounds),
  file("tiles.txt", false, tiles),
  file("balance.txt", false, goals),
  { ...file("effects.txt", false, effects, elements), builtIn: builtInEffects },
  { ...file("statuses.txt", false, statuses, traits, stats, tables), builtIn: builtInStatuses },
  { ...file("families.txt", false, families, variants), builtIn: builtInFamilies },
  file("abilities.txt", false, abilities),
  file("levels.txt", false, levels),
  file("terrain.txt", false, terrains, fields),
  file("floors.txt", false, plans, spawns, loots),
  file("game.txt", false, game),
];

export function fileOf(collection: string): GameFile {
  const found = GAME_FILES.find(({ collections }) => collections.some(({ name }) => name === collection));
  if (!found) throw new Error(`no file holds '${collection}'`);
  return found;
}
