import type { GameData } from "@amulets/content";
import { type Action, type Game, newGame, type RunStart } from "@amulets/engine";
import { Autopilot, type RunResult } from "./autopilot.js";
import type { PlayerKind } from "./player.js";
import type { PlayerOptions } from "./player-options.js";

/** A run to play, and who plays it. */
export interface RunPlan extends RunStart {
  readonly player: PlayerKind;
  /** Those left out take their defaults. */
  readonly options?: PlayerOptions | undefined;
  /** Called before the first action. */
  readonly onStart?: ((game: Game) => void) | undefined;
  /** Called after each action has been played. */
  readonly onAction?: ((action: Action, game: Game) => void) | undefined;
}

/** Plays one run to its end. The same plan and content always give the same result. */
export function playRun(data: GameData, plan: RunPlan): RunResult {
  const game = newGame(data, plan);
  const autopilot = new Autopilot(data, game, plan.player, plan.options);
  plan.onStart?.(game);
  for (let move = autopilot.step(); move !== undefined; move = autopilot.step()) {
    plan.onAction?.(move.decision.action, game);
  }
  return autopilot.result!;
}
