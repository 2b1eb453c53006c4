import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";
import {
  builtInPlayers,
  type Player,
  type PlayerKind,
  type PlayerOptions,
  readPlayerOptions,
} from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { isModulePath } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { choosePlayer } from "../balancing/players.js";
import type { PlayerOptions as GivenOptions, RunnerOptions } from "../shell/options.js";

/** The player that `--player` or the game names, to be run on this thread, with its options checked. */
export async function loadPlayer(
  data: GameData,
  given: GivenOptions & Pick<RunnerOptions, "patience">,
): Promise<{ player: PlayerKind; options: PlayerOptions }> {
  const { player: name, playerOptions } = choosePlayer(data, given);
  try {
    const player = isModulePath(name) ? await importPlayer(name, given.patience ?? 5) : builtInPlayers[name]!;
    return { player, options: readPlayerOptions(player, playerOptions) };
  } catch (error) {
    throw new UsageError(
      `the player "${name}" can't be used: ${error instanceof Error ? error.message : error}`,
    );
  }
}

async function importPlayer(path: string, patience: number): Promise<PlayerKind> {
  const { href } = pathToFileURL(resolve(path));
  await requireLoadEnds(href, patience);
  const namespace = await import(href);
  const exported: Partial<PlayerKind> = namespace.default ?? namespace;
  if (typeof exported.create !== "function")
    throw new TypeError("its default export should be { name, create }");
  const create = exported.create.bind(exported);
  const inTime = timeLimit(patience);
  return {
    name: exported.name ?? path,
    options: exported.options ?? {},
    create(context): Player {
      const player = inTime(() => create(context));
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
