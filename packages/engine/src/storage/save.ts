import type { GameData } from "@amulets/content";
import { backstageOf, type Game, gameOf } from "../game.js";
import { ENGINE_VERSION } from "../version.js";
import { checksumOfText } from "./checksum.js";
import { StorageError, unwrap, wrap } from "./envelope.js";
import { hashOf } from "./hash-of.js";
import type { Origin } from "./origin.js";
import { restore } from "./restore.js";
import { checkShape } from "./shape.js";
import { formatOf, type Snapshot, snapshotOf } from "./snapshot.js";

/** A save that has been opened. */
export interface LoadedGame {
  readonly game: Game;
  /** False if the content or the engine now plays differently. The run goes on, but shouldn't be scored. */
  readonly sameRules: boolean;
}

/** A snapshot of a run at any point, as text. Loading it and going on equals never having saved. */
export function saveGame(game: Game, origin?: Origin): string {
  const { state } = backstageOf(game);
  const run: Snapshot = {
    engineVersion: ENGINE_VERSION,
    rulesHash: hashOf(state.data),
    ...snapshotOf(state),
  };
  return wrap("save", { checksum: checksumOfText(JSON.stringify(run)), run }, origin, formatOf(state, run));
}

/** Opens a save, also under reordered or retuned content. Throws a StorageError that says why it can't. */
export function loadGame(data: GameData, text: string): LoadedGame {
  const { checksum, run } = unwrap("save", text);
  if (checksum !== checksumOfText(JSON.stringify(run ?? null))) {
    throw new StorageError("This save has been altered or damaged: it doesn't match its checksum.");
  }
  checkShape(run);
  try {
    const snapshot = run as Snapshot;
    const sameRules = snapshot.engineVersion === ENGINE_VERSION && snapshot.rulesHash === hashOf(data);
    return { game: gameOf(restore(data, snapshot)), sameRules };
  } catch (cause) {
    throw cause instanceof StorageError
      ? cause
      : new StorageError("This save doesn't describe a run.", { cause });
  }
}
