import { messageOf } from "../describe/lines.js";

/** Runs one write at a time. Requests that come meanwhile are served together, by one more write. */
export class Writer {
  /** Why the latest write failed, if it did. */
  fault: string | undefined;
  readonly #onFaultChange: () => void;
  #next: (() => Promise<void>) | undefined;
  #working: Promise<void> | undefined;

  constructor(onFaultChange: () => void) {
    this.#onFaultChange = onFaultChange;
  }

  request(write: () => Promise<void>): void {
    this.#next = write;
    this.#working ??= Promise.resolve().then(() => this.#work());
  }

  /** Resolves when nothing is left to write. It never rejects. */
  async settled(): Promise<void> {
    while (this.#working !== undefined) await this.#working;
  }

  async #work(): Promise<void> {
    const before = this.fault;
    for (let write = this.#next; write !== undefined; write = this.#next) {
      this.#next = undefined;
      try {
        await write();
        this.fault = undefined;
      } catch (error) {
        this.fault = messageOf(error);
      }
    }
    this.#working = undefined;
    if (this.fault !== before) this.#onFaultChange();
  }
}
