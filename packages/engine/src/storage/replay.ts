import type { Action } from "../actions.js";
import { LARGEST_SEED } from "../dice.js";
import { backstageOf, type Game } from "../game.js";
import { ENGINE_VERSION } from "../version.js";
import { decodeAction, encodeAction } from "./action-codes.js";
import { checksumOf } from "./checksum.js";
import { StorageError, unwrap, wrap } from "./envelope.js";
import { hashOf } from "./hash-of.js";
import { type Origin, readOrigin } from "./origin.js";

/** An action, and the `checksumOf` the game after it. */
export interface ReplayStep {
  readonly action: Action;
  /** Of the state after the action. */
  readonly checksum: string;
}

/** A run from its first turn. It plays the same only with the same rules hash and engine version. */
export interface Replay {
  readonly engineVersion: number;
  readonly rulesHash: string;
  readonly seed: number;
  readonly classId: string;
  readonly steps: ReplayStep[];
  readonly origin?: Origin | undefined;
}

/** An empty recording of a game that has just begun. */
export function startReplay(game: Game): Replay {
  const { data, seed, hero } = backstageOf(game).state;
  return {
    engineVersion: ENGINE_VERSION,
    rulesHash: hashOf(data),
    seed,
    classId: hero.classKind.id,
    steps: [],
  };
}

/** Adds an action that `game` has just played. */
export function recordAction(replay: Replay, action: Action, game: Game): void {
  replay.steps.push({ action: { ...action }, checksum: checksumOf(game) });
}

/** The text of a replay's file, as `readReplay` reads it. */
export function writeReplay({ engineVersion, rulesHash, seed, classId, steps, origin }: Replay): string {
  const actions = steps.map(({ action, checksum }) => `${encodeAction(action)}:${checksum}`).join(" ");
  return wrap("replay", { engineVersion, rulesHash, seed, class: classId, actions }, origin);
}

/** Throws a StorageError that says why the text is no replay. */
export function readReplay(text: string): Replay {
  const { engineVersion, rulesHash, seed, class: classId, actions } = unwrap("replay", text);
  if (typeof engineVersion !== "number") throw damaged("it has no engine version");
  if (typeof rulesHash !== "string") throw damaged("it has no rules hash");
  if (typeof seed !== "number" || !Number.isInteger(seed) || seed < 1 || seed > LARGEST_SEED) {
    throw damaged(`its seed isn't a whole number from 1 to ${LARGEST_SEED}`);
  }
  if (typeof classId !== "string") throw damaged("it has no class");
  if (typeof actions !== "string") throw damaged("it has no actions");
  const steps = (actions.match(/\S+/g) ?? []).map(readStep);
  const origin = readOrigin(text);
  return { engineVersion, rulesHash, seed, classId, steps, ...(origin && { origin }) };
}

function readStep(word: string, index: number): ReplayStep {
  const [, code = "", checksum] = /^(.+):([0-9a-z]{3})$/.exec(word) ?? [];
  const action = decodeAction(code);
  if (action === undefined || checksum === undefined) throw damaged(`action ${index + 1} can't be read`);
  return { action, checksum };
}

function damaged(fault: string): StorageError {
  return new StorageError(`This replay is damaged: ${fault}.`);
}
