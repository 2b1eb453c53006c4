import { Worker } from "node:worker_threads";
import { type News, type Order, processorSeconds } from "./cases.js";

export interface Fault {
  readonly seed: number;
  readonly text: string;
}

export interface Tally {
  cases: number;
  seconds: number;
  /** How many cases got how far. */
  readonly outcomes: Map<string, number>;
  readonly faults: Fault[];
}

const HEAP_MEBIBYTES: number = 1024;
const LOOK_EVERY_MS: number = 100;

/**
 * Runs a target's cases in a thread of `script`. A case that takes more than `patience` seconds of processor time,
 * or all the memory, is a fault, and a new thread goes on from the next.
 */
export async function fuzz(script: URL, order: Order, patience: number): Promise<Tally> {
  const tally: Tally = { cases: 0, seconds: 0, outcomes: new Map(), faults: [] };
  while (tally.cases < order.cases && tally.seconds < order.seconds) {
    const rest = {
      firstSeed: order.firstSeed + tally.cases,
      cases: order.cases - tally.cases,
      seconds: order.seconds - tally.seconds,
    };
    const record = (type: "passed" | "failed", text: string): void => {
      if (type === "failed") tally.faults.push({ seed: order.firstSeed + tally.cases, text });
      else tally.outcomes.set(text, (tally.outcomes.get(text) ?? 0) + 1);
      tally.cases++;
    };
    tally.seconds += await watch(script, { ...order, ...rest }, patience, record);
  }
  return tally;
}

/** Gives the processor time from the thread's first case to its end. */
function watch(
  script: URL,
  order: Order,
  patience: number,
  record: (type: "passed" | "failed", text: string) => void,
): Promise<number> {
  const worker = new Worker(script, {
    workerData: order,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEBIBYTES },
  });
  let readyAt: number | undefined;
  let heardAt = Number.POSITIVE_INFINITY;
  let end: string | undefined;
  const watchdog = setInterval(() => {
    if (processorSeconds() - heardAt < patience) return;
    end = `It hangs: one case took over ${patience} s of processor time.`;
    void worker.terminate();
  }, LOOK_EVERY_MS);
  worker.on("message", (news: News) => {
    heardAt = processorSeconds();
    if (news.type === "ready") readyAt = heardAt;
    else record(news.type, news.text);
  });
  worker.on("error", (error: Error) => {
    end = String(error.stack);
  });
  return new Promise((resolve, reject) => {
    worker.on("exit", (status) => {
      clearInterval(watchdog);
      if (readyAt === undefined) return reject(new Error(`The targets can't be loaded: ${end}`));
      if (status !== 0) record("failed", end ?? "It hangs: it waits for something that will never come.");
      return resolve(processorSeconds() - readyAt);
    });
  });
}
