import { bitOf } from "../behavior/qualities.js";
import { isGround } from "../dungeon/terrain.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Creature, Floor, GameState } from "../state.js";
import type { Ground } from "./cover.js";
import type { Gait } from "./gait.js";
import { ANYONE, isRoundCorner } from "./passage.js";

export const AQUATIC: number = bitOf("aquatic");

/** How far a creature looks for a way out of harm, in steps. */
const ESCAPE_REACH: number = 5;

/** Whether a creature can be on a cell, whoever else is. */
export function canStand(floor: Floor, creature: Creature, cell: Cell): boolean {
  const { ground } = floor;
  if (!isGround(floor.terrain[cell])) return false;
  return ground === undefined || ground.tables.gaitOf(creature).enters[ground.features[cell]!]!;
}

/** Whether a creature, by default a plain walker, can be on a cell and has nothing to fear from its terrain. */
export function isFirm({ terrain, ground }: Floor, cell: Cell, creature?: Creature): boolean {
  if (!isGround(terrain[cell])) return false;
  if (ground === undefined) return true;
  const { costs } = creature ? ground.tables.gaitOf(creature) : ground.tables.walker;
  return costs[ground.features[cell]!] !== 0;
}

export function holdsShunnedField(ground: Ground, { shunnedFields }: Gait, cell: Cell): boolean {
  return (ground.fieldsAt(cell) & shunnedFields) !== 0;
}

function isInHarm(ground: Ground, gait: Gait, cell: Cell): boolean {
  return gait.shuns[ground.features[cell]!] === true || holdsShunnedField(ground, gait, cell);
}

/** Whether a step leads into a harm that the creature isn't in already. */
export function isRash(ground: Ground, creature: Creature, to: Cell): boolean {
  const gait = ground.tables.gaitOf(creature);
  const feature = ground.features[to]!;
  if (gait.shuns[feature] && feature !== ground.features[creature.cell]) return true;
  return (ground.fieldsAt(to) & ~ground.fieldsAt(creature.cell) & gait.shunnedFields) !== 0;
}

/** Whether the ground of a cell would give way under a creature. */
export function givesWay({ ground }: Floor, creature: Creature, cell: Cell): boolean {
  return (
    ground?.kindAt(cell)?.drops === true && !ground.tables.gaitOf(creature).isSpared[ground.features[cell]!]
  );
}

/** Whether a push carries a creature on from one cell to the next. It may be into harm, or over an edge. */
export function canShove({ floor, hero }: GameState, creature: Creature, from: Cell, to: Cell): boolean {
  if (to === hero.cell || floor.occupants[to] !== undefined || isRoundCorner(floor, from, to)) return false;
  return !givesWay(floor, creature, from) && (canStand(floor, creature, to) || givesWay(floor, creature, to));
}

/** Whether the terrain under a creature hides it from one who looks from a cell. */
export function isCovered({ ground, maps }: Floor, creature: Creature, from: Cell): boolean {
  if (ground === undefined) return false;
  const { cell } = creature;
  return ground.tables.gaitOf(creature).isHidden[ground.features[cell]!]! && maps.grid.steps(from, cell) > 1;
}

/** The shortest way from a cell to one that `isGoal`, without the first; empty if there is none within `reach`. */
export function wayTo(
  { maps }: Floor,
  from: Cell,
  isGoal: (cell: Cell) => boolean,
  canCross: (from: Cell, to: Cell) => boolean,
  reach: number = Infinity,
): Cell[] {
  const cameFrom = new Map<Cell, Cell>([[from, NO_CELL]]);
  // A map's iterator also visits what is added on the way.
  for (const cell of cameFrom.keys()) {
    for (const direction of STRAIGHT_FIRST) {
      const next = maps.grid.neighbor(cell, direction);
      if (next === NO_CELL || cameFrom.has(next) || maps.grid.steps(from, next) > reach) continue;
      if (!canCross(cell, next)) continue;
      cameFrom.set(next, cell);
      if (!isGoal(next)) continue;
      const way: Cell[] = [];
      for (let back = next; back !== from; back = cameFrom.get(back)!) way.unshift(back);
      return way;
    }
  }
  return [];
}

const STRAIGHT_FIRST: readonly number[] = [0, 2, 4, 6, 1, 3, 5, 7];

/** The first step of a short way out of the harm that a creature is in, over cells that `isOpen`; or NO_CELL. */
export function stepOutOfHarm(floor: Floor, creature: Creature, isOpen: (cell: Cell) => boolean): Cell {
  const ground = floor.ground!;
  const gait = ground.tables.gaitOf(creature);
  if (!isInHarm(ground, gait, creature.cell)) return NO_CELL;
  const isSafe = (cell: Cell): boolean =>
    (ground.passage[cell]! & ANYONE) !== 0 && !isInHarm(ground, gait, cell);
  if (!isAnyNear(floor, creature.cell, isSafe)) return NO_CELL;
  const canCross = (from: Cell, to: Cell): boolean =>
    canStand(floor, creature, to) &&
    isOpen(to) &&
    !isRash(ground, creature, to) &&
    !isRoundCorner(floor, from, to);
  return wayTo(floor, creature.cell, isSafe, canCross, ESCAPE_REACH)[0] ?? NO_CELL;
}

/** Deep in a cloud, this saves a search. It may look past the map's sides, which only costs one. */
function isAnyNear({ maps: { grid } }: Floor, center: Cell, isWanted: (cell: Cell) => boolean): boolean {
  for (let down = -ESCAPE_REACH; down <= ESCAPE_REACH; down++) {
    const middle = center + down * grid.width;
    const last = Math.min(grid.size - 1, middle + ESCAPE_REACH);
    for (let cell = Math.max(0, middle - ESCAPE_REACH); cell <= last; cell++) if (isWanted(cell)) return true;
  }
  return false;
}

/** Whether a cell is of a terrain, or holds a field, with this id. */
export function holdsGround({ ground }: Floor, cell: Cell, id: string): boolean {
  if (ground === undefined) return false;
  return (
    ground.kindAt(cell)?.id === id ||
    ground.layers.some(({ kind, strengths }) => kind.id === id && strengths[cell]! > 0)
  );
}
