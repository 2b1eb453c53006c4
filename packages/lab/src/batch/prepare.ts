import {
  Autopilot,
  builtInPlayers,
  type PlayerKind,
  type PlayerOptions,
  type RunPlan,
  readPlayerOptions,
} from "@amulets/bot";
import { ContentError, newGame, recordAction, startReplay, writeReplay } from "@amulets/engine";
import { cachedRuns } from "../cache/cached-runs.js";
import type { RunStore } from "../cache/run-store.js";
import { restrictedData } from "../worth/restricted-data.js";
import { type Batch, type RunRecord, runAt, type Trial } from "./batch.js";
import { CallError } from "./errors.js";
import { playOut } from "./play-out.js";
import { Telemetry } from "./telemetry.js";

/** @internal Whether a player's name is the path of a module, as opposed to the name of a built-in player. */
export function isModulePath(player: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/.test(player);
}

export function builtInPlayer(name: string): PlayerKind {
  if (Object.hasOwn(builtInPlayers, name)) return builtInPlayers[name]!;
  const names = Object.keys(builtInPlayers).join(", ");
  throw new CallError(`there is no player "${name}"; the players are ${names}, or a path such as ./mine.mjs`);
}

/** @internal Throws a CallError unless this is a built-in player, with options that it takes. */
export function checkPlayer({ player, playerOptions }: Pick<Batch, "player" | "playerOptions">): void {
  optionsFor(builtInPlayer(player), playerOptions);
}

/** Plays the run at a place in a batch. */
export type PlayAt = (index: number) => Promise<RunRecord>;

/** Every runner comes down to this. */
export function prepareBatch(batch: Batch, player: PlayerKind, store?: RunStore): PlayAt {
  const options = optionsFor(player, batch.playerOptions);
  const playCached = store && isCacheable(batch) ? cachedRuns(batch, store) : undefined;
  return async (index) => {
    const plan = { ...runAt(batch, index), player, options };
    try {
      return playCached ? await playCached(plan) : playRecorded(batch, plan, batch.trials?.[index]);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      throw new ContentError(`seed ${plan.seed}, ${plan.classId}: ${error.message}`);
    }
  };
}

/** A player's module may depend on anything, a replay checks every floor, and a trial meddles with the game. */
function isCacheable({ player, replays, trials }: Batch): boolean {
  return !isModulePath(player) && !replays && trials === undefined;
}

function playRecorded(batch: Batch, plan: RunPlan, trial: Trial | undefined): RunRecord {
  const data = restrictedData(batch.data, plan.classId, trial?.barred ?? []);
  const game = newGame(data, plan);
  const autopilot = new Autopilot(data, game, plan.player, plan.options);
  const telemetry = new Telemetry(game, { ...batch, trial });
  if (!batch.replays) return playOut(autopilot, telemetry, {});
  const replay = startReplay(game);
  const record = playOut(autopilot, telemetry, { after: ({ action }) => recordAction(replay, action, game) });
  return { ...record, replay: writeReplay(replay) };
}

function optionsFor(player: PlayerKind, given: Batch["playerOptions"]): PlayerOptions {
  try {
    return readPlayerOptions(player, given);
  } catch (error) {
    throw error instanceof RangeError ? new CallError(error.message) : error;
  }
}
