import type { Effect, GameData } from "@amulets/content";
import type { Cell, GameView } from "@amulets/engine";
import { type Belief, type ImaginedWorld, imagine } from "@amulets/engine/imagine";
import { type Relief, reliefFrom } from "./supplies.js";

/** The expert's imagined world, which is brought up to date only when it is needed. */
export class Imagination {
  readonly #data: GameData;
  readonly #reliefs: Map<Effect, Relief> = new Map();
  #reliefsAt: number = 0;
  #world: ImaginedWorld | undefined;
  #changed: Cell[] = [];

  constructor(data: GameData) {
    this.#data = data;
  }

  noteChanges(cells: readonly Cell[]): void {
    if (this.#world !== undefined) for (const cell of cells) this.#changed.push(cell);
  }

  /** The present, with these monsters in it. It is lent until the next call. */
  worldOf(view: GameView, foes: readonly Belief[]): ImaginedWorld {
    this.#world ??= imagine(this.#data, view);
    this.#world.learn(view, this.#changed, foes);
    this.#changed = [];
    return this.#world;
  }

  /** What an effect does, found out by trying the item in a slot that has it. */
  reliefOf(effect: Effect, slot: number, view: GameView): Relief {
    if (view.hero.maxHealth !== this.#reliefsAt) this.#reliefs.clear();
    this.#reliefsAt = view.hero.maxHealth;
    const relief = this.#reliefs.get(effect) ?? reliefFrom(this.worldOf(view, []), slot);
    this.#reliefs.set(effect, relief);
    return relief;
  }
}
