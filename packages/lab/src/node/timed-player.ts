import { createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
import type { Player, PlayerKind } from "@amulets/bot";
import { playerIn, urlOfModule } from "./player-module.js";

/** @internal A player's module on this very thread, stopped if it thinks for longer than `patience` seconds. */
export async function importTimedPlayer(path: string, patience: number): Promise<PlayerKind> {
  const href = urlOfModule(path);
  await requireLoadEnds(href, patience);
  const kind = playerIn(await import(href), path);
  if (kind === undefined) throw new TypeError("its default export should be { name, create }");
  const inTime = timeLimit(patience);
  return {
    ...kind,
    create(context): Player {
      const player = inTime(() => kind.create(context));
      return { decide: (view, events) => inTime(() => player.decide(view, events)) };
    },
  };
}

/** An import can't be stopped on this thread, so it is tried on another first. */
function requireLoadEnds(href: string, patience: number): Promise<void> {
  const script = `import(${JSON.stringify(href)}).catch(() => {}).then(() => require("node:worker_threads").parentPort.postMessage(0))`;
  const trial = new Worker(script, { eval: true, stdout: true, stderr: true });
  return new Promise<void>((resolve, reject) => {
    trial.once("online", () => setTimeout(() => reject(neverReturned(patience)), patience * 1000).unref());
    trial.once("message", resolve).on("error", reject);
    trial.once("exit", () => reject(new Error("it ended before it had loaded")));
  }).finally(() => void trial.terminate());
}

/** A script's timeout is the one thing that can stop code on its own thread. */
function timeLimit(patience: number): <Result>(call: () => Result) => Result {
  const script = new Script("call()");
  const context = createContext();
  return (call) => {
    try {
      return script.runInContext(Object.assign(context, { call }), {
        timeout: patience * 1000,
        displayErrors: false,
      });
    } catch (error) {
      const isLate = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw isLate ? neverReturned(patience) : error;
    }
  };
}

function neverReturned(patience: number): Error {
  return new Error(`it never returned, and was stopped after ${patience} s`);
}
