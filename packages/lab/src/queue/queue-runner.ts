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
import { type Connection, connect, QUEUE_NAME, queueKey } from "./connection.js";
import { expireLater, KEEP_SECONDS } from "./expiry.js";
import { isWhole, type Job, type JobResult, packJob, splitBatch } from "./job.js";

const POLL_MS: number = 20;
const COUNT_JOBS_MS: number = 500;
const MOST_AHEAD_PER_JOB_IN_HAND: number = 16;
/** The time that it takes a worker to find and take over a job whose lock has run out. */
const TAKEOVER_MS: number = 2000;
const MOST_LOSSES: number = 10;

/** How a queue runner waits. */
export interface QueueRunnerOptions {
  /** Seconds with no worker taking jobs before a batch fails. The default is 5. */
  readonly waitForWorker?: number;
}

interface SentJob {
  id: string;
  /** How often Redis has lost it, by eviction or in a restart. */
  losses: number;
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
  private jobsInHand: number = 0;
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
        const ahead =
          Math.min(MOST_AHEAD_PER_JOB_IN_HAND, 2 + read) * Math.max(2, await this.countJobsInHand());
        while (sent.length < ahead) {
          const { value: part, done } = parts.next();
          if (done) break;
          sent.push({ id: randomUUID(), losses: 0, part, job: packJob(part, hash) });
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
    const { ask, redis } = this.connection;
    await ask(this.queue.add("play", job, { jobId: id }));
    await ask(expireLater(redis, id));
  }

  /** Under a new id, as BullMQ would take what is left of the old one for the job itself. */
  private async sendAgain(sent: SentJob): Promise<void> {
    const { ask, address } = this.connection;
    if (++sent.losses > MOST_LOSSES) {
      throw new CallError(
        `Redis at ${address} keeps losing jobs; give it more memory, or set maxmemory-policy to noeviction`,
      );
    }
    await ask(this.queue.remove(sent.id));
    sent.id = randomUUID();
    await this.send(sent);
  }

  private async resultOf(sent: SentJob, signal: AbortSignal | undefined): Promise<JobResult | undefined> {
    const { ask, address } = this.connection;
    let attendedAt = performance.now();
    while (!signal?.aborted) {
      const state = await ask(this.queue.getJobState(sent.id));
      if (state === "completed" || state === "failed") {
        const job = await ask(this.queue.getJob(sent.id));
        if (job && isWhole(job.data)) {
          if (state === "completed") return job.returnvalue;
          throw new CallError(`a worker failed at seed ${sent.part.seeds.first}: ${job.failedReason}`);
        }
        attendedAt = performance.now();
        await this.sendAgain(sent);
      } else if (state === "unknown") await this.sendAgain(sent);

      const patience = this.waitForWorker * 1000 + (state === "active" ? TAKEOVER_MS : 0);
      if ((await this.countJobsInHand()) > 0) attendedAt = performance.now();
      else if (performance.now() - attendedAt > patience) {
        throw new CallError(
          `no worker of engine version ${ENGINE_VERSION} is listening; start one with: amulets worker --queue ${address}`,
        );
      }
      await sleep(POLL_MS);
    }
    return undefined;
  }

  /**
   * The jobs, of any sender, whose locks a worker is renewing. That is the sign of life: a worker that is
   * frozen, or whose requests are refused, would still be in Redis's list of clients.
   */
  private async countJobsInHand(): Promise<number> {
    const { ask, redis } = this.connection;
    if (this.jobsInHand === 0 || performance.now() - this.countedAt > COUNT_JOBS_MS) {
      const active = await ask(redis.lrange(queueKey("active"), 0, -1));
      const locks = active.map((id) => queueKey(`${id}:lock`));
      this.jobsInHand = locks.length === 0 ? 0 : await ask(redis.exists(locks));
      this.countedAt = performance.now();
    }
    return this.jobsInHand;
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
