import { type Batch, type PlayOptions, type Runner, type RunRecord, runAt } from "../batch/batch.js";
import { CallError, unpackError } from "../batch/errors.js";
import type { Loss, Reply, Task, Thread, ThreadListener } from "./messages.js";
import { OpenStream } from "./open-stream.js";

/** One run in play and one waiting, so that a thread never idles while its reply is read. */
const TASKS_PER_THREAD: number = 2;
/**
 * The oldest stream is kept this far ahead for each thread, so that the others find its runs in the cache. It gains
 * that lead a run at a time, or the first results would wait for it.
 */
const HEAD_START_PER_THREAD: number = TASKS_PER_THREAD;
/** Each stopped run costs a wait, so a player that is stopped this often in a row ends its batch. */
const MOST_STOPPED_IN_A_ROW: number = 4;

interface Member {
  readonly thread: Thread;
  readonly tasks: Task[];
  readonly batchIds: Set<number>;
}

/** A runner over threads of any kind. It starts them as work arrives, and replaces any that is lost. */
export class Pool implements Runner {
  private readonly size: number;
  private readonly startThread: (listener: ThreadListener) => Thread;
  private readonly sizeNow: () => number;
  private readonly members: Set<Member> = new Set();
  private readonly streams: Map<number, OpenStream> = new Map();
  private lastBatchId: number = 0;

  constructor(
    size: number,
    startThread: (listener: ThreadListener) => Thread,
    sizeNow: () => number = () => size,
  ) {
    if (!Number.isInteger(size) || size < 1)
      throw new CallError(`a runner needs 1 or more threads, not ${size}`);
    this.size = size;
    this.startThread = startThread;
    this.sizeNow = sizeNow;
  }

  async *play(batch: Batch, { signal }: PlayOptions = {}): AsyncGenerator<RunRecord> {
    if (signal?.aborted) return;
    const batchId = ++this.lastBatchId;
    const stream = new OpenStream(batch);
    const endEarly = (): void => stream.endEarly();
    this.streams.set(batchId, stream);
    signal?.addEventListener("abort", endEarly);
    try {
      // Streams that are opened together share the threads from the first run.
      await undefined;
      let stoppedInARow = 0;
      for (;;) {
        this.handOut();
        const record = await stream.read();
        if (record === undefined) return;
        yield record;
        stoppedInARow = record.stopped ? stoppedInARow + 1 : 0;
        if (stoppedInARow === MOST_STOPPED_IN_A_ROW && !stream.isOver) {
          throw new CallError(
            `gave up at seed ${record.seed} after ${stoppedInARow} runs in a row were stopped: ${record.cause}`,
          );
        }
      }
    } finally {
      signal?.removeEventListener("abort", endEarly);
      this.streams.delete(batchId);
      for (const { thread, batchIds } of this.members) {
        if (batchIds.delete(batchId)) thread.send({ type: "close", batchId });
      }
    }
  }

  async close(): Promise<void> {
    for (const stream of this.streams.values()) stream.endEarly();
    this.streams.clear();
    for (const { thread } of this.members) thread.stop();
    this.members.clear();
  }

  /** Gives the idlest thread a run of the stream that is least ahead of its reader, so streams keep in step. */
  private handOut(): void {
    const size = Math.max(1, Math.min(this.size, this.sizeNow()));
    for (;;) {
      const [idlest] = [...this.members].slice(0, size).sort((a, b) => a.tasks.length - b.tasks.length);
      const wantsThread = this.members.size < size && idlest?.tasks.length !== 0;
      if (!wantsThread && idlest!.tasks.length >= TASKS_PER_THREAD) return;
      const [oldest] = this.streams.values();
      const leadOf = (stream: OpenStream): number =>
        stream.lead - (stream === oldest ? Math.min(stream.readCount, HEAD_START_PER_THREAD * this.size) : 0);
      const [neediest] = [...this.streams]
        .filter(([, stream]) => stream.hasWork)
        .sort(([, a], [, b]) => leadOf(a) - leadOf(b));
      if (neediest === undefined) return;
      const [batchId, stream] = neediest;
      this.assign(wantsThread ? this.addMember() : idlest!, { batchId, index: stream.take() }, stream.batch);
    }
  }

  private assign({ thread, tasks, batchIds }: Member, task: Task, batch: Batch): void {
    if (!batchIds.has(task.batchId)) thread.send({ type: "open", batchId: task.batchId, batch });
    batchIds.add(task.batchId);
    tasks.push(task);
    thread.send({ type: "play", ...task });
  }

  private addMember(): Member {
    const member: Member = {
      thread: this.startThread({
        onReply: (reply) => this.onReply(member, reply),
        onLoss: (loss) => this.onLoss(member, loss),
      }),
      tasks: [],
      batchIds: new Set(),
    };
    this.members.add(member);
    return member;
  }

  private onReply(member: Member, reply: Reply): void {
    const { batchId, index } = member.tasks.shift()!;
    this.streams.get(batchId)?.settle(index, "record" in reply ? reply.record : unpackError(reply.error));
    this.handOut();
  }

  private onLoss(member: Member, loss: Loss): void {
    this.members.delete(member);
    member.tasks.forEach(({ batchId, index }, place) => {
      const stream = this.streams.get(batchId);
      if (place === 0) stream?.settle(index, outcomeOfLoss(stream.batch, index, loss));
      else stream?.giveBack(index);
    });
    this.handOut();
  }
}

function outcomeOfLoss(batch: Batch, index: number, { cause, during }: Loss): RunRecord | Error {
  const { seed, classId } = runAt(batch, index);
  if (during === undefined) return new CallError(`${cause} (seed ${seed}, ${classId})`);
  const { floor, turn: turns } = during;
  return { class: classId, seed, ending: "stuck", floor, turns, cause, amuletsLeft: [], stopped: true };
}
