import { parentPort, workerData } from "node:worker_threads";
import type { Player, PlayerKind } from "@amulets/bot";
import { CallError } from "../batch/errors.js";
import { builtInPlayer, isModulePath } from "../batch/prepare.js";
import { servePool } from "../pool/serve.js";
import { type CacheOptions, DiskStore } from "./disk-store.js";
import { playerIn, urlOfModule } from "./player-module.js";
import { PHASE, VITAL, type Vitals } from "./vitals.js";

/** What a thread is started with. */
export interface ThreadData {
  readonly vitals: Vitals;
  readonly cache: CacheOptions | undefined;
}

/** Makes this worker thread serve the thread runner that started it. */
export function serveThread(): void {
  const port = parentPort;
  if (port === null) throw new Error("serveThread must be called on a thread that a thread runner started.");
  const { vitals, cache }: ThreadData = workerData;
  // A promise that a player left behind in one run must not end another.
  process.on("unhandledRejection", () => {});
  const serve = servePool(
    (reply) => port.postMessage(reply),
    cache && new DiskStore(cache),
    (name) => (isModulePath(name) ? loadPlayer(name, vitals) : builtInPlayer(name)),
  );
  port.on("message", serve);
}

async function loadPlayer(path: string, vitals: Vitals): Promise<PlayerKind> {
  let kind: PlayerKind | undefined;
  enter(vitals, PHASE.loading);
  try {
    kind = playerIn(await import(urlOfModule(path)), path);
  } catch (error) {
    throw new CallError(`can't load the player ${path}: ${error}`);
  } finally {
    enter(vitals, PHASE.outside);
  }
  if (kind === undefined) {
    throw new CallError(
      `${path} isn't a player: it must "export default { name, create() { return { decide } } }"`,
    );
  }
  return watched(kind, vitals);
}

/** The same player, leaving a trace of each call by which another thread can tell that it hangs, and where. */
function watched(kind: PlayerKind, vitals: Vitals): PlayerKind {
  function call<Result>(floor: number, turn: number, playersCode: () => Result): Result {
    Atomics.store(vitals, VITAL.floor, floor);
    Atomics.store(vitals, VITAL.turn, turn);
    enter(vitals, PHASE.playing);
    try {
      return playersCode();
    } finally {
      enter(vitals, PHASE.outside);
    }
  }
  return {
    ...kind,
    create(context): Player {
      freezeDeep(context.data);
      const player = call(1, 0, () => kind.create(context));
      return { decide: (view, events) => call(view.depth, view.turn, () => player.decide(view, events)) };
    },
  };
}

function enter(vitals: Vitals, phase: number): void {
  Atomics.add(vitals, VITAL.calls, 1);
  Atomics.store(vitals, VITAL.phase, phase);
}

/** A player that changed the content would change later runs, and which ones would depend on the threads. */
function freezeDeep(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freezeDeep);
}
