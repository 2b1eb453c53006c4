import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Origin, readReplay, writeReplay } from "@amulets/engine";
import { writeWhole } from "@amulets/plumbing/write";
import { type Batch, type RunRecord, runAt } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";

const DRAFT: string = ".draft";

/**
 * @internal Gives the function that writes a run's replay. The folder may hold nothing but what this batch wrote before it
 * was cut short: the replays of its `done` saved runs, and of the one that it was saving.
 */
export function openReplayFolder(
  path: string,
  runs: Pick<Batch, "seeds" | "classes">,
  done: number,
  origin: Origin,
): (run: RunRecord) => void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new CallError(`--replays ${path} is a file; name a folder`);
  const strangers = new Set(found ? readdirSync(path) : []);
  if (done > 0) {
    strangers.delete(DRAFT);
    for (let index = 0; index <= done; index++) {
      const { seed, classId } = runAt(runs, index);
      strangers.delete(fileName(seed, classId));
    }
  }
  if (strangers.size > 0)
    throw new CallError(`--replays ${path} already has files; name a new or empty folder`);
  mkdirSync(path, { recursive: true });

  return (run) => {
    if (run.replay === undefined) return;
    const text = writeReplay({ ...readReplay(run.replay), origin });
    writeWhole(join(path, fileName(run.seed, run.class)), text, { draftName: DRAFT });
  };
}

function fileName(seed: number, classId: string): string {
  return `${seed}-${classId}.replay`;
}
