import type { GameData } from "@amulets/content";
import type { Runner, Seeds } from "@amulets/lab";
import { createThreadRunner } from "@amulets/lab/node";
import { UsageError } from "@amulets/plumbing/command";
import { chooseCache } from "./cache.js";
import { LAST_SEED, MOST_RUNS, type RunnerOptions } from "./options.js";

const INTERRUPTED: number = 130;

/** The ids of the classes to play: the one named, or else all. */
export function chooseClasses(data: GameData, classId?: string): string[] {
  const ids = data.classes.map(({ id }) => id);
  if (classId === undefined) return ids;
  if (ids.includes(classId)) return [classId];
  throw new UsageError(`there is no class "${classId}"; the classes are ${ids.join(", ")}`);
}

/** `runs` seeds from `first`. Give the number of classes, and the limit on runs in one call is checked too. */
export function chooseSeeds(runs: number, first: number, classCount: number = 1): Seeds {
  if (first + runs - 1 > LAST_SEED) {
    throw new UsageError(`${runs} seeds from ${first} would pass the last seed, ${LAST_SEED}`);
  }
  if (runs * classCount > MOST_RUNS) {
    throw new UsageError(
      `${runs} seeds as ${classCount} classes is over the limit of ${MOST_RUNS} runs in one call`,
    );
  }
  return { first, count: runs };
}

/** Lends a runner, on threads or the queue. Ctrl-C aborts the signal and sets the exit status; a second one kills. */
export async function withRunner<Result>(
  { jobs, queue, patience }: RunnerOptions,
  use: (runner: Runner, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const runner =
    queue === undefined
      ? createThreadRunner({ jobs, patience, cache: chooseCache() })
      : await (await import("@amulets/lab/queue")).connectQueueRunner(queue);
  const interruption = new AbortController();
  const interrupt = (): void => {
    // npm passes on a Ctrl-C that the terminal has already sent here, and that isn't a second one.
    setTimeout(() => process.off("SIGINT", interrupt), 500).unref();
    process.exitCode = INTERRUPTED;
    interruption.abort();
  };
  process.on("SIGINT", interrupt);
  try {
    return await use(runner, interruption.signal);
  } finally {
    if (!interruption.signal.aborted) process.off("SIGINT", interrupt);
    await runner.close();
  }
}
