import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { RunStore } from "../cache/run-store.js";

/** Where runs are kept between calls. Any number of threads and processes may share it. */
export interface CacheOptions {
  readonly folder: string;
  /** Anything that changes whenever the engine or a player does, such as a hash of your program. */
  readonly build: string;
  /** The most that it keeps. The default is 500. */
  readonly megabytes?: number | undefined;
}

interface ShelfOnDisk {
  readonly name: string;
  readonly blocks: number;
  readonly usedAt: number;
}

/** Nothing else in the folder is ever removed, since it may be anybody's. */
const SHELF_NAME: RegExp = /^[0-9a-f]{16}-[0-9a-f]{16}$/;
/** A file that grows by a byte for each block that is written to its shelf, so that weighing one takes one look. */
const TALLY: string = "tally";
const BLOCK_BYTES: number = 4096;
/** One huge batch mustn't push out all the rest. */
const LARGEST_SHELF_SHARE: number = 1 / 4;
const SHARE_BETWEEN_CLEANINGS: number = 1 / 100;
const LONGEST_TEXT: number = 64 * 2 ** 20;

/**
 * A folder for each shelf, and a gzipped file for each text. It needs no locks and no drafts: a file that is torn,
 * or that two wrote at once, fails its checksum and counts as missing.
 */
export class DiskStore implements RunStore {
  readonly build: string;
  readonly #folder: string;
  readonly #mostBlocks: number;
  #blocksSinceCleaning: number = Infinity;

  constructor({ folder, build, megabytes = 500 }: CacheOptions) {
    this.build = build;
    this.#folder = folder;
    this.#mostBlocks = (megabytes * 2 ** 20) / BLOCK_BYTES;
  }

  async shelves(): Promise<string[]> {
    return this.#survey().map(({ name }) => name);
  }

  async read(shelf: string, name: string): Promise<string | undefined> {
    const path = join(this.#folder, shelf, name);
    const text = quietly(() =>
      statSync(path, { throwIfNoEntry: false })?.isFile()
        ? gunzipSync(readFileSync(path), { maxOutputLength: LONGEST_TEXT }).toString()
        : undefined,
    );
    const label = labelOf(shelf, name);
    return text?.startsWith(label) ? text.slice(label.length) : undefined;
  }

  async write(shelf: string, name: string, text: string): Promise<void> {
    if (this.#weigh(shelf).blocks >= this.#mostBlocks * LARGEST_SHELF_SHARE) return;
    const bytes = gzipSync(labelOf(shelf, name) + text, { level: 1 });
    const blocks = Math.ceil(bytes.length / BLOCK_BYTES);
    quietly(() => {
      mkdirSync(join(this.#folder, shelf), { recursive: true });
      appendFileSync(join(this.#folder, shelf, TALLY), ".".repeat(blocks));
      writeFileSync(join(this.#folder, shelf, name), bytes);
    });
    this.#blocksSinceCleaning += blocks;
    if (this.#blocksSinceCleaning >= this.#mostBlocks * SHARE_BETWEEN_CLEANINGS) this.#clean();
  }

  async markUsed(shelf: string): Promise<void> {
    quietly(() => utimesSync(join(this.#folder, shelf, TALLY), new Date(), new Date()));
  }

  #clean(): void {
    this.#blocksSinceCleaning = 0;
    // Room is left for what each thread writes before it next cleans.
    let room = this.#mostBlocks * 0.9;
    for (const { name, blocks } of this.#survey()) {
      room -= blocks;
      if (room < 0 || blocks === 0) quietly(() => rmSync(join(this.#folder, name), { recursive: true }));
    }
  }

  #survey(): ShelfOnDisk[] {
    return (quietly(() => readdirSync(this.#folder)) ?? [])
      .filter((name) => SHELF_NAME.test(name))
      .map((name) => this.#weigh(name))
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  #weigh(name: string): ShelfOnDisk {
    const tally = quietly(() => statSync(join(this.#folder, name, TALLY), { throwIfNoEntry: false }));
    return { name, blocks: tally?.size ?? 0, usedAt: tally?.mtimeMs ?? 0 };
  }
}

/** A file that was copied or renamed is told by this. */
function labelOf(shelf: string, name: string): string {
  return `${shelf}/${name}\n`;
}

/** A cache that is full, damaged or out of reach only makes things slower. */
function quietly<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
