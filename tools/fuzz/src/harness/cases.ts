import { writeSync } from "node:fs";
import { inspect } from "node:util";
import { parentPort, workerData } from "node:worker_threads";
import { Random } from "../random.js";
import type { Show, Target } from "../target.js";

export interface Order {
  readonly target: string;
  readonly firstSeed: number;
  readonly cases: number;
  /** Of processor time. */
  readonly seconds: number;
  readonly showsInput: boolean;
}

/** What a thread tells the watchdog. Each message also says that the next case has begun. */
export type News = { readonly type: "ready" } | { readonly type: "passed" | "failed"; readonly text: string };

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

// Not through the console, which a thread that hangs would never flush.
const print: Show = (label, input) => {
  writeSync(1, `${label}: ${inspect(input, { depth: 5, maxStringLength: 4000, breakLength: 160 })}\n`);
};

/** The body of a thread that `fuzz` has started. */
export async function runCases(targets: Readonly<Record<string, Target>>): Promise<void> {
  const { target, firstSeed, cases, seconds, showsInput }: Order = workerData;
  const tell = (news: News): void => parentPort!.postMessage(news);
  tell({ type: "ready" });
  const end = processorSeconds() + seconds;
  for (let done = 0; done < cases && processorSeconds() < end; done++) {
    try {
      const text = await targets[target]!(new Random(firstSeed + done), showsInput ? print : (): void => {});
      tell({ type: "passed", text });
    } catch (error) {
      tell({ type: "failed", text: error instanceof Error ? String(error.stack) : inspect(error) });
    }
  }
}
