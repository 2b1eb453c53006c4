import type { Rules } from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import { isGround } from "../dungeon/terrain.js";
import { type Cell, type Grid, line } from "../grid/index.js";
import type { Floor, Hero } from "../state.js";

export type Shot = "arrow" | "throw" | AimedEffect;

/** What a shot flies through: the true floor, or the floor as the hero knows it. */
export interface Airspace {
  readonly grid: Grid;
  isClear(cell: Cell): boolean;
  holdsMonster(cell: Cell): boolean;
}

export function airspaceOf(floor: Floor): Airspace {
  return {
    grid: floor.maps.grid,
    isClear: (cell: Cell): boolean => isGround(floor.terrain[cell]),
    holdsMonster: (cell: Cell): boolean => floor.occupants[cell] !== undefined,
  };
}

/**
 * The cells that the hero's shot passes, in order. It flies on past the target, unless it is a fireball,
 * and stops at the first monster, unless it is lightning.
 */
export function lineOfFire(air: Airspace, hero: Hero, rules: Rules, shot: Shot, target: Cell): Cell[] {
  const { grid } = air;
  if (target === hero.cell || target < 0 || target >= grid.size) return [];
  const range = rangeOf(hero, rules, shot);
  const length = shot === "fireball" ? Math.min(range, grid.steps(hero.cell, target)) : range;
  const cells: Cell[] = [];
  for (const cell of line(grid, hero.cell, target, length)) {
    if (!air.isClear(cell)) break;
    cells.push(cell);
    if (shot !== "lightning" && air.holdsMonster(cell)) break;
  }
  return cells;
}

/** The ground within `radius` steps that has a clear line from the centre, in reading order. */
export function burstAt(air: Airspace, center: Cell, radius: number): Cell[] {
  const { grid } = air;
  return squareAround(grid, center, radius).filter(
    (cell) => cell === center || line(grid, center, cell).every(air.isClear),
  );
}

/** The cells of the map within `radius` steps, in reading order. */
export function squareAround(grid: Grid, center: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  const left = Math.max(0, grid.xOf(center) - radius);
  const right = Math.min(grid.width - 1, grid.xOf(center) + radius);
  const bottom = Math.min(grid.height - 1, grid.yOf(center) + radius);
  for (let y = Math.max(0, grid.yOf(center) - radius); y <= bottom; y++) {
    for (let x = left; x <= right; x++) cells.push(grid.cellAt(x, y));
  }
  return cells;
}

function rangeOf({ equipment: { bow } }: Hero, rules: Rules, shot: Shot): number {
  switch (shot) {
    case "arrow":
      return bow?.kind.type === "bow" ? bow.kind.range : 0;
    case "throw":
      return rules.throwRange;
    case "lightning":
      return rules.lightningRange;
    case "fireball":
      return rules.fireballRange;
  }
}
