import type { TerrainKind } from "@amulets/content";
import { openDoor } from "../dungeon/doors.js";
import { setTerrain } from "../dungeon/floor.js";
import { mayFallFrom } from "../dungeon/quest.js";
import { CLOSED_DOOR } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import { canSee } from "../hero/perception.js";
import { takeOne } from "../items/item.js";
import { describeItem } from "../items/knowledge.js";
import type { GameState, Hero } from "../state.js";
import { noticeGround } from "./changes.js";
import { type Ground, setFeature } from "./cover.js";
import { givesWay, isRash } from "./footing.js";
import { BARE } from "./tables.js";

/** The terrain that keeps the hero off a cell, if it is one. A secret door's is still a secret. */
export function barrierAt(state: GameState, cell: Cell): TerrainKind | undefined {
  const { floor, hero } = state;
  const { ground } = floor;
  const kind = ground?.kindAt(cell);
  if (kind === undefined || (kind.over === "door" && floor.terrain[cell] !== CLOSED_DOOR)) return undefined;
  const isBarred = !ground!.tables.gaitOf(hero).enters[ground!.features[cell]!];
  return isBarred || (givesWay(floor, hero, cell) && !mayFallFrom(state)) ? kind : undefined;
}

/** Whether a step leads into a harm that the hero knows of, and isn't in already. */
export function isKnownHarm(state: GameState, ground: Ground, cell: Cell): boolean {
  const { floor, hero } = state;
  if (canSee(state, cell)) return isRash(ground, hero, cell);
  const feature = floor.known.featureAt(cell);
  return ground.tables.gaitOf(hero).shuns[feature]! && feature !== ground.features[hero.cell];
}

/** The pack's slot with the key to a terrain, or -1. */
export function slotOfKey({ pack }: Hero, { key }: TerrainKind): number {
  return pack.findIndex(({ kind }) => kind.id === key);
}

/** Opens a cell with the hero's key to it. False if there is none. */
export function unlock(state: GameState, cell: Cell, terrain: TerrainKind): boolean {
  const { floor, hero, program } = state;
  const slot = slotOfKey(hero, terrain);
  if (slot < 0) return false;
  state.emit({ type: "unlocked", cell, terrain, key: describeItem(state, takeOne(hero.pack, slot)) });
  if (terrain.opened === undefined && terrain.over === "door") {
    floor.ground!.put(cell, BARE);
    setTerrain(floor, cell, CLOSED_DOOR);
  } else setFeature(floor, program.behavior, cell, terrain.opened ?? "floor");
  if (floor.terrain[cell] === CLOSED_DOOR && floor.ground!.kindAt(cell)?.key === undefined)
    openDoor(state, cell, true);
  floor.known.remember(cell, floor.terrain[cell]!);
  noticeGround(state);
  return true;
}
