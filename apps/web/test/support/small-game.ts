import { classicPlayer, playRun } from "@amulets/bot";
import { loadContent } from "@amulets/content";
import type { Action, Game, RunStart } from "@amulets/engine";
import { record, thing, writeInto } from "@amulets/testing/files";
import { test } from "@playwright/test";

/** Two short floors. A `ranger` or a `witch` wins in a few hundred keys, and a `waif` soon dies. */
export const SMALL_GAME: Record<string, string> = {
  "rules.txt": record("rules", {
    map_width: 30,
    map_height: 20,
    last_floor: 2,
    amulet_floors: 2,
    cave_floors: 1,
    cave_min_cells: 120,
    cave_area_width: 8,
    cave_area_height: 7,
    cave_area_min_cells: 10,
    monsters_base: 3,
    items_base: 3,
  }),
  "monsters.txt": thing("monster", "newt", {
    glyph: "n",
    color: "120 200 120",
    floors: "1 2",
    hp: 6,
    damage: "1 3",
    defense: 0,
    sight: 8,
    traits: "never_sleeps never_flees",
  }),
  "items.txt": [
    thing("potion", "cordial", { frequency: 4, effect: "heal" }),
    thing("scroll", "chart", { frequency: 2, effect: "map_floor" }),
    thing("weapon", "ladle", { frequency: 2, damage: "2 4" }),
    thing("armor", "smock", { frequency: 2, defense: 1 }),
    thing("bow", "sling_bow", { frequency: 1, damage: "1 4", range: 6 }),
    thing("missile", "arrow", { frequency: 1, found: "3 6" }),
    thing("gold", "gold", { frequency: 0 }),
    thing("amulet", "amulet", { frequency: 0 }),
  ].join(""),
  "vaults.txt": "[vault]\nid = niche\nfloors = 1 2\namulet = yes\nmap =\n|###\n|#A+\n|###\n",
  "classes.txt": [
    { id: "ranger", name: "Ranger", hp: 40, kit: "ladle sling_bow arrow:9 cordial", gifts: "keen_eyed" },
    { id: "witch", name: "Witch", hp: 40, kit: "ladle", gifts: "lightning_by_heart" },
    { id: "waif", name: "Waif", hp: 2, kit: "cordial", gifts: "keen_eyed" },
  ]
    .map((keys) => thing("class", keys.id, { strength: 0, defense: 0, about: "Goes down.", ...keys }))
    .join(""),
  "tiles.txt": record("tile", { id: "newt", icon: "salamander" }),
  "sounds.txt": record("sound", { event: "hit", synth: "1 0.1 200" }),
};

export const smallData = loadContent({ base: { name: "small", files: SMALL_GAME } }).data!;

/** Writes files to a folder of the running test's own, and gives its path. */
export function writeFolder(name: string, files: Record<string, string | Uint8Array>): string {
  return writeInto(test.info().outputPath(name), files);
}

export interface Recording {
  readonly start: RunStart;
  readonly actions: readonly Action[];
  /** As the last of those actions left it. */
  readonly game: Game;
}

/** The bot's run of the first seed that `isWanted`. */
export function findRun(classId: string, isWanted: (run: Recording) => boolean): Recording {
  for (let seed = 1; seed <= 500; seed++) {
    const actions: Action[] = [];
    const games: Game[] = [];
    const start = { seed, classId };
    playRun(smallData, {
      ...start,
      player: classicPlayer,
      onStart: (game) => games.push(game),
      onAction: (action) => actions.push(action),
    });
    const run = { start, actions, game: games[0]! };
    if (isWanted(run)) return run;
  }
  throw new Error("No seed gives such a run.");
}
