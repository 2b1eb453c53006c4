import type { GameData } from "@amulets/content";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { relocate } from "../creatures/places.js";
import type { GameEvent } from "../events.js";
import type { Game } from "../game.js";
import { buildFloorAlone, stateOf } from "../inspect/index.js";
import type { Floor } from "../state.js";

/** A locked door and its key, water, and grass. */
export const GROUNDS = {
  "items.txt": "[key]\nid = iron_key\nname = iron key\ntile = key\nfrequency = 0\n",
  "terrain.txt": `[terrain]
id = gate
over = door
key = iron_key
[terrain]
id = lake
passes = sight shots swimmers fliers
floors = 99 99
patches = 2 3
size = 5 20
[terrain]
id = turf
floors = 99 99
patches = 1 2
size = 5 9
`,
};

/** The test game, fair and with loose Amulets, with a floors.txt in which `;` may end a line. */
export function gameWith(
  floors: string,
  sets: readonly string[] = [],
  mod: Record<string, string> = {},
): GameData {
  const all = [
    ...FAIR_RULES,
    "game.amulets_lie=loose",
    "vault.shrine.floors=99 99",
    "rules.vault_one_in=1000000",
    ...sets,
  ];
  return testContent(all, { "floors.txt": lines(floors), ...mod });
}

export function lines(text: string): string {
  return text.replaceAll(/\s*;\s*/g, "\n").replaceAll(/\] /g, "]\n");
}

export function built(data: GameData, count: number, depth: number = 1): Floor[] {
  return Array.from({ length: count }, (_, index) => buildFloorAlone(data, { seed: index + 1, depth }));
}

/** Puts the hero on the stairs if they are free, and takes them. */
export function takeWay(game: Game, way: "descend" | "ascend"): readonly GameEvent[] {
  const state = stateOf(game);
  const cell = way === "descend" ? state.floor.stairs : (state.floor.plot?.stairsUp ?? -1);
  if (cell >= 0 && !state.floor.occupants[cell] && !state.question) relocate(state, state.hero, cell);
  return game.act({ type: way });
}

export function tally(names: Iterable<string>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export const monstersOn = (floor: Floor): string[] => floor.monsters.map(({ kind }) => kind.id);
export const itemsOn = (floor: Floor): string[] => floor.piles.map(({ item }) => item.kind.id);
