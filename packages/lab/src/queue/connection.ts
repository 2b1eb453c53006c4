import { ENGINE_VERSION } from "@amulets/engine";
import type { Redis } from "ioredis";
import { CallError } from "../batch/errors.js";

/** Workers of different engine versions can share a Redis, and each gets only the runs that it would play right. */
export const QUEUE_NAME: string = `amulets-engine-${ENGINE_VERSION}`;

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
export async function connect(url: string): Promise<Connection> {
  const address = addressOf(url);
  const [bullmq, { Redis }] = await loadPeers();
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: (): number => RETRY_MS,
    disconnectTimeout: 0,
  });
  const trouble = (reason: string): CallError => new CallError(`can't reach Redis at ${address}: ${reason}`);
  const firstError = new Promise<never>((_, reject) => redis.on("error", reject));

  function ask<Answer>(request: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(trouble(`no answer in ${ANSWER_SECONDS} s`)),
        ANSWER_SECONDS * 1000,
      );
      request
        .then(resolve, (error: NodeJS.ErrnoException) => reject(trouble(error.message || String(error.code))))
        .finally(() => clearTimeout(timer));
    });
  }

  try {
    await ask(Promise.race([redis.ping(), firstError]));
  } catch (error) {
    redis.disconnect();
    throw error;
  }
  return { bullmq, redis, address, ask };
}

function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed && /^rediss?:$/.test(parsed.protocol) && parsed.hostname && /^(\/\d*)?$/.test(parsed.pathname)) {
    return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  }
  throw new CallError(
    "a queue's address looks like redis://HOST:PORT, or redis://USER:PASSWORD@HOST:PORT/DATABASE",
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
