import type { Action, GameEvent } from "@amulets/engine";

const SULKING_TURNS: number = 20;

/** Content may forbid what the expert doesn't know to be forbidden, and asking again at once would never end. */
export class Refusals {
  readonly #until: Map<string, number> = new Map();
  #last: Action | undefined;
  #turn: number = 0;

  update(turn: number, events: readonly GameEvent[]): void {
    this.#turn = turn;
    if (this.#last !== undefined && events.some(({ type }) => type === "refused"))
      this.#until.set(keyOf(this.#last), turn + SULKING_TURNS);
    if (this.#until.size > 0)
      for (const [key, until] of this.#until) if (until <= turn) this.#until.delete(key);
  }

  get isEmpty(): boolean {
    return this.#until.size === 0;
  }

  noteTaken(action: Action): void {
    this.#last = action;
  }

  /** Whether it was refused a short while ago. */
  bars(action: Action): boolean {
    return this.#until.size > 0 && (this.#until.get(keyOf(action)) ?? 0) > this.#turn;
  }
}

function keyOf(action: Action): string {
  return `${action.type} ${"slot" in action ? action.slot : "direction" in action ? action.direction : ""}`;
}
