import type { RunStore } from "../cache/run-store.js";
import { countRuns, type Runner, type RunRecord } from "./batch.js";
import { builtInPlayer, prepareBatch } from "./prepare.js";

/** How a local runner shares its thread. */
export interface LocalRunnerOptions {
  /** Awaited after each run. Give one that yields to the event loop, if that must stay alive. */
  readonly pause?: () => Promise<unknown>;
}

/** Plays built-in players' batches on the caller's own thread. */
export function createLocalRunner(options: LocalRunnerOptions = {}): Runner {
  return localRunnerOver(undefined, options);
}

export function localRunnerOver(store: RunStore | undefined, { pause }: LocalRunnerOptions = {}): Runner {
  return {
    async *play(batch, { signal } = {}): AsyncGenerator<RunRecord> {
      const playAt = prepareBatch(batch, builtInPlayer(batch.player), store);
      for (let index = batch.skip ?? 0; index < countRuns(batch) && !signal?.aborted; index++) {
        yield playAt(index);
        await pause?.();
      }
    },
    async close(): Promise<void> {},
  };
}
