import fc from "fast-check";
import { expect, it } from "vitest";
import { type Batch, playAll, runAt } from "../batch/batch.js";
import { Pool } from "./pool.js";

const batchOf = (count: number, more = {}) =>
  ({ player: "classic", seeds: { first: 10, count }, classes: ["a", "b"], ...more }) as Batch;
const labels = (records) => records.map((record) => `${record.seed}${record.class}`);

/** Threads that take the given numbers of ticks over their runs, and die on the runs that `fate` picks. */
function fakeThreads({ delays = [0], fate = (_label: string): unknown => undefined } = {}) {
  const log = { started: 0, played: [] as string[] };
  const start = (listener) => {
    log.started++;
    const batches = new Map();
    let isAlive = true;
    let work = Promise.resolve();
    const handle = async (request) => {
      if (request.type === "open") batches.set(request.batchId, request.batch);
      if (request.type !== "play" || !isAlive) return;
      const { seed, classId } = runAt(batches.get(request.batchId), request.index);
      const label = `${seed}${classId}`;
      for (let ticks = delays[log.played.push(label) % delays.length]; ticks > 0; ticks--) await null;
      const outcome = fate(label);
      if (!isAlive) return;
      isAlive = outcome !== "hang";
      if (outcome === "hang") listener.onLoss({ cause: "hung", during: { floor: 2, turn: 9 } });
      else listener.onReply(outcome ? { error: outcome } : { record: { seed, class: classId } });
    };
    return {
      send(request) {
        work = work.then(() => handle(request));
      },
      stop() {
        isAlive = false;
      },
    };
  };
  return { start, log };
}

it("gives each run once and in order, however the threads race or hang", async () => {
  const delaysOf = fc.array(fc.nat(40), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 5 }), delaysOf, fc.nat(6), async (size, delays, skip) => {
      const { start, log } = fakeThreads({ delays, fate: (label) => label === "13a" && "hang" });
      const records = await playAll(new Pool(size, start), batchOf(5, { skip }));
      const wanted = ["10a", "10b", "11a", "11b", "12a", "12b", "13a", "13b", "14a", "14b"].slice(skip);
      expect(labels(records)).toEqual(wanted);
      expect(log.played.toSorted()).toEqual(wanted);
      expect(records.at(-4)).toMatchObject({ ending: "stuck", stopped: true, floor: 2, turns: 9 });
    }),
  );
});

it("keeps its threads for the next batch, and starts no more than it needs", async () => {
  const { start, log } = fakeThreads();
  const pool = new Pool(8, start);
  await playAll(pool, batchOf(1));
  await playAll(pool, batchOf(1));
  expect(log.started).toBe(2);
});

it("plays two open batches in step", async () => {
  const { start, log } = fakeThreads({ delays: [20] });
  const pool = new Pool(2, start);
  const streams = [pool.play(batchOf(900)), pool.play(batchOf(900, { classes: ["x", "y"] }))];
  for (let round = 0; round < 10; round++) for (const stream of streams) await stream.next();
  expect(log.played.length).toBeLessThan(40);
  await pool.close();
});

it("gives batches that open together their first runs first", async () => {
  const { start, log } = fakeThreads({ delays: [20] });
  const pool = new Pool(2, start);
  const streams = [pool.play(batchOf(900)), pool.play(batchOf(900, { classes: ["x", "y"] }))];
  await Promise.all(streams.map((stream) => stream.next()));
  expect(log.played.slice(0, 2).sort()).toEqual(["10a", "10x"]);
  await pool.close();
});

it("rests the threads that aren't wanted just now, and never all of them", async () => {
  const sent: number[] = [];
  const { start } = fakeThreads({ delays: [20] });
  let wanted = 2;
  const counting = (listener) => {
    const [thread, place] = [start(listener), sent.push(0) - 1];
    const send = (request) => {
      if (request.type === "play") sent[place]++;
      thread.send(request);
    };
    return { ...thread, send };
  };
  const pool = new Pool(2, counting, () => wanted);
  const runsOfEach = async (jobs: number) => {
    wanted = jobs;
    sent.fill(0);
    await playAll(pool, batchOf(10));
    return [...sent];
  };
  expect(await runsOfEach(2)).toEqual([10, 10]);
  expect(await runsOfEach(0)).toEqual([20, 0]);
  expect(await runsOfEach(9)).toEqual([10, 10]);
});

it("stops playing while its reader doesn't read", async () => {
  const { start, log } = fakeThreads();
  await new Pool(2, start).play(batchOf(5000)).next();
  await new Promise((resolve) => setTimeout(resolve));
  expect(log.played).toHaveLength(513);
});

it("gives the runs before a failure, and then the failure", async () => {
  const failure = { name: "ContentError", message: "no floor" };
  const { start } = fakeThreads({ delays: [0, 50, 0], fate: (label) => label === "11a" && failure });
  const stream = new Pool(3, start).play(batchOf(4));
  expect(labels([(await stream.next()).value, (await stream.next()).value])).toEqual(["10a", "10b"]);
  await expect(stream.next()).rejects.toMatchObject(failure);
});

it("gives up on a player that always hangs", async () => {
  const { start } = fakeThreads({ fate: () => "hang" });
  await expect(playAll(new Pool(2, start), batchOf(100))).rejects.toThrow("gave up at seed 11 after 4 runs");
});

it("ends a stream that is aborted while it waits", async () => {
  const stop = new AbortController();
  const silent = new Pool(1, () => ({ send() {}, stop() {} }));
  const playing = playAll(silent, batchOf(3), { signal: stop.signal });
  stop.abort();
  expect(await playing).toEqual([]);
});
