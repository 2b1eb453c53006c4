import type { PlayerKind } from "@amulets/bot";
import type { Batch } from "../batch/batch.js";
import { packError } from "../batch/errors.js";
import { builtInPlayer, type PlayAt, prepareBatch } from "../batch/prepare.js";
import type { RunStore } from "../cache/run-store.js";
import type { Reply, Request } from "./messages.js";

interface OpenBatch {
  readonly batch: Batch;
  playAt?: PlayAt;
}

/** The thread's side of a pool. Give each request that arrives to the function that it returns. */
export function servePool(
  reply: (reply: Reply) => void,
  store: RunStore | undefined,
  findPlayer: (name: string) => PlayerKind | Promise<PlayerKind> = builtInPlayer,
): (request: Request) => void {
  const batches = new Map<number, OpenBatch>();
  let earlierWork = Promise.resolve();

  async function answer(request: Request): Promise<void> {
    if (request.type === "open") batches.set(request.batchId, { batch: request.batch });
    else if (request.type === "close") batches.delete(request.batchId);
    else {
      const open = batches.get(request.batchId)!;
      open.playAt ??= prepareBatch(open.batch, await findPlayer(open.batch.player), store);
      reply({ record: await open.playAt(request.index) });
    }
  }

  return (request) => {
    earlierWork = earlierWork
      .then(() => answer(request))
      .catch((error) => reply({ error: packError(error) }));
  };
}
