import { rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import { type Batch, countRuns, type RunRecord } from "../batch/batch.js";
import { CallError, type PackedError } from "../batch/errors.js";
import { builtInPlayer } from "../batch/prepare.js";

/** Small, so that a lost worker costs little and the last jobs of a batch spread well. */
const SEEDS_PER_JOB: number = 4;

/** A few seeds of a batch, with all that a worker needs to play them. */
export interface Job {
  readonly engineVersion: number;
  readonly rulesHash: string;
  /** JSON in which null stands for undefined. Dropping those keys would give like objects unlike shapes. */
  readonly batch: string;
}

/** The runs that were played and, if they aren't all of them, what stopped the next. */
export interface JobResult {
  readonly records: readonly RunRecord[];
  readonly error?: PackedError;
}

export function* splitBatch(batch: Batch): Generator<Batch> {
  const { seeds, classes, trials, skip = 0 } = batch;
  const runsPerJob = SEEDS_PER_JOB * classes.length;
  for (let start = 0; start < countRuns(batch); start += runsPerJob) {
    const done = start / classes.length;
    const share = trials
      ? { trials: trials.slice(start, start + runsPerJob) }
      : { seeds: { first: seeds.first + done, count: Math.min(SEEDS_PER_JOB, seeds.count - done) } };
    const part = { ...batch, ...share, skip: Math.max(0, skip - start) };
    if (part.skip < countRuns(part)) yield part;
  }
}

export function packJob(batch: Batch, hash: string): Job {
  return {
    engineVersion: ENGINE_VERSION,
    rulesHash: hash,
    batch: JSON.stringify(batch, (_, value) => value ?? null),
  };
}

/** False for the empty job that BullMQ makes of an id whose contents were evicted or have expired. */
export function isWhole(job: Partial<Job> | undefined): boolean {
  return job?.batch !== undefined;
}

/** Refuses a job that this worker wouldn't play as its sender would, and any that names code to load. */
export function unpackJob(job: Job): Batch {
  if (job.engineVersion !== ENGINE_VERSION) {
    throw new CallError(
      `a worker has engine version ${ENGINE_VERSION}, and the batch needs ${job.engineVersion}`,
    );
  }
  const batch: Batch = JSON.parse(job.batch);
  restoreUndefined(batch);
  builtInPlayer(batch.player);
  if (countRuns(batch) > SEEDS_PER_JOB * batch.classes.length || rulesHash(batch.data) !== job.rulesHash) {
    throw new CallError(
      "a worker reads the batch differently; run the same version of Amulets on every machine",
    );
  }
  return batch;
}

function restoreUndefined(holder: object): void {
  for (const [key, value] of Object.entries(holder)) {
    if (value === null) Reflect.set(holder, key, undefined);
    else if (typeof value === "object") restoreUndefined(value);
  }
}
