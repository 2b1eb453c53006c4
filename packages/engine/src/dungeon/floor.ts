import type { GameData, Rules } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { FloorMaps } from "../navigation/floor-maps.js";
import { KnownMap } from "../navigation/known-map.js";
import { TrueMaps } from "../navigation/true-maps.js";
import type { Floor, Pile, Trap } from "../state.js";
import type { Rect } from "./rect.js";
import type { Terrain } from "./terrain.js";

/** The bare shape of a floor. Its outermost cells are always wall. */
export interface Layout {
  readonly terrain: Uint8Array;
  /** Where things are placed: the rooms, or blocks of a cave. The hero starts in the first. */
  readonly areas: readonly Rect[];
  /** Those of them that no vault can be built in, since they aren't floor from corner to corner. */
  readonly uneven?: readonly Rect[];
  /** Those of them that are mazes. */
  readonly mazes?: readonly Rect[] | undefined;
}

export type FloorPlan = Layout & Pick<Floor, "depth" | "style" | "vault">;

/** A floor with nothing on it yet. */
export function emptyFloor(
  plan: FloorPlan,
  rules: Rules,
  maps: FloorMaps = new TrueMaps(plan.terrain, rules),
  known: KnownMap = new KnownMap(rules),
): Floor {
  return {
    depth: plan.depth,
    style: plan.style,
    terrain: plan.terrain,
    areas: plan.areas,
    vault: plan.vault,
    start: NO_CELL,
    stairs: NO_CELL,
    monsters: [],
    occupants: new Array(plan.terrain.length).fill(undefined),
    dying: [],
    holdsDead: false,
    ground: undefined,
    plot: undefined,
    piles: [],
    traps: [],
    packsMade: 0,
    monstersCreated: 0,
    enteredOnTurn: 0,
    maps,
    known,
  };
}

/** The same, with the exact maps that a game's mechanics call for. */
export function floorOf(plan: FloorPlan, data: GameData, rules: Rules = data.rules): Floor {
  const blocksCorners = data.mechanics?.corners === "block";
  return emptyFloor(
    plan,
    rules,
    new TrueMaps(plan.terrain, rules, blocksCorners),
    new KnownMap(rules, blocksCorners),
  );
}

export function setTerrain(floor: Floor, cell: Cell, terrain: Terrain): void {
  floor.terrain[cell] = terrain;
  floor.maps.terrainChanged(cell);
  floor.known.doubt(cell);
}

export function pileAt(floor: Floor, cell: Cell): Pile | undefined {
  return floor.piles.find((pile) => pile.cell === cell);
}

export function trapAt(floor: Floor, cell: Cell): Trap | undefined {
  return floor.traps.find((trap) => trap.cell === cell);
}

/** The Amulet, if one is lying on this floor. */
export function amuletOn(floor: Floor): Pile | undefined {
  return floor.piles.find((pile) => pile.item.kind.type === "amulet");
}
