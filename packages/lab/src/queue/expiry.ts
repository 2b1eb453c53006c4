import type { Redis } from "ioredis";
import { queueKey } from "./connection.js";

/** How long Redis keeps what nobody comes for, because its sender was killed. */
export const KEEP_SECONDS: number = 3600;

const LISTS: readonly string[] = ["wait", "active", "completed", "failed", "events"];

/**
 * Has Redis drop a job, and the lists that name it, once the queue has lain unused. BullMQ only tidies as
 * later jobs finish. A sender that still wants the job sends it again.
 */
export async function expireLater(redis: Redis, jobId: string): Promise<void> {
  await Promise.all([jobId, ...LISTS].map((name) => redis.expire(queueKey(name), KEEP_SECONDS)));
}
