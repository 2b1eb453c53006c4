import { BLOCKED, type Cell, DistanceMap, type Grid, NO_CELL, Router, UNREACHABLE } from "../grid/index.js";

/**
 * The hero's routes and distances over a grid. Finding that there is no way means searching all that is in
 * reach, and players ask again each turn, so the places found to be cut off are remembered.
 */
export class Routes {
  readonly #grid: Grid;
  readonly #router: Router;
  readonly #distances: DistanceMap;
  readonly #cutOff: Cell[] = [];
  /** Its goals are those places. It follows the grid, so it tells when a way to any of them has opened. */
  #fromCutOff: DistanceMap | undefined;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#router = new Router(grid, { diagonalsPerCost: 100 });
    this.#distances = new DistanceMap(grid);
  }

  route(from: Cell, to: Cell): Cell[] | undefined {
    return this.#router.route(from, to);
  }

  firstStep(from: Cell, to: Cell): Cell {
    if (this.#isCutOff(from, to)) return NO_CELL;
    const step = this.#router.firstStep(from, to);
    if (step === NO_CELL) this.#noteCutOff(from, to);
    return step;
  }

  /** UNREACHABLE if there is no way, or none within `limit`. */
  distance(from: Cell, to: Cell, limit: number): number {
    if (this.#grid.steps(from, to) > limit || this.#isCutOff(from, to)) return UNREACHABLE;
    this.#distances.setGoal(from);
    const distance = this.#distances.within(to, limit);
    if (distance === UNREACHABLE && limit >= UNREACHABLE) this.#noteCutOff(from, to);
    return distance;
  }

  #isCutOff(from: Cell, to: Cell): boolean {
    // A blocked cell can be left, though no way leads into it.
    if (!this.#cutOff.includes(to) || this.#grid.cost(from) === BLOCKED) return false;
    if (this.#fromCutOff!.at(from) === UNREACHABLE) return true;
    this.#cutOff.length = 0;
    return false;
  }

  #noteCutOff(from: Cell, to: Cell): void {
    if (from === to || this.#grid.cost(to) === BLOCKED || this.#cutOff.includes(to)) return;
    this.#cutOff.push(to);
    this.#fromCutOff ??= new DistanceMap(this.#grid);
    this.#fromCutOff.setGoals(this.#cutOff);
  }
}
