import type { Batch, RunRecord } from "../batch/batch.js";
import type { PackedError } from "../batch/errors.js";

/** One run: a batch that the thread has been sent, and a place in its order. */
export interface Task {
  readonly batchId: number;
  readonly index: number;
}

export type Request =
  | { readonly type: "open"; readonly batchId: number; readonly batch: Batch }
  | ({ readonly type: "play" } & Task)
  | { readonly type: "close"; readonly batchId: number };

/** A thread answers each `play` once, in the order asked. */
export type Reply = { readonly record: RunRecord } | { readonly error: PackedError };

/** A thread ended unasked. `during` says where its run stood, if the player was to blame. */
export interface Loss {
  readonly cause: string;
  readonly during?: { readonly floor: number; readonly turn: number };
}

export interface ThreadListener {
  onReply(reply: Reply): void;
  onLoss(loss: Loss): void;
}

/** What the pool needs of a worker thread or a Web Worker. */
export interface Thread {
  send(request: Request): void;
  /** Ends it at once. Its listener hears nothing more. */
  stop(): void;
}
