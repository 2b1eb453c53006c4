import { expect, it } from "vitest";
import { type Batch, playAll } from "../batch/batch.js";
import { createWebRunner, serveWebWorker } from "./index.js";

const batch = { player: "nobody", seeds: { first: 1, count: 3 }, classes: ["a"] } as unknown as Batch;

/** A worker that runs `script` on this thread, behind a real message channel. */
function workerOf(script: (scope: MessagePort, worker: MessagePort) => void) {
  const { port1, port2 } = new MessageChannel();
  script(port2, port1);
  return Object.assign(port1, { terminate: () => port1.close() });
}

it("passes on what a worker refuses", async () => {
  const runner = createWebRunner({ jobs: 2, startWorker: () => workerOf(serveWebWorker) });
  await expect(playAll(runner, batch)).rejects.toThrow('there is no player "nobody"');
  await runner.close();
});

it.each([
  [{}, "a worker couldn't be loaded"],
  [{ message: "out of memory" }, "a worker failed: out of memory"],
])("ends the batch when a worker is lost: %#", async (details, message) => {
  const startWorker = () =>
    workerOf((scope, worker) => {
      scope.onmessage = () => worker.dispatchEvent(Object.assign(new Event("error"), details));
    });
  const runner = createWebRunner({ jobs: 1, startWorker });
  await expect(playAll(runner, batch)).rejects.toThrow(message);
  await runner.close();
});
