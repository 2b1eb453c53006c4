import type { Runner } from "../batch/batch.js";
import type { Reply, Thread, ThreadListener } from "../pool/messages.js";
import { Pool } from "../pool/pool.js";

/** What the runner needs of a `Worker`. */
export interface WebWorker {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "messageerror" | "error", listener: (event: object) => void): void;
  terminate(): void;
}

/** How a web runner gets its workers. */
export interface WebRunnerOptions {
  /** Starts a script of yours that calls `serveWebWorker(self)`. Bundlers look for that `new Worker` in your code. */
  readonly startWorker: () => WebWorker;
  /** The most workers. */
  readonly jobs: number;
  /** Asked whenever runs are handed out. While it gives fewer than `jobs`, the other workers rest. One always plays. */
  readonly jobsNow?: () => number;
}

/** Plays on Web Workers, with the built-in players. */
export function createWebRunner({ startWorker, jobs, jobsNow }: WebRunnerOptions): Runner {
  return new Pool(jobs, (listener) => asThread(startWorker(), listener), jobsNow);
}

function asThread(worker: WebWorker, listener: ThreadListener): Thread {
  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
    worker.terminate();
  };
  const lose = (cause: string): void => {
    if (isStopped) return;
    stop();
    listener.onLoss({ cause });
  };
  worker.addEventListener("message", (event) => {
    if (!isStopped) listener.onReply((event as { data: Reply }).data);
  });
  worker.addEventListener("messageerror", () => lose("a worker's answer couldn't be read"));
  // A script that can't be fetched gives a bare event, with no message.
  worker.addEventListener("error", (event) =>
    lose("message" in event ? `a worker failed: ${event.message}` : "a worker couldn't be loaded"),
  );
  return { send: (request) => worker.postMessage(request), stop };
}
