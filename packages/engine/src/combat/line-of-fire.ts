import { aimedStepOf, type EffectKind, type Rules } from "@amulets/content";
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

/** A missile, or the bolt or burst of an effect. */
type Flying = "arrow" | "throw" | Extract<EffectKind, { type: "bolt" | "burst" }>;

/** Undefined for an effect that isn't aimed. */
export function flyingOf({ profile }: Hero, shot: Shot): Flying | undefined {
  if (shot === "arrow") return "arrow";
  return shot === "throw" ? "throw" : aimedStepOf(shot, profile.program.behavior.effects);
}

/**
 * The cells that the hero's shot passes, in order. It flies on past the target, unless it is a burst,
 * and stops at the first monster, unless it pierces.
 */
export function lineOfFire(air: Airspace, hero: Hero, shot: Flying | undefined, target: Cell): Cell[] {
  const { grid } = air;
  if (shot === undefined || target === hero.cell || target < 0 || target >= grid.size) return [];
  const { rules } = hero.profile.program;
  const magic = typeof shot === "string" ? undefined : shot;
  const range = rangeOf(hero, rules, shot);
  const length = magic?.type === "burst" ? Math.min(range, grid.steps(hero.cell, target)) : range;
  const pierces = magic?.type === "bolt" && magic.pierces;
  const cells: Cell[] = [];
  for (const cell of shotLine(air, rules, hero.cell, target, length)) {
    if (!air.isClear(cell)) break;
    cells.push(cell);
    if (!pierces && air.holdsMonster(cell)) break;
  }
  return cells;
}

/** A `line`; but with `fair_aim`, where it runs exactly between two cells it takes the freer, as sight does. */
export function shotLine(air: Airspace, rules: Rules, from: Cell, toward: Cell, length?: number): Cell[] {
  const { grid } = air;
  const cells = line(grid, from, toward, length);
  if (!rules.fairAim) return cells;
  const dx = grid.xOf(toward) - grid.xOf(from);
  const dy = grid.yOf(toward) - grid.yOf(from);
  const steps = grid.steps(from, toward);
  const drift = Math.min(Math.abs(dx), Math.abs(dy));
  const sideways = Math.abs(dx) > Math.abs(dy) ? Math.sign(dy) * grid.width : Math.sign(dx);
  const freedomOf = (cell: Cell): number => (air.isClear(cell) ? 2 - Number(air.holdsMonster(cell)) : 0);
  return cells.map((cell, index) => {
    const isBetween = (2 * (index + 1) * drift) % (2 * steps) === steps;
    return isBetween && freedomOf(cell - sideways) > freedomOf(cell) ? cell - sideways : cell;
  });
}

/** The ground within `radius` steps that has a clear line from the centre, in reading order. */
export function burstAt(air: Airspace, center: Cell, radius: number, rules: Rules): Cell[] {
  return squareAround(air.grid, center, radius).filter(
    (cell) => cell === center || shotLine(air, rules, center, cell).every(air.isClear),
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

function rangeOf({ equipment: { bow } }: Hero, rules: Rules, shot: Flying): number {
  if (shot === "arrow") return bow?.kind.type === "bow" ? bow.kind.range : 0;
  if (shot === "throw") return rules.throwRange;
  return shot.range ?? (shot.type === "bolt" ? rules.lightningRange : rules.fireballRange);
}
