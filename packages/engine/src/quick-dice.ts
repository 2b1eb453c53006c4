import { Dice } from "./dice.js";

/** Dice that start again at no cost. Seeding the game's own takes longer than an imagined turn. */
export class QuickDice extends Dice {
  #counter: number = 0;

  constructor() {
    super(1);
  }

  restart(seed: number): void {
    this.#counter = Math.imul(seed + 1, 0x632be5ab);
  }

  /** SplitMix32. */
  override roll(low: number, high: number): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#counter ^ (this.#counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (low + Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * (high - low + 1))) | 0;
  }
}
