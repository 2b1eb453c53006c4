import { type Cell, NO_CELL, UNREACHABLE } from "@amulets/engine/grid";
import type { Chart } from "../knowledge/chart.js";
import type { Fighter, Skirmish } from "./skirmish.js";

export const MOST_CHASERS: number = 3;
const MOST_POSITIONS: number = 2500;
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
}

/** Works out where a hero can run with monsters at its heels. One that has to follow can't strike. */
export class Chase {
  readonly #start: Position;

  constructor(
    private readonly chart: Chart,
    hero: Cell,
    private readonly chasers: readonly Chaser[],
    private readonly isOpen: (cell: Cell) => boolean,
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
      else if (position.hero === goal) return { positions: pathTo(position), lapFrom: undefined };
      else if (seen.size < seen.add(this.#keyOf(position)).size) this.#after(position).forEach(add);
    }
    return undefined;
  }

  /** The lap that takes the fewest blows to get to, or else the run that is worth most, with a blow at so many steps. */
  round(stepsPerBlow: number): Getaway {
    const { chart } = this;
    const home = this.#start.hero;
    const seen = new Map<number, Position>();
    const stacks = Array.from({ length: MOST_BLOWS + 1 }, (_, blows) => (blows === 0 ? [this.#start] : []));
    const worthOf = ({ steps, blows }: Position): number => steps - blows * stepsPerBlow;
    let longest = this.#start;
    for (const stack of stacks) {
      for (let position = stack.pop(); position && seen.size < MOST_POSITIONS; position = stack.pop()) {
        const key = this.#keyOf(position);
        const earlier = seen.get(key);
        if (earlier !== undefined) {
          if (isLap(earlier, position)) return { positions: pathTo(position), lapFrom: earlier.steps };
          continue;
        }
        seen.set(key, position);
        if (worthOf(position) > worthOf(longest)) longest = position;
        // The nearest are tried first, since a tight lap meets the fewest monsters and hidden traps.
        const nexts = this.#after(position).sort(
          (a, b) => chart.distanceSquared(b.hero, home) - chart.distanceSquared(a.hero, home),
        );
        for (const next of nexts) stacks[next.blows]?.push(next);
      }
    }
    return { positions: pathTo(longest), lapFrom: undefined };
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
    const steps = chart.steps(from, hero);
    if (steps === 2)
      for (const cell of chart.exits(from))
        if (chart.isGround(cell) && chart.steps(cell, hero) === 1 && !others.includes(cell)) return cell;
    const next = chart.from(hero).distances.downhill(from, (cell) => !others.includes(cell));
    return next === NO_CELL ? from : next;
  }
}

export function chaseBy(fight: Skirmish, foes: readonly Fighter[]): Chase {
  const { chart } = fight;
  const isOpen = (cell: Cell): boolean =>
    chart.isGround(cell) &&
    !chart.perils.has(cell) &&
    fight.foes.every(
      (foe) => foe.mood === "hunting" || chart.steps(foe.cell, cell) > (foe.nature.isRooted ? 1 : 0),
    );
  return new Chase(chart, fight.cell, foes, isOpen);
}

function isLap(earlier: Position, later: Position): boolean {
  let position: Position | undefined = later;
  while (position !== undefined && position.steps > earlier.steps) position = position.before;
  return position === earlier && earlier !== later && earlier.blows === later.blows;
}

function pathTo(end: Position): Position[] {
  const positions: Position[] = [];
  for (let position: Position | undefined = end; position; position = position.before)
    positions.push(position);
  return positions.reverse();
}

/** What is left of a getaway, if everyone stands where it foresaw, now or a step later. */
export function restOf(
  getaway: Getaway | undefined,
  hero: Cell,
  chasers: readonly Chaser[],
): Getaway | undefined {
  if (getaway === undefined) return undefined;
  const { positions, lapFrom } = getaway;
  const isNow = (position: Position | undefined): boolean =>
    position?.hero === hero &&
    position.chasers.length === chasers.length &&
    chasers.every(({ cell }, index) => cell === position.chasers[index]);
  if (isNow(positions[0])) return getaway;
  if (!isNow(positions[1])) return undefined;
  if (lapFrom === undefined) return { positions: positions.slice(1), lapFrom };
  return {
    positions: [...positions.slice(1), ...(lapFrom === 0 ? [positions[1]!] : [])],
    lapFrom: Math.max(0, lapFrom - 1),
  };
}

export function blowsOn({ positions }: Getaway): number {
  return positions.at(-1)!.blows - positions[0]!.blows;
}
