import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { Queue } from "bullmq";
import {
  type Batch,
  countRuns,
  type PlayOptions,
  type Runner,
  type RunRecord,
  runAt,
} from "../batch/batch.js";
import { CallError, unpackError } from "../batch/errors.js";
import { isModulePath } from "../batch/prepare.js";
import { isRecordOf } from "../report/shapes.js";
import { type Connection, connect, QUEUE_NAME } from "./connection.js";
import { type Job, type JobResult, packJob, splitBatch } from "./job.js";

const POLL_MS: number = 20;
const COUNT_WORKERS_MS: number = 500;
const MOST_JOBS_AHEAD_PER_WORKER: number = 32;
/** Results that nobody came for, because their sender was killed. */
const KEEP_SECONDS: number = 3600;

export interface QueueRunnerOptions {
  /** Seconds with no worker listening before a batch fails. The default is 5. */
  readonly waitForWorker?: number;
}

interface SentJob {
  readonly id: string;
  readonly part: Batch;
  readonly job: Job;
}

/** Connects to Redis, and gives a runner that has the workers there play its batches. */
export async function connectQueueRunner(url: string, options: QueueRunnerOptions = {}): Promise<Runner> {
  return new QueueRunner(await connect(url), options.waitForWorker ?? 5);
}

class QueueRunner implements Runner {
  private readonly connection: Connection;
  private readonly queue: Queue<Job, JobResult>;
  private readonly waitForWorker: number;
  private workers: number = 0;
  private countedAt: number = Number.NEGATIVE_INFINITY;

  constructor(connection: Connection, waitForWorker: number) {
    this.connection = connection;
    this.waitForWorker = waitForWorker;
    this.queue = new connection.bullmq.Queue(QUEUE_NAME, {
      connection: connection.redis,
      defaultJobOptions: { removeOnComplete: { age: KEEP_SECONDS }, removeOnFail: { age: KEEP_SECONDS } },
      // Results are fetched, not streamed, and a stream of events would keep a copy of each.
      streams: { events: { maxLen: 100 } },
    });
    // Each request reports its own trouble.
    this.queue.on("error", () => {});
  }

  async *play(batch: Batch, { signal }: PlayOptions = {}): AsyncGenerator<RunRecord> {
    if (isModulePath(batch.player)) {
      throw new CallError(
        "the queue carries content but never code, so it can't play a module; use shards instead",
      );
    }
    const hash = rulesHash(batch.data);
    const parts = splitBatch(batch);
    const sent: SentJob[] = [];
    try {
      for (let read = 0; ; read++) {
        // Few at first, so that a batch opened just after this one doesn't wait behind it.
        const aheadPerWorker = Math.min(MOST_JOBS_AHEAD_PER_WORKER, 4 + read);
        while (sent.length < aheadPerWorker * Math.max(1, await this.countWorkers())) {
          const { value: part, done } = parts.next();
          if (done) break;
          sent.push({ id: randomUUID(), part, job: packJob(part, hash) });
          await this.send(sent.at(-1)!);
        }
        // Each job is read once, in order, however many workers ended up playing it.
        const [next] = sent;
        const result = next && (await this.resultOf(next, signal));
        if (next === undefined || result === undefined) return;
        yield* checkedRecords(next.part, result);
        await this.connection.ask(this.queue.remove(next.id));
        sent.shift();
      }
    } finally {
      const withdrawn = Promise.allSettled(sent.map(({ id }) => this.queue.remove(id)));
      await Promise.race([withdrawn, sleep(1000, undefined, { ref: false })]);
    }
  }

  async close(): Promise<void> {
    this.connection.redis.disconnect();
  }

  private async send({ id, job }: SentJob): Promise<void> {
    await this.connection.ask(this.queue.add("play", job, { jobId: id }));
  }

  private async resultOf(sent: SentJob, signal: AbortSignal | undefined): Promise<JobResult | undefined> {
    const { ask, address } = this.connection;
    let attendedAt = performance.now();
    while (!signal?.aborted) {
      const state = await ask(this.queue.getJobState(sent.id));
      const job =
        state === "completed" || state === "failed" ? await ask(this.queue.getJob(sent.id)) : undefined;
      if (job && state === "completed") return job.returnvalue;
      if (job) throw new CallError(`a worker failed at seed ${sent.part.seeds.first}: ${job.failedReason}`);
      // Redis has lost it, perhaps in a restart.
      if (state === "unknown") await this.send(sent);

      if ((await this.countWorkers()) > 0) attendedAt = performance.now();
      else if (performance.now() - attendedAt > this.waitForWorker * 1000) {
        throw new CallError(
          `no worker of engine version ${ENGINE_VERSION} is listening; start one with: amulets worker --queue ${address}`,
        );
      }
      await sleep(POLL_MS);
    }
    return undefined;
  }

  private async countWorkers(): Promise<number> {
    if (performance.now() - this.countedAt > COUNT_WORKERS_MS) {
      // Redis lists the clients of all its databases.
      const database = String(this.connection.redis.options.db ?? 0);
      const clients = await this.connection.ask(this.queue.getWorkers());
      this.workers = clients.filter(({ db = database }) => db === database).length;
      this.countedAt = performance.now();
    }
    return this.workers;
  }
}

function* checkedRecords(part: Batch, { records, error }: JobResult): Generator<RunRecord> {
  const skip = part.skip ?? 0;
  for (let index = skip; index < countRuns(part); index++) {
    const wanted = runAt(part, index);
    const record: unknown = records?.[index - skip];
    if (isRecordOf(record, wanted)) yield record;
    else
      throw error
        ? unpackError(error)
        : new CallError(`a worker sent no sound result for seed ${wanted.seed}`);
  }
}
