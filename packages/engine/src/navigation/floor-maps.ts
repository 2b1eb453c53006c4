import type { CanEnter, Cell, DistanceMap, Grid, Sight } from "../grid/index.js";
import type { Monster } from "../state.js";
import type { Ground } from "../terrain/cover.js";

/**
 * A floor's sight lines, distances and acoustics: exact in a run, and rough in an imagined world.
 * @internal
 */
export interface FloorMaps {
  /** The geometry of the floor, with the costs of walking it. */
  readonly grid: Grid;
  /** The cells that have a line of sight to the hero, who may be too blind to see them. */
  readonly sight: Sight;
  /** Nobody steps or strikes diagonally past a wall. Paths then keep clear of the corners of all that they avoid. */
  readonly blocksCorners: boolean;
  /** From now on the floor has features and fields too. */
  cover(ground: Ground): void;
  terrainChanged(cell: Cell): void;
  /** An opaque field has come to a cell, or left it. */
  opacityChanged(cell: Cell): void;
  /** The neighbours of a cell that are on the map, in compass order. */
  around(cell: Cell): Cell[];
  /** Walking distances from a cell. The map is lent until the next call. */
  distancesFrom(cell: Cell): DistanceMap;
  /** How far sound travels from a cell. The map is lent until the next call. */
  earshotOf(cell: Cell): DistanceMap;
  /** Fixes the maps toward and away from the hero, which every monster uses until the next call. */
  locateHero(hero: Cell): void;
  stepTowardHero(monster: Monster, canEnter: CanEnter): Cell;
  stepAwayFromHero(monster: Monster, canEnter: CanEnter): Cell;
  stepToward(monster: Monster, goal: Cell, canEnter: CanEnter): Cell;
  /** Lets go of what was kept for a monster that has died. */
  forget(monster: Monster): void;
}
