import { type Cell, DistanceMap } from "@amulets/engine/grid";
import type { Chart } from "../knowledge/chart.js";
import type { Skirmish } from "./skirmish.js";

/** For this many steps, the hero will take blows to get somewhere better. */
const STEPS_UNDER_BLOWS: number = 2;
const FARTHEST_FOE: number = 40;

/** The cells that the hero can get to ahead of its hunters. */
export class Retreats {
  /** Nearest first, without the hero's own. */
  cells: Cell[] = [];
  readonly #chart: Chart;
  readonly #fromHunters: DistanceMap;
  readonly #steps: Int8Array;
  readonly #cameFrom: Int32Array;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.#fromHunters = new DistanceMap(chart.grid);
    this.#steps = new Int8Array(chart.grid.size);
    this.#cameFrom = new Int32Array(chart.grid.size);
  }

  survey(fight: Skirmish, mostSteps: number): this {
    const chart = this.#chart;
    const steps = this.#steps.fill(-1);
    const hunters = fight.threats;
    const lurkers = fight.foes.filter(
      (foe) => foe.mood === "asleep" || (foe.mood === "fleeing" && foe.stoodStill && fight.stepsTo(foe) > 1),
    );
    this.#fromHunters.setGoals(hunters.map(({ cell }) => cell));
    const reached = [fight.cell];
    steps[fight.cell] = 0;
    for (const cell of reached) {
      const taken = steps[cell]! + 1;
      if (taken > mostSteps) break;
      for (const next of chart.exits(cell)) {
        if (steps[next] !== -1 || !chart.isGround(next)) continue;
        const isAhead = taken <= STEPS_UNDER_BLOWS || this.#distanceOf(next) > taken;
        const isOpen =
          isAhead && fight.isFree(next) && !lurkers.some((foe) => chart.steps(foe.cell, next) === 1);
        steps[next] = isOpen ? taken : -2;
        if (!isOpen) continue;
        this.#cameFrom[next] = cell;
        reached.push(next);
      }
    }
    // Of two ways as short, the one farther from the hunters.
    for (const cell of reached) {
      for (const other of steps[cell]! > 1 && steps[cell]! <= STEPS_UNDER_BLOWS + 1
        ? chart.exits(cell)
        : []) {
        if (
          steps[other] === steps[cell]! - 1 &&
          this.#distanceOf(other) > this.#distanceOf(this.#cameFrom[cell]!)
        )
          this.#cameFrom[cell] = other;
      }
    }
    this.cells = reached.slice(1);
    return this;
  }

  /** Below 0 for a cell that can't be reached in time. */
  stepsTo(cell: Cell): number {
    return this.#steps[cell]!;
  }

  /** How many steps ahead of the nearest hunter the hero would get there. */
  leadAt(cell: Cell): number {
    return this.#distanceOf(cell) - this.stepsTo(cell);
  }

  isBehind(cell: Cell, other: Cell): boolean {
    return this.#distanceOf(cell) > this.#distanceOf(other);
  }

  /** How many could attack the hero there at once. Sides that they must go round to count for less. */
  exposureOf(cell: Cell): number {
    const sides = this.#chart.openSides(cell);
    if (sides > 5) return sides;
    const distance = this.#distanceOf(cell);
    let exposure = 0;
    for (const next of this.#chart.exits(cell)) {
      if (!this.#chart.isWall(next)) exposure += this.#distanceOf(next) <= distance ? 1 : 0.3;
    }
    return exposure;
  }

  routeTo(goal: Cell): Cell[] {
    const route = [goal];
    while (this.#steps[route.at(-1)!]! > 0) route.push(this.#cameFrom[route.at(-1)!]!);
    return route.reverse();
  }

  #distanceOf(cell: Cell): number {
    return Math.min(FARTHEST_FOE, this.#fromHunters.within(cell, FARTHEST_FOE));
  }
}
