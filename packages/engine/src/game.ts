import type { GameData } from "@amulets/content";
import { type Action, isAction } from "./actions.js";
import type { GameEvent } from "./events.js";
import type { GameState } from "./state.js";
import { perform } from "./turn/perform.js";
import { type RunStart, startRun } from "./turn/start-run.js";
import { LiveView } from "./view/live-view.js";
import { asPerceived } from "./view/perceived-events.js";
import type { GameView } from "./view/view.js";

/** One run: actions go in, and the view and the events come out. */
export interface Game {
  readonly seed: number;
  /** All that the player could know, and nothing else. The one object always shows the present. */
  readonly view: GameView;
  /** Plays an action and whatever follows from it, and returns what the hero noticed. */
  act(action: Action): readonly GameEvent[];
}

export type EventListener = (event: GameEvent) => void;

/** What tools may reach behind a game. */
export interface Backstage {
  readonly state: GameState;
  readonly listeners: EventListener[];
}

const backstages: WeakMap<Game, Backstage> = new WeakMap();

/** Starts a run. Throws a RangeError for a bad seed or class, and a ContentError if no floor can be built. */
export function newGame(data: GameData, start: RunStart): Game {
  return gameOf(startRun(data, start));
}

export function gameOf(state: GameState): Game {
  const view = new LiveView(state);
  const listeners: EventListener[] = [];
  let noticed: GameEvent[] = [];

  state.emit = (event: GameEvent): void => {
    for (const listener of listeners) listener(event);
    view.refreshAfter(event);
    const perceived = asPerceived(state, event);
    if (perceived !== undefined) noticed.push(perceived);
  };

  const game: Game = {
    seed: state.seed,
    view,
    act(action: Action): readonly GameEvent[] {
      if (!isAction(action)) throw new TypeError(`Not an action: ${JSON.stringify(action)}`);
      noticed = [];
      perform(state, action);
      view.refreshMonsters();
      return noticed;
    },
  };
  backstages.set(game, { state, listeners });
  return game;
}

export function backstageOf(game: Game): Backstage {
  const backstage = backstages.get(game);
  if (backstage === undefined) throw new TypeError("This game wasn't made by the engine.");
  return backstage;
}
