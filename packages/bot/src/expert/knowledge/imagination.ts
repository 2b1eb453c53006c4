import type { GameData } from "@amulets/content";
import type { Cell, GameView } from "@amulets/engine";
import { type Belief, type ImaginedWorld, imagine } from "@amulets/engine/imagine";

/** The strain that it will bear in one long thought, and what each decision gives back. */
const MOST_STRAIN: number = 4000;
const RESPITE: number = 40;

/** The expert's imagined world, which is brought up to date only when it is needed. */
export class Imagination {
  readonly #data: GameData;
  #world: ImaginedWorld | undefined;
  #changed: Cell[] = [];
  #strain: number = 0;

  constructor(data: GameData) {
    this.#data = data;
  }

  /** Some content takes a thousand times as long to play as most. On that, it thinks less. */
  get isWeary(): boolean {
    return this.#strain > MOST_STRAIN;
  }

  /** To be called for each decision. */
  update(changed: readonly Cell[]): void {
    if (this.#strain > 0) this.#strain = Math.max(0, this.#strain - RESPITE);
    if (this.#world !== undefined) for (const cell of changed) this.#changed.push(cell);
  }

  bear(strain: number): void {
    this.#strain += strain;
  }

  /** The present, with these monsters in it. It is lent until the next call. */
  worldOf(view: GameView, foes: readonly Belief[]): ImaginedWorld {
    this.#world ??= imagine(this.#data, view);
    this.#world.learn(view, this.#changed, foes);
    this.#changed = [];
    return this.#world;
  }
}
