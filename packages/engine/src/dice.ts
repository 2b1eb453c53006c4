import type { Range } from "@amulets/content";

const WORDS: number = 624;
const TWIST_OFFSET: number = 397;

/** Seeds run from 1 to this. */
export const LARGEST_SEED: number = 2 ** 32 - 1;

/** All that is needed to go on rolling from where a `Dice` stopped. */
export interface DiceSnapshot {
  readonly words: readonly number[];
  readonly draws: number;
}

/** A seeded stream of rolls: the 32-bit Mersenne Twister, scaled as C++'s standard library scales it. */
export class Dice {
  readonly #words: Int32Array = new Int32Array(WORDS);
  #draws: number = 0;

  constructor(seed: number) {
    let word = seed | 0;
    for (let index = 0; index < WORDS; index++) {
      this.#words[index] = word;
      word = (Math.imul(1812433253, word ^ (word >>> 30)) + index + 1) | 0;
    }
  }

  static restore(snapshot: DiceSnapshot): Dice {
    const dice = new Dice(0);
    dice.#words.set(snapshot.words);
    dice.#draws = snapshot.draws;
    return dice;
  }

  snapshot(): DiceSnapshot {
    return { words: [...this.#words], draws: this.#draws };
  }

  /** How many outputs the generator has given. */
  get draws(): number {
    return this.#draws;
  }

  /** A whole number from `low` to `high` inclusive. It draws even when the two are equal. */
  roll(low: number, high: number): number {
    const outcomes = high - low + 1;
    for (;;) {
      const output = this.#next();
      // Lemire's method: the few outputs that would favour some outcomes are drawn again.
      const lowBits = Math.imul(output, outcomes) >>> 0;
      if (lowBits >= outcomes || lowBits >= 2 ** 32 % outcomes) {
        return (low + (((output * outcomes - lowBits) * 2 ** -32 + 0.5) >>> 0)) | 0;
      }
    }
  }

  within(range: Range): number {
    return this.roll(range.low, range.high);
  }

  oneIn(outcomes: number): boolean {
    return this.roll(1, outcomes) === 1;
  }

  percent(chance: number): boolean {
    return this.roll(1, 100) <= chance;
  }

  /** One of `choices`. With none to choose from, nothing is drawn. */
  pick<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices.length === 0 ? undefined : choices[this.roll(0, choices.length - 1)];
  }

  /** One of `choices`, in proportion to its frequency. With none to choose from, nothing is drawn. */
  pickByFrequency<Choice extends { readonly frequency: number }>(
    choices: readonly Choice[],
  ): Choice | undefined {
    const total = choices.reduce((sum, choice) => sum + choice.frequency, 0);
    if (total === 0) return undefined;
    let left = this.roll(1, total);
    return choices.find((choice) => {
      left -= choice.frequency;
      return left <= 0;
    });
  }

  shuffled<Entry>(entries: readonly Entry[]): Entry[] {
    const result = [...entries];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.roll(0, index);
      [result[index], result[other]] = [result[other]!, result[index]!];
    }
    return result;
  }

  #next(): number {
    const index = this.#draws++ % WORDS;
    const words = this.#words;
    const joined = (words[index]! & 0x80000000) | (words[wrapped(index + 1)]! & 0x7fffffff);
    let word = words[wrapped(index + TWIST_OFFSET)]! ^ (joined >>> 1) ^ ((0 - (joined & 1)) & 0x9908b0df);
    words[index] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }
}

function wrapped(index: number): number {
  return index < WORDS ? index : index - WORDS;
}

/** Dice that depend on a run's seed, a depth and a purpose, and on nothing that has happened in the run. */
export function diceFor(seed: number, depth: number, purpose: "building" | "playing"): Dice {
  const stream = 2 * depth + (purpose === "playing" ? 1 : 0);
  return new Dice(scramble(scramble(seed) + Math.imul(stream, 0x9e3779b9)));
}

/** Another seed for each name, by FNV-1a. */
export function salted(seed: number, name: string): number {
  return [...name].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), seed);
}

/** MurmurHash3's finishing mix, so that neighbouring seeds share no floors. */
function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
