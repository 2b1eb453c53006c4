import { type AimedEffect, compassIndex } from "../actions.js";
import { INVISIBLE } from "../behavior/qualities.js";
import {
  type Airspace,
  airspaceOf,
  burstAt,
  flyingOf,
  lineOfFire,
  type Shot,
} from "../combat/line-of-fire.js";
import { OPEN_DOOR, TERRAIN_NAMES } from "../dungeon/terrain.js";
import { type Cell, COMPASS, type Direction, type Grid, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { canSee, canSeeMonster } from "../hero/perception.js";
import { compassIndexToward } from "../navigation/directions.js";
import { UNEXPLORED } from "../navigation/known-map.js";
import type { GameState } from "../state.js";
import { LiveGround, routesOf, stepToFirmGround } from "../terrain/live-ground.js";
import { passageOf, SHOTS } from "../terrain/passage.js";
import type { KnownTerrain, MapView } from "./view.js";

export class LiveMap extends LiveGround implements MapView {
  readonly #state: GameState;

  constructor(state: GameState) {
    super(state);
    this.#state = state;
  }

  get width(): number {
    return this.#grid.width;
  }

  get height(): number {
    return this.#grid.height;
  }

  cellAt(x: number, y: number): Cell {
    return this.#grid.cellAt(x, y);
  }

  xOf(cell: Cell): number {
    return this.#grid.xOf(cell);
  }

  yOf(cell: Cell): number {
    return this.#grid.yOf(cell);
  }

  neighbor(cell: Cell, direction: Direction): Cell {
    return this.#grid.neighbor(cell, compassIndex(direction));
  }

  steps(from: Cell, to: Cell): number {
    return this.#grid.steps(from, to);
  }

  distanceSquared(from: Cell, to: Cell): number {
    return this.#grid.distanceSquared(from, to);
  }

  directionTo(cell: Cell): Direction | undefined {
    const { hero } = this.#state;
    if (cell === NO_CELL || cell === hero.cell) return undefined;
    return COMPASS[compassIndexToward(this.#grid, hero.cell, cell)]?.name;
  }

  terrainAt(cell: Cell): KnownTerrain {
    const name = TERRAIN_NAMES[this.#state.floor.known.remembered[cell] ?? UNEXPLORED] ?? "unexplored";
    return name === "secret_door" ? "wall" : name;
  }

  isVisible(cell: Cell): boolean {
    return canSee(this.#state, cell);
  }

  routeTo(cell: Cell): readonly Cell[] | undefined {
    const { floor, hero } = this.#state;
    return floor.known.isExplored(cell) ? routesOf(this.#state).route(hero.cell, cell) : undefined;
  }

  stepToward(cell: Cell): Direction | undefined {
    const { floor, hero } = this.#state;
    return floor.known.isExplored(cell)
      ? this.#directionOf(routesOf(this.#state).stepToward(hero.cell, cell))
      : undefined;
  }

  distanceTo(cell: Cell, limit: number = UNREACHABLE): number | undefined {
    const { floor, hero } = this.#state;
    const distance = floor.known.isExplored(cell)
      ? routesOf(this.#state).distance(hero.cell, cell, limit)
      : UNREACHABLE;
    return distance === UNREACHABLE ? undefined : distance;
  }

  stepToExplore(): Direction | undefined {
    return this.#directionOf(routesOf(this.#state).stepToExplore(this.#state.hero.cell));
  }

  lineOfFire(shot: Shot, target: Cell): readonly Cell[] {
    const { hero } = this.#state;
    return lineOfFire(this.#knownAirspace(), hero, flyingOf(hero, shot), target);
  }

  burstAt(center: Cell, effect: AimedEffect = "fireball"): readonly Cell[] {
    const { hero, rules } = this.#state;
    const burst = flyingOf(hero, effect);
    const air = this.#knownAirspace();
    return typeof burst === "object" && burst.type === "burst" && air.isClear(center)
      ? burstAt(air, center, burst.radius, rules)
      : [];
  }

  #directionOf(step: Cell): Direction | undefined {
    return this.directionTo(step === NO_CELL ? stepToFirmGround(this.#state) : step);
  }

  get #grid(): Grid {
    return this.#state.floor.maps.grid;
  }

  /** The unexplored is taken to be clear, and monsters out of sight not to be there. */
  #knownAirspace(): Airspace {
    const state = this.#state;
    const { known, occupants, ground } = state.floor;
    // The original aims on the true floor, as it routes on true doors, and its bot's runs depend on that.
    if (!state.rules.rememberedDoors && ground === undefined) {
      const holdsMonster = (cell: Cell): boolean =>
        occupants[cell] !== undefined &&
        (!(occupants[cell].profile.is & INVISIBLE) || canSeeMonster(state, occupants[cell]));
      return { ...airspaceOf(state.floor), holdsMonster };
    }
    return {
      grid: this.#grid,
      isDoorway: (cell: Cell): boolean => known.remembered[cell] === OPEN_DOOR,
      isClear: (cell: Cell): boolean =>
        known.remembered[cell] === UNEXPLORED ||
        (passageOf(known.remembered[cell], ground?.tables.passages[known.featureAt(cell)]) & SHOTS) !== 0,
      holdsMonster: (cell: Cell): boolean =>
        occupants[cell] !== undefined && canSeeMonster(state, occupants[cell]),
    };
  }
}
