import { studiesOf } from "@amulets/bot";
import type { Library } from "./library.js";
import type { WatchedContent } from "./watched-content.js";

/** No run has this name. */
const NAME: string = "studies";

/**
 * Keeps what the player has worked out about the content, which takes seconds, as if it were a run of one leg. Another
 * thread, or another version that differs in nothing that the player has read, starts from there.
 */
export class Notebook {
  readonly #library: Library;
  readonly #content: WatchedContent;
  readonly #studies: Map<string, unknown>;
  #sizeWhenRead: number = 0;

  constructor(library: Library, content: WatchedContent) {
    this.#library = library;
    this.#content = content;
    this.#studies = studiesOf(content.data);
  }

  async read(): Promise<void> {
    for (const { reads, end } of await this.#library.soundLegsOf(NAME)) {
      this.#content.countAsReadByPlayer(reads);
      for (const [key, value] of JSON.parse(end) as [string, unknown][]) this.#studies.set(key, value);
    }
    this.#sizeWhenRead = this.#studies.size;
  }

  async keep(): Promise<void> {
    if (this.#studies.size === this.#sizeWhenRead) return;
    // JSON turns a number that isn't finite into null.
    const sound = [...this.#studies].filter(([, value]) => !JSON.stringify(value).includes("null"));
    await this.#library.keep(NAME, [{ reads: this.#content.playersReads, end: JSON.stringify(sound) }]);
  }
}
