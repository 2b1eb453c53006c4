import { type Reads, wasRead } from "./reads.js";
import type { RunStore } from "./run-store.js";

/** A run from its start, or from a flight of stairs, to the next flight or its end. */
export interface Leg {
  /** With those of the legs before it, all that it depends on. */
  readonly reads: Reads;
  /** Where it leaves the run, as one line of JSON. */
  readonly end: string;
}

/** The runs of another version of the content, or of this one. */
interface Shelf {
  readonly name: string;
  /** The slots whose values differ from this version's. */
  readonly changed: readonly number[];
}

const VALUES: string = "values";
const MOST_SHELVES_COMPARED: number = 100;
/** A third copy of a run seldom has a leg that the nearest two lack. */
const MOST_COPIES_READ: number = 2;

/** What a store holds for one kind of batch: a shelf for each version of the content, with a text for each run. */
export class Library {
  readonly #store: RunStore;
  readonly #own: string;
  /** The nearest to this version first. */
  readonly #shelves: readonly Shelf[];
  readonly #marked: Set<string> = new Set();

  private constructor(store: RunStore, own: string, shelves: readonly Shelf[]) {
    this.#store = store;
    this.#own = own;
    this.#shelves = shelves;
  }

  /** `subject` is all that decides the runs, but for the `values` of the content's slots. */
  static async open(store: RunStore, subject: string, values: readonly string[]): Promise<Library> {
    const text = values.join("\n");
    const section = await hashOf(`${store.build}\n${subject}`);
    const own = `${section}-${await hashOf(text)}`;
    if ((await store.read(own, VALUES)) !== text) await store.write(own, VALUES, text);

    const others = (await store.shelves()).filter((name) => name.startsWith(section) && name !== own);
    const shelves: Shelf[] = [{ name: own, changed: [] }];
    for (const name of others.slice(0, MOST_SHELVES_COMPARED)) {
      const theirs = (await store.read(name, VALUES))?.split("\n");
      if (theirs)
        shelves.push({ name, changed: [...values.keys()].filter((at) => values[at] !== theirs[at]) });
    }
    return new Library(
      store,
      own,
      shelves.sort((a, b) => a.changed.length - b.changed.length),
    );
  }

  /** A run's first legs, as far as they are known to have read nothing that differs in this version. */
  async soundLegsOf(run: string): Promise<Leg[]> {
    let longest: Leg[] = [];
    let copies = 0;
    for (const { name, changed } of this.#shelves) {
      const text = await this.#store.read(name, run);
      if (text === undefined) continue;
      const legs = parseLegs(text);
      const firstUnsound = legs.findIndex(({ reads }) => changed.some((slot) => wasRead(reads, slot)));
      if (firstUnsound !== 0) await this.#markUsed(name);
      if (firstUnsound < 0) return legs;
      if (firstUnsound > longest.length) longest = legs.slice(0, firstUnsound);
      if (++copies === MOST_COPIES_READ) break;
    }
    return longest;
  }

  keep(run: string, legs: readonly Leg[]): Promise<void> {
    return this.#store.write(this.#own, run, legs.flatMap(({ reads, end }) => [reads, end]).join("\n"));
  }

  async #markUsed(shelf: string): Promise<void> {
    if (this.#marked.has(shelf)) return;
    this.#marked.add(shelf);
    await this.#store.markUsed(shelf);
  }
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
}

function parseLegs(text: string): Leg[] {
  const lines = text.split("\n");
  return Array.from({ length: lines.length / 2 }, (_, at) => ({
    reads: lines[2 * at]!,
    end: lines[2 * at + 1]!,
  }));
}
