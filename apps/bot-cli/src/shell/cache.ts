import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { CacheOptions } from "@amulets/lab/node";
import { UsageError } from "@amulets/plumbing/command";
import { userCacheFolder } from "@amulets/plumbing/home";

/** Where runs are kept, by `AMULETS_CACHE` and `AMULETS_CACHE_MB`. Undefined if they aren't to be. */
export function chooseCache(
  { AMULETS_CACHE: named, AMULETS_CACHE_MB: size }: NodeJS.ProcessEnv = process.env,
): CacheOptions | undefined {
  if (named?.trim().toLowerCase() === "off") return undefined;
  if (size && !/^[1-9]\d{0,6}$/.test(size))
    throw new UsageError(`AMULETS_CACHE_MB must be a whole number of megabytes from 1, not "${size}"`);
  const folder = named ? resolve(named) : userCacheFolder();
  return { folder, build: hashOfThisProgram(), megabytes: size ? Number(size) : undefined };
}

/** The threads' script holds the engine and the players, or names their chunks by a hash of what is in them. */
function hashOfThisProgram(): string {
  const script = readFileSync(new URL("./worker.js", import.meta.url));
  return createHash("sha256").update(process.version).update(script).digest("hex");
}
