import { Dice } from "../../../packages/engine/src/dice.js";

/** All the chance of one case, so that its seed repeats it. */
export class Random extends Dice {
  of<Choice>(choices: readonly Choice[]): Choice {
    return this.pick(choices)!;
  }

  /** Takes one of several ways. */
  either<Result>(...ways: readonly (() => Result)[]): Result {
    return this.of(ways)();
  }

  /** From 1 to `most`, and usually few. */
  few(most: number): number {
    return this.roll(1, this.roll(1, most));
  }

  several<Each>(most: number, make: () => Each): Each[] {
    return Array.from({ length: this.few(most) }, make);
  }

  /** Applies a change a few times over. */
  repeatedly<Value>(most: number, start: Value, change: (value: Value, random: Random) => Value): Value {
    let value = start;
    for (let left = this.few(most); left > 0; left--) value = change(value, this);
    return value;
  }
}
