import { type Cell, NO_CELL, UNREACHABLE } from "@amulets/engine/grid";
import type { Chart } from "../knowledge/chart.js";
import { isMoving } from "../knowledge/foe.js";
import type { Fighter, Skirmish } from "./skirmish.js";

export const MOST_CHASERS: number = 3;
const MOST_POSITIONS: number = 1500;
const FEW_POSITIONS: number = 150;
/** The steps that a run is likely to go on for, once it has come to the unexplored. */
const INTO_THE_UNKNOWN: number = 12;
const MOST_BLOWS: number = 3;
const STEPS_FOR_A_BLOW: number = 60;
/** A step still to go counts for this many taken, which finds a way sooner, if not the shortest. */
const HASTE: number = 2;

/** A monster that comes straight for the hero, wherever that goes. */
export type Chaser = Pick<Fighter, "cell" | "nature">;

/** Where everyone stands after a step of the hero's and the chasers' answers. */
export interface Position {
  readonly hero: Cell;
  readonly chasers: readonly Cell[];
  /** The turns of blows that the hero has taken on the way here. */
  readonly blows: number;
  readonly steps: number;
  readonly before: Position | undefined;
}

export interface Getaway {
  /** From the present. */
  readonly positions: readonly Position[];
  /** The last position is also the one at this index, so that the rest can be run for ever with no blow taken. */
  readonly lapFrom: number | undefined;
  /** The steps that may well be run after the last position, which is at the edge of the known. */
  readonly beyond: number;
}

/** Works out where a hero can run with monsters at its heels. One that has to follow can't strike. */
export class Chase {
  readonly #start: Position;

  constructor(
    private readonly chart: Chart,
    hero: Cell,
    private readonly chasers: readonly Chaser[],
    private readonly isOpen: (cell: Cell) => boolean,
    /** The cells of the monsters that stay where they are. */
    private readonly blocked: readonly Cell[],
  ) {
    this.#start = { hero, chasers: chasers.map(({ cell }) => cell), blows: 0, steps: 0, before: undefined };
  }

  /** A short way to a cell that takes few blows. */
  to(goal: Cell): Getaway | undefined {
    const seen = new Set<number>();
    const byPromise: Position[][] = [];
    let least = Infinity;
    const add = (position: Position): void => {
      const left = this.chart.from(goal).distances.at(position.hero);
      if (left === UNREACHABLE || position.blows > MOST_BLOWS) return;
      const promise = position.steps + HASTE * left + position.blows * STEPS_FOR_A_BLOW;
      byPromise[promise] ??= [];
      byPromise[promise].push(position);
      least = Math.min(least, promise);
    };
    add(this.#start);
    while (least < byPromise.length && seen.size < MOST_POSITIONS) {
      const position = byPromise[least]?.pop();
      if (position === undefined) least++;
      else if (position.hero === goal) return wayTo(position);
      else if (seen.size < seen.add(this.#keyOf(position)).size) this.#after(position).forEach(add);
    }
    return undefined;
  }

  /** The nearest place of some sort that can be reached with no blow taken. */
  toNearest(isGoal: (cell: Cell) => boolean): Getaway | undefined {
    const seen = new Map([[this.#keyOf(this.#start), this.#start]]);
    for (const position of seen.values()) {
      if (isGoal(position.hero)) return wayTo(position);
      for (const next of seen.size < FEW_POSITIONS ? this.#after(position) : [])
        if (next.blows === 0 && !seen.has(this.#keyOf(next))) seen.set(this.#keyOf(next), next);
    }
    return undefined;
  }

  /** The lap that takes the fewest blows to get to, or else the run that is worth most, with a blow at so many steps. */
  round(stepsPerBlow: number): Getaway {
    const { chart } = this;
    const home = this.#start.hero;
    const seen = new Map<number, Position>();
    const stacks = Array.from({ length: MOST_BLOWS + 1 }, (_, blows) => (blows === 0 ? [this.#start] : []));
    const beyond = ({ hero, steps }: Position): number =>
      steps > 0 && chart.around(hero).some((cell) => chart.isUnexplored(cell)) ? INTO_THE_UNKNOWN : 0;
    // One that strays from the straight way would sooner or later cut across a lap.
    const mayLap = this.chasers.every(({ nature }) => !nature.isErratic);
    let [longest, most] = [this.#start, 0];
    for (const stack of stacks) {
      for (let position = stack.pop(); position && seen.size < MOST_POSITIONS; position = stack.pop()) {
        const key = this.#keyOf(position);
        const earlier = seen.get(key);
        if (earlier !== undefined) {
          if (mayLap && isLap(earlier, position)) return { ...wayTo(position), lapFrom: earlier.steps };
          continue;
        }
        seen.set(key, position);
        const worth = position.steps - position.blows * stepsPerBlow;
        if (worth + INTO_THE_UNKNOWN > most && worth + beyond(position) > most)
          [longest, most] = [position, worth + beyond(position)];
        // The nearest are tried first, since a tight lap meets the fewest monsters and hidden traps.
        const nexts = this.#after(position).sort(
          (a, b) => chart.distanceSquared(b.hero, home) - chart.distanceSquared(a.hero, home),
        );
        for (const next of nexts) stacks[next.blows]?.push(next);
      }
    }
    return { ...wayTo(longest), beyond: beyond(longest) };
  }

  #keyOf({ hero, chasers }: Position): number {
    let key = hero;
    for (const cell of chasers) key = key * this.chart.grid.size + cell;
    return key;
  }

  #after(before: Position): Position[] {
    const { chart } = this;
    const positions: Position[] = [];
    for (const hero of chart.exits(before.hero)) {
      if (before.chasers.includes(hero) || !this.isOpen(hero)) continue;
      const chasers = before.chasers.slice();
      let { blows } = before;
      for (let index = 0; index < chasers.length; index++) {
        if (chart.steps(chasers[index]!, hero) === 1) blows++;
        for (
          let left = this.chasers[index]!.nature.strides;
          left > 0 && chart.steps(chasers[index]!, hero) > 1;
          left--
        )
          chasers[index] = this.#follow(chasers[index]!, hero, chasers);
      }
      positions.push({ hero, chasers, blows, steps: before.steps + 1, before });
    }
    return positions;
  }

  #follow(from: Cell, hero: Cell, others: readonly Cell[]): Cell {
    const { chart } = this;
    const isFree = (cell: Cell): boolean => !others.includes(cell) && !this.blocked.includes(cell);
    if (chart.steps(from, hero) === 2) {
      let isShutOut = false;
      for (const cell of chart.exits(from)) {
        if (!chart.isGround(cell) || chart.steps(cell, hero) !== 1) continue;
        if (isFree(cell)) return cell;
        isShutOut = true;
      }
      if (isShutOut) return from;
    }
    const next = chart.from(hero).distances.downhill(from, isFree);
    return next === NO_CELL ? from : next;
  }
}

export function chaseBy(fight: Skirmish, foes: readonly Fighter[]): Chase {
  const { chart } = fight;
  const others = fight.foes.filter((foe) => !foes.includes(foe));
  const isOpen = (cell: Cell): boolean =>
    chart.isGround(cell) &&
    !chart.perils.has(cell) &&
    others.every((foe) => chart.steps(foe.cell, cell) > (foe.nature.isRooted ? 1 : 0));
  const blocked = others.filter((foe) => !isMoving(foe)).map(({ cell }) => cell);
  return new Chase(chart, fight.cell, foes, isOpen, blocked);
}

function isLap(earlier: Position, later: Position): boolean {
  let position: Position | undefined = later;
  while (position !== undefined && position.steps > earlier.steps) position = position.before;
  return position === earlier && earlier !== later && earlier.blows === later.blows;
}

function wayTo(end: Position): Getaway {
  const positions: Position[] = [];
  for (let position: Position | undefined = end; position; position = position.before)
    positions.push(position);
  return { positions: positions.reverse(), lapFrom: undefined, beyond: 0 };
}

/** What is left of a getaway, now or a step later, if all that are near stand where it foresaw. */
export function restOf(
  getaway: Getaway | undefined,
  fight: Skirmish,
  chasers: readonly Chaser[],
): Getaway | undefined {
  if (getaway === undefined) return undefined;
  const { positions, lapFrom, beyond } = getaway;
  const isAt = (index: number): boolean => {
    const [position, next = position] = [positions[index], positions[index + 1]];
    if (position?.hero !== fight.cell || position.chasers.length !== chasers.length) return false;
    const isAsGood = ({ cell }: Chaser, which: number): boolean =>
      cell === position.chasers[which] || fight.chart.steps(cell, next!.hero) > 2;
    return chasers.every(isAsGood) && (next === position || fight.isFree(next!.hero));
  };
  if (isAt(0)) return getaway;
  if (!isAt(1)) return undefined;
  if (lapFrom === undefined) return { positions: positions.slice(1), lapFrom, beyond };
  return {
    positions: [...positions.slice(1), ...(lapFrom === 0 ? [positions[1]!] : [])],
    lapFrom: Math.max(0, lapFrom - 1),
    beyond,
  };
}
