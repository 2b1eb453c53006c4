import { aimedStepOf, type EffectKind, type Rules } from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import { creatureAt, isHero } from "../creatures/creature.js";
import { OPEN_DOOR } from "../dungeon/terrain.js";
import { type Cell, type Grid, line } from "../grid/index.js";
import { wornBy } from "../hero/outfit.js";
import { cellAlong } from "../navigation/directions.js";
import type { Creature, Floor, GameState, Hero, Item } from "../state.js";
import { passageAt, SHOTS } from "../terrain/passage.js";

/** What is lobbed comes down at its target. */
export type Shot = "arrow" | "throw" | "lob" | AimedEffect;

/** What a shot flies through: the true floor, or the floor as the hero knows it. */
export interface Airspace {
  readonly grid: Grid;
  isClear(cell: Cell): boolean;
  isDoorway(cell: Cell): boolean;
  holdsMonster(cell: Cell): boolean;
}

export function airspaceOf(floor: Floor): Airspace {
  return {
    grid: floor.maps.grid,
    isClear: (cell: Cell): boolean => (passageAt(floor, cell) & SHOTS) !== 0,
    isDoorway: (cell: Cell): boolean => floor.terrain[cell] === OPEN_DOOR,
    holdsMonster: (cell: Cell): boolean => floor.occupants[cell] !== undefined,
  };
}

/** To a monster's shot, the hero is one more body in the way. */
export function airspaceFor(state: GameState, shooter: Creature): Airspace {
  const air = airspaceOf(state.floor);
  return isHero(shooter) ? air : { ...air, holdsMonster: (cell) => creatureAt(state, cell) !== undefined };
}

/** A missile, or the bolt or burst of an effect. */
type Flying = "arrow" | "throw" | "lob" | Extract<EffectKind, { type: "bolt" | "burst" }>;

/** Undefined for an effect that isn't aimed. */
export function flyingOf({ profile }: Hero, shot: Shot): Flying | undefined {
  if (shot === "arrow") return "arrow";
  if (shot === "throw") return "throw";
  return shot === "lob" ? "lob" : aimedStepOf(shot, profile.program.behavior.effects);
}

/**
 * The cells that a shot passes, in order. It flies on past the target, unless it is a burst or a lob or carries
 * its user, and stops at the first monster, unless it pierces or `isUnchecked`.
 */
export function lineOfFire(
  air: Airspace,
  shooter: Creature,
  shot: Flying | undefined,
  aim: Cell,
  isUnchecked: boolean = false,
): Cell[] {
  const { grid } = air;
  const from = shooter.cell;
  if (shot === undefined || aim === from || aim < 0 || aim >= grid.size) return [];
  const { rules, behavior } = shooter.profile.program;
  const target =
    isHero(shooter) && behavior.mechanics.aim === "compass" ? alongCompass(grid, from, aim) : aim;
  const bolt = typeof shot === "object" && shot.type === "bolt" ? shot : undefined;
  const fliesOn = shot === "arrow" || shot === "throw" || (bolt !== undefined && !bolt.carries);
  const range = rangeOf(shooter, rules, shot);
  const length = fliesOn ? range : Math.min(range, grid.steps(from, target));
  const cells: Cell[] = [];
  for (const cell of bolt?.bounces
    ? bouncing(air, from, target, length)
    : shotLine(air, rules, from, target, length)) {
    if (!air.isClear(cell) && !bolt?.bores) break;
    cells.push(cell);
    if (!isUnchecked && !bolt?.pierces && air.holdsMonster(cell)) break;
  }
  return cells;
}

/** The cell as far away as `aim`, or as the map allows, in the nearest of the eight directions. */
function alongCompass(grid: Grid, from: Cell, aim: Cell): Cell {
  const eighths = Math.round(
    Math.atan2(grid.xOf(aim) - grid.xOf(from), grid.yOf(from) - grid.yOf(aim)) / (Math.PI / 4),
  );
  return cellAlong(grid, from, (eighths + 8) % 8, grid.steps(from, aim));
}

/** A line that turns back on itself at each wall and empty doorway, passing the last cell twice. */
function bouncing(air: Airspace, from: Cell, toward: Cell, length: number): Cell[] {
  const { grid } = air;
  const steps = grid.steps(from, toward);
  const along = (axis: "xOf" | "yOf", index: number): number =>
    grid[axis](from) + Math.round((index * (grid[axis](toward) - grid[axis](from))) / steps);
  const cellAt = (index: number): Cell => grid.cellAt(along("xOf", index), along("yOf", index));
  const isOpen = (cell: Cell): boolean =>
    cell === from || (air.isClear(cell) && (!air.isDoorway(cell) || air.holdsMonster(cell)));
  let [index, way] = [0, 1];
  return Array.from({ length }, () => {
    if (isOpen(cellAt(index + way))) index += way;
    else way = -way;
    return cellAt(index);
  });
}

/** The bow in the hero's hands, in whichever slot its family has. */
export function bowOf(hero: Hero): Item | undefined {
  return hero.equipment.bow ?? wornBy(hero).find(({ kind }) => kind.type === "bow");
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

function rangeOf(shooter: Creature, rules: Rules, shot: Flying): number {
  if (shot === "arrow") {
    const bow = isHero(shooter) ? bowOf(shooter)?.kind : undefined;
    return bow?.type === "bow" ? bow.range : 0;
  }
  if (shot === "throw" || shot === "lob") return rules.throwRange;
  return shot.range ?? (shot.type === "bolt" ? rules.lightningRange : rules.fireballRange);
}
