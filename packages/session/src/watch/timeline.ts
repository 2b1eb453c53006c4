import { Autopilot, type PlayerKind, type PlayerOptions } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import {
  type Game,
  loadGame,
  newGame,
  type Replay,
  type RunStart,
  recordAction,
  StorageError,
  saveGame,
  startReplay,
  verifyReplay,
} from "@amulets/engine";
import { describeAction } from "@amulets/renderers";
import { messageOf } from "../describe/lines.js";
import { outcomeOf } from "../describe/status.js";

const STEPS_PER_SNAPSHOT: number = 250;

/** Plays and records the next action, and gives the reason for it; or else says how the run ended. */
type Source = (game: Game, replay: Replay) => { reason: string } | { outcome: string };

/** A run that is played ahead of whoever watches it, so that any moment of it can be gone to. */
export class Timeline {
  readonly title: string;
  readonly replay: Replay;
  /** One for each step of the replay. */
  readonly decisions: { readonly position: number; readonly turn: number; readonly reason: string }[] = [];
  readonly floors: { readonly depth: number; readonly position: number }[] = [{ depth: 1, position: 0 }];
  /** Undefined until the whole run has been played. */
  outcome: string | undefined;
  readonly #data: GameData;
  readonly #game: Game;
  readonly #source: Source;
  readonly #snapshots: string[] = [];

  constructor(title: string, data: GameData, game: Game, source: Source) {
    this.title = title;
    this.replay = startReplay(game);
    this.#data = data;
    this.#game = game;
    this.#source = source;
    this.#snapshots.push(saveGame(game));
  }

  get length(): number {
    return this.decisions.length;
  }

  /** Plays on until it is this long, or over. */
  extendTo(length: number): void {
    const game = this.#game;
    while (this.outcome === undefined && this.length < length) {
      const { turn, depth } = game.view;
      const next = this.#next();
      if ("outcome" in next) {
        this.outcome = next.outcome;
        return;
      }
      const position = this.length + 1;
      this.decisions.push({ position, turn, reason: next.reason });
      if (game.view.depth !== depth) this.floors.push({ depth: game.view.depth, position });
      if (position % STEPS_PER_SNAPSHOT === 0) this.#snapshots.push(saveGame(game));
    }
  }

  /** A game of its own, as it stood at `position` or a little before. */
  gameBefore(position: number): { game: Game; position: number } {
    const index = Math.floor(Math.max(0, position) / STEPS_PER_SNAPSHOT);
    return { game: loadGame(this.#data, this.#snapshots[index]!).game, position: index * STEPS_PER_SNAPSHOT };
  }

  #next(): ReturnType<Source> {
    try {
      return this.#source(this.#game, this.replay);
    } catch (error) {
      return { outcome: `The run can't go on: ${messageOf(error)}` };
    }
  }
}

export function timelineOfPlayer(
  data: GameData,
  start: RunStart,
  player: PlayerKind,
  options?: PlayerOptions,
): Timeline {
  const played = newGame(data, start);
  const autopilot = new Autopilot(data, played, player, options);
  return new Timeline(`${player.name} plays seed ${start.seed}`, data, played, (game, replay) => {
    const decision = autopilot.step()?.decision;
    if (decision !== undefined) {
      recordAction(replay, decision.action, game);
      return { reason: decision.reason };
    }
    if (game.view.ending !== undefined) return { outcome: outcomeOf(game.view) };
    return {
      outcome: `Stuck on floor ${game.view.depth}: ${autopilot.result?.cause ?? "it ran out of turns"}.`,
    };
  });
}

/** Throws a StorageError if it was recorded under other rules. One that diverges ends where it does. */
export function timelineOfReplay(data: GameData, recorded: Replay): Timeline {
  const verdict = verifyReplay(data, { ...recorded, steps: [] });
  if (verdict.type !== "verified") throw new StorageError(verdict.message);
  return new Timeline(`Replay of seed ${recorded.seed}`, data, verdict.game, (game, replay) => {
    const index = replay.steps.length;
    const step = recorded.steps[index];
    if (step === undefined)
      return { outcome: game.view.ending ? outcomeOf(game.view) : "The recording ends here." };
    const reason = describeAction(step.action, game.view);
    game.act(step.action);
    recordAction(replay, step.action, game);
    if (replay.steps[index]?.checksum === step.checksum) return { reason };
    return { outcome: `Action ${index + 1} (${reason}) plays differently from the recording.` };
  });
}
