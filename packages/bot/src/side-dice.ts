const MULTIPLIER: number = 0xff1cd035;
const INCREMENT: number = 5;

/** Dice for players and tools, so that they never disturb the game's own: a 64-bit congruential generator. */
export class SideDice {
  #high: number;
  #low: number;

  constructor(seed: number, high: number = 0) {
    this.#low = seed >>> 0;
    this.#high = high;
  }

  /** The arguments that make dice which go on from here. */
  get position(): readonly [seed: number, high: number] {
    return [this.#low, this.#high];
  }

  /** A whole number from 0 to `outcomes` − 1. */
  draw(outcomes: number): number {
    const low = (Math.imul(this.#low, MULTIPLIER) + INCREMENT) >>> 0;
    const carry = highWord(this.#low * MULTIPLIER + INCREMENT, low);
    this.#high = (Math.imul(this.#high, MULTIPLIER) + carry) >>> 0;
    this.#low = low;
    return highWord(this.#high * outcomes, Math.imul(this.#high, outcomes) >>> 0);
  }
}

/** The top half of a 64-bit product. A double blurs only its low bits, which are known exactly. */
function highWord(product: number, lowWord: number): number {
  return Math.round((product - lowWord) / 2 ** 32);
}
