import { type Batch, countRuns, type RunRecord } from "../batch/batch.js";

/** How far play may run ahead of the reader. It bounds memory when one run, or the reader, is slow. */
const MOST_UNREAD: number = 512;

/** A batch being played out of order and read in order. */
export class OpenStream {
  readonly batch: Batch;
  private readonly end: number;
  private readonly unread: Map<number, RunRecord | Error> = new Map();
  private readonly returned: number[] = [];
  private nextToPlay: number;
  private nextToRead: number;
  private isEnded: boolean = false;
  private wakeReader: (() => void) | undefined;

  constructor(batch: Batch) {
    this.batch = batch;
    this.end = countRuns(batch);
    this.nextToPlay = batch.skip ?? 0;
    this.nextToRead = this.nextToPlay;
  }

  /** How many runs are in play or waiting to be read. */
  get lead(): number {
    return this.nextToPlay - this.nextToRead;
  }

  get readCount(): number {
    return this.nextToRead - (this.batch.skip ?? 0);
  }

  get isOver(): boolean {
    return this.isEnded || this.nextToRead >= this.end;
  }

  get hasWork(): boolean {
    return this.returned.length > 0 || (this.nextToPlay < this.end && this.lead < MOST_UNREAD);
  }

  /** The next run to play, when it has work. */
  take(): number {
    return this.returned.shift() ?? this.nextToPlay++;
  }

  /** Takes back a run that a lost thread never started. */
  giveBack(index: number): void {
    this.returned.push(index);
  }

  /** An error waits its turn like a record, so what comes before it doesn't depend on the threads. */
  settle(index: number, outcome: RunRecord | Error): void {
    this.unread.set(index, outcome);
    if (index === this.nextToRead) this.wakeReader?.();
  }

  endEarly(): void {
    this.isEnded = true;
    this.wakeReader?.();
  }

  /** The next record, or undefined at the end. */
  async read(): Promise<RunRecord | undefined> {
    while (!this.isOver) {
      const outcome = this.unread.get(this.nextToRead);
      if (outcome instanceof Error) throw outcome;
      if (outcome !== undefined) {
        this.unread.delete(this.nextToRead++);
        return outcome;
      }
      await new Promise<void>((resolve) => {
        this.wakeReader = resolve;
      });
    }
    return undefined;
  }
}
