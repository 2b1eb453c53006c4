import { randomInt } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { readWholeText } from "@amulets/plumbing/read";
import { writeWhole } from "@amulets/plumbing/write";
import type { Host } from "../host.js";

/** Short enough to read out to a friend. */
const LARGEST_RANDOM_SEED: number = 999_999;
const MOST_MEBIBYTES: number = 32;

/** The clock, chance and files of Node. An exported file goes to the working folder, and replaces nothing. */
export function nodeHost(): Host {
  return {
    now: () => new Date(),
    randomSeed: () => randomInt(1, LARGEST_RANDOM_SEED + 1),
    schedule(callback, milliseconds): () => void {
      const timer = setTimeout(callback, milliseconds);
      return (): void => clearTimeout(timer);
    },
    async exportFile(name, text): Promise<string> {
      let path = resolve(name);
      for (let copy = 2; existsSync(path); copy++) path = resolve(name.replace(".", `-${copy}.`));
      writeWhole(path, text);
      return path;
    },
    readFile: async (path) =>
      readStoredFile(path.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir())),
  };
}

/** @internal The text of a save or a replay, also if a shell or an editor has turned it into UTF-16. */
export function readStoredFile(path: string): string {
  if (statSync(path).isDirectory()) throw new RangeError(`${path} is a folder, not a file.`);
  return readWholeText(path, MOST_MEBIBYTES);
}
