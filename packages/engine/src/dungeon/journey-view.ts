import type { GameState } from "../state.js";
import type { GameView } from "../view/view.js";

export interface JourneyView {
  /** The deepest floor reached so far. */
  readonly deepest: number;
}

export class LiveJourney implements JourneyView {
  readonly #state: GameState;

  constructor(state: GameState) {
    this.#state = state;
  }

  get deepest(): number {
    return this.#state.journey.deepest;
  }
}

/** Makes an imagined world's journey and plot as the view shows them. */
export function imagineJourney(state: GameState, view: GameView): void {
  state.journey.deepest = view.deepest;
}
