import type { RunStore } from "../cache/run-store.js";

/** What is needed of a worker's `caches`. */
export interface BrowserCaches {
  keys(): Promise<string[]>;
  delete(name: string): Promise<boolean>;
  open(
    name: string,
  ): Promise<{ put(url: string, response: Response): Promise<void>; keys(): Promise<readonly unknown[]> }>;
  match(url: string, options: { cacheName: string }): Promise<Response | undefined>;
}

const PREFIX: string = "amulets-runs ";
/** The site's saves and projects share its quota, so this keeps little: some tens of megabytes. */
const MOST_SHELVES: number = 10;
const MOST_ON_A_SHELF: number = 1500;
/** A cache holds answers by address, though nothing is ever fetched from this one. */
const ADDRESS: string = "https://runs.invalid/";
const USED_AT: string = `${ADDRESS}used-at`;

/** Keeps runs in a browser's Cache Storage, which writes each whole: a cache for each shelf. */
export class BrowserStore implements RunStore {
  readonly #caches: BrowserCaches;
  /** Of the shelves that this worker has written to. */
  readonly #sizes: Map<string, number> = new Map();

  constructor(
    caches: BrowserCaches,
    readonly build: string,
  ) {
    this.#caches = caches;
  }

  async shelves(): Promise<string[]> {
    const names = (await this.#caches.keys().catch(() => [])).filter((name) => name.startsWith(PREFIX));
    const shelves = await Promise.all(
      names.map(async (cacheName) => {
        const usedAt = await this.#caches.match(USED_AT, { cacheName }).then((time) => time?.text(), ignore);
        return { name: cacheName.slice(PREFIX.length), usedAt: Number(usedAt ?? 0) };
      }),
    );
    return shelves.sort((a, b) => b.usedAt - a.usedAt).map(({ name }) => name);
  }

  read(shelf: string, name: string): Promise<string | undefined> {
    return this.#caches
      .match(ADDRESS + name, { cacheName: PREFIX + shelf })
      .then(
        (stored) => stored && new Response(stored.body!.pipeThrough(new DecompressionStream("gzip"))).text(),
      )
      .catch(ignore);
  }

  write(shelf: string, name: string, text: string): Promise<void> {
    return this.#put(shelf, name, text).catch(ignore);
  }

  markUsed(shelf: string): Promise<void> {
    return this.#caches
      .open(PREFIX + shelf)
      .then((cache) => cache.put(USED_AT, new Response(String(Date.now()))))
      .catch(ignore);
  }

  async #put(shelf: string, name: string, text: string): Promise<void> {
    const cache = await this.#caches.open(PREFIX + shelf);
    if (!this.#sizes.has(shelf)) {
      await this.markUsed(shelf);
      for (const old of (await this.shelves()).slice(MOST_SHELVES)) await this.#caches.delete(PREFIX + old);
    }
    const size = this.#sizes.get(shelf) ?? (await cache.keys()).length;
    this.#sizes.set(shelf, size + 1);
    if (size >= MOST_ON_A_SHELF) return;
    await cache.put(
      ADDRESS + name,
      new Response(new Response(text).body!.pipeThrough(new CompressionStream("gzip"))),
    );
  }
}

/** A cache that is full or forbidden only makes things slower. */
function ignore(): undefined {
  return undefined;
}
