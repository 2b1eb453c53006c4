import type { Estimate } from "./estimate.js";

export type Chance = () => number;

/** Evenly spread numbers from 0 up to 1, the same for the same seed. */
export function seededChance(seed: number): Chance {
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The luck of each class on one seed. With chance `together`, all have the same. */
export function luckOfClasses(chance: Chance, classes: number, together: number): number[] {
  const shared = chance() < together ? chance() : undefined;
  const luck: number[] = [];
  while (luck.length < classes) luck.push(shared ?? chance());
  return luck;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  while (items.length < count) items.push(make(items.length));
  return items;
}

/** The share of seeded trials whose interval holds the true value. */
export function coverage(truth: number, trials: number, trial: (chance: Chance) => Estimate): number {
  const estimates = times(trials, (index) => trial(seededChance(index + 1)));
  return estimates.filter(({ low, high }) => low <= truth && truth <= high).length / trials;
}
