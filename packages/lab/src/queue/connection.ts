import { ENGINE_VERSION } from "@amulets/engine";
import type { Redis } from "ioredis";
import { CallError } from "../batch/errors.js";
import { readAddress } from "./address.js";

/** Workers of different engine versions can share a Redis, and each gets only the runs that it would play right. */
export const QUEUE_NAME: string = `amulets-engine-${ENGINE_VERSION}`;

/** The key of one of the queue's lists, or of a job, as BullMQ names it. */
export function queueKey(name: string): string {
  return `bull:${QUEUE_NAME}:${name}`;
}

const ANSWER_SECONDS: number = 5;
const RETRY_MS: number = 250;

export interface Connection {
  readonly bullmq: typeof import("bullmq");
  readonly redis: Redis;
  /** Where it leads, without the password. */
  readonly address: string;
  /** The answer to a request, or an error if Redis gives none in a few seconds. */
  ask<Answer>(request: Promise<Answer>): Promise<Answer>;
}

/** Connects, or says why it can't. A connection that drops later keeps trying to come back. */
export async function connect(given: string): Promise<Connection> {
  const { url, shown: address } = readAddress(given);
  const [bullmq, { Redis }] = await loadPeers();
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: (): number => RETRY_MS,
    disconnectTimeout: 0,
  });
  const firstError = new Promise<never>((_, reject) => redis.on("error", reject));

  function ask<Answer>(request: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(troubleAt(address, new Error(`no answer in ${ANSWER_SECONDS} s`))),
        ANSWER_SECONDS * 1000,
      );
      request
        .then(resolve, (error: Error) => reject(troubleAt(address, error)))
        .finally(() => clearTimeout(timer));
    });
  }

  try {
    // A queue is all scripts, so this finds at once a user who may not run them, or not on its keys.
    await ask(Promise.race([redis.eval("return 1", 1, queueKey("wait")), firstError]));
  } catch (error) {
    redis.disconnect();
    throw error;
  }
  return { bullmq, redis, address, ask };
}

/** Whether Redis answered, and the answer was no. */
export function isRefusal(error: Error): boolean {
  return error.name === "ReplyError";
}

/** What went wrong with a request, for the person who made it. */
export function troubleAt(address: string, error: NodeJS.ErrnoException): CallError {
  // For an unknown command Redis repeats its arguments, which may be a password or a whole script.
  const reason = (error.message || String(error.code)).replace(/,? (with args beginning|script:).*/s, "");
  return new CallError(
    isRefusal(error)
      ? `Redis at ${address} refuses: ${reason}`
      : `can't reach Redis at ${address}: ${reason}`,
  );
}

async function loadPeers(): Promise<[typeof import("bullmq"), typeof import("ioredis")]> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test(String((error as NodeJS.ErrnoException).code))) throw error;
    throw new CallError(
      "the queue needs two more packages, installed beside Amulets: npm install bullmq@6 ioredis@6",
    );
  }
}
