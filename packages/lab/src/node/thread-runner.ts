import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Runner } from "../batch/batch.js";
import { localRunnerOver } from "../batch/local-runner.js";
import { isModulePath } from "../batch/prepare.js";
import type { Thread, ThreadListener } from "../pool/messages.js";
import { Pool } from "../pool/pool.js";
import { type CacheOptions, DiskStore } from "./disk-store.js";
import type { ThreadData } from "./serve-thread.js";
import { createVitals, PHASE, VITAL, type Vitals } from "./vitals.js";

/** How a thread runner plays. */
export interface ThreadRunnerOptions {
  /** The most threads. The default is one for each core. */
  readonly jobs?: number;
  /** Seconds that a player's module may take to load, or over one decision. The default is 5. */
  readonly patience?: number;
  /** For a bundled program: a script of its own that calls `serveThread`. */
  readonly script?: URL;
  /** Keeps runs on disk, and plays only what isn't there. It never changes a record. */
  readonly cache?: CacheOptions | undefined;
}

const LOOKS_A_SECOND: number = 4;

/**
 * Plays on worker threads. One job needs none and plays on this thread, unless the player is a module: that
 * always gets a thread, so that it can be stopped.
 */
export function createThreadRunner(options: ThreadRunnerOptions = {}): Runner {
  const pool = createThreadPool(options);
  const local = localRunnerOver(options.cache && new DiskStore(options.cache), { pause: setImmediate });
  const isAlone = (options.jobs ?? availableParallelism()) === 1;
  return {
    play: (batch, playOptions) =>
      (isAlone && !isModulePath(batch.player) ? local : pool).play(batch, playOptions),
    close: () => pool.close(),
  };
}

export function createThreadPool(options: ThreadRunnerOptions): Runner {
  const { jobs = availableParallelism(), patience = 5, cache } = options;
  const script = options.script ?? new URL("./worker.js", import.meta.url);
  return new Pool(jobs, (listener) => startThread(script, patience, cache, listener));
}

function startThread(
  script: URL,
  patience: number,
  cache: ThreadData["cache"],
  listener: ThreadListener,
): Thread {
  const vitals = createVitals();
  // A thread inherits Node's options, and this one, meant for `node -e`, would stop it from loading a file.
  const execArgv = process.execArgv.some((option) => option.startsWith("--input-type")) ? [] : undefined;
  const worker = new Worker(script, {
    workerData: { vitals, cache } satisfies ThreadData,
    stdout: true,
    execArgv,
  });
  // What a player prints must not land in the middle of a report.
  worker.stdout.on("data", (chunk: Buffer) => process.stderr.write(chunk));

  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
    clearInterval(watchdog);
    void worker.terminate();
  };
  const lose = (what: string): void => {
    if (isStopped) return;
    stop();
    const phase = Atomics.load(vitals, VITAL.phase);
    if (phase === PHASE.playing) {
      const during = { floor: Atomics.load(vitals, VITAL.floor), turn: Atomics.load(vitals, VITAL.turn) };
      listener.onLoss({ cause: `the player ${what}`, during });
    } else {
      listener.onLoss({
        cause: phase === PHASE.loading ? `the player's module ${what}` : `a thread ${what}`,
      });
    }
  };
  const watchdog = watchForHang(vitals, patience, () =>
    lose(`never returned, and was stopped after ${patience} s`),
  );

  worker.on("message", (reply) => isStopped || listener.onReply(reply));
  worker.on("error", (error: unknown) => lose(`failed: ${error instanceof Error ? error.message : error}`));
  worker.on("exit", (status) => lose(`exited with status ${status}`));
  return { send: (request) => worker.postMessage(request), stop };
}

/** Counts looks rather than time, so that a suspended process or a sleeping laptop isn't taken for a hang. */
function watchForHang(vitals: Vitals, patience: number, onHang: () => void): NodeJS.Timeout {
  let lastCalls = -1;
  let stillLooks = 0;
  return setInterval(() => {
    const calls = Atomics.load(vitals, VITAL.calls);
    const isStill = calls === lastCalls && Atomics.load(vitals, VITAL.phase) !== PHASE.outside;
    stillLooks = isStill ? stillLooks + 1 : 0;
    lastCalls = calls;
    if (stillLooks >= patience * LOOKS_A_SECOND) onHang();
  }, 1000 / LOOKS_A_SECOND).unref();
}
