import { availableParallelism } from "node:os";
import type { Runner, RunRecord } from "../batch/batch.js";
import { packError } from "../batch/errors.js";
import { createThreadPool, type ThreadRunnerOptions } from "../node/thread-runner.js";
import { connect, isRefusal, QUEUE_NAME, troubleAt } from "./connection.js";
import { expireLater } from "./expiry.js";
import { isWhole, type Job, type JobResult, unpackJob } from "./job.js";

/** Refusals that only a change of settings ends. Others pass: Redis is loading, full or failing over. */
const LASTING_REFUSAL: RegExp =
  /NOPERM|NOAUTH|WRONGPASS|WRONGTYPE|unknown command|\bACL\b|can't (run|access)/;
const REST_MS: number = 1000;

/** How a queue's worker plays, and whom it tells. */
export interface QueueWorkerOptions extends Pick<ThreadRunnerOptions, "jobs" | "script" | "cache"> {
  /** Told when Redis is lost or found again, and of a job that was refused. */
  readonly onNews?: (line: string) => void;
  /** Called once if Redis refuses the worker for good. It then takes no more jobs. By default, `onNews` is told. */
  readonly onRefused?: (error: Error) => void;
}

/** A worker that is taking a queue's jobs. */
export interface QueueWorker {
  /** Where it listens, without the password. */
  readonly address: string;
  /** Finishes the jobs in hand, if it can do so in a few seconds, and stops. */
  close(): Promise<void>;
}

/** Plays the runs that a queue's runners send, until it is closed. It needs no content of its own. */
export async function startQueueWorker(url: string, options: QueueWorkerOptions = {}): Promise<QueueWorker> {
  const { jobs = availableParallelism(), onNews = (): void => {} } = options;
  const { onRefused = (error: Error): void => onNews(error.message) } = options;
  const { bullmq, redis, address, ask } = await connect(url);
  // Never this thread, even for one job: it must be free to renew its locks.
  const runner = createThreadPool({ ...options, jobs });
  const worker = new bullmq.Worker<Job, JobResult>(QUEUE_NAME, (job) => playJob(runner, job.data, onNews), {
    connection: redis,
    concurrency: 1 + Math.ceil(jobs / 4),
    // A killed worker's jobs go to another within about six seconds, however often that happens.
    lockDuration: 4000,
    stalledInterval: 1000,
    maxStalledCount: 1000,
    // It looks for jobs every second, even if Redis has evicted the key that would wake it.
    drainDelay: 1,
  });

  let isLost = false;
  let lastRefusal: string | undefined;
  let rest: NodeJS.Timeout | undefined;
  worker.on("error", (error) => {
    if (!isRefusal(error) || worker.isPaused()) return;
    // Or BullMQ would ask again at once, for ever.
    void worker.pause(true);
    const trouble = troubleAt(address, error);
    if (LASTING_REFUSAL.test(error.message)) return onRefused(trouble);
    if (trouble.message !== lastRefusal) onNews(`${trouble.message}; trying again`);
    lastRefusal = trouble.message;
    rest = setTimeout(() => void worker.resume(), REST_MS);
  });
  worker.on("completed", ({ id = "" }) => {
    lastRefusal = undefined;
    expireLater(redis, id).catch(() => {});
  });
  redis.on("reconnecting", () => {
    if (!isLost) onNews(`lost Redis at ${address}; trying to reach it again`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) onNews(`reached Redis at ${address} again`);
    isLost = false;
  });
  await ask(worker.waitUntilReady());

  return {
    address,
    async close(): Promise<void> {
      clearTimeout(rest);
      await ask(worker.close(isLost)).catch(() => {});
      redis.disconnect();
      await runner.close();
    },
  };
}

async function playJob(runner: Runner, job: Job, onNews: (line: string) => void): Promise<JobResult> {
  const records: RunRecord[] = [];
  // Its sender, if it has one, sees that too, and sends it again.
  if (!isWhole(job)) return { records };
  try {
    for await (const record of runner.play(unpackJob(job))) records.push(record);
    return { records };
  } catch (thrown) {
    const error = packError(thrown);
    onNews(`a job was sent back: ${error.message}`);
    return { records, error };
  }
}
