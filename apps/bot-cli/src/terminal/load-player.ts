import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { builtInPlayers, type PlayerKind, type PlayerOptions, readPlayerOptions } from "@amulets/bot";
import { isModulePath } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { choosePlayer } from "../shell/batches.js";
import type { PlayerOptions as GivenOptions } from "../shell/options.js";

/** The player that `--player` names, to be run on this thread, with its options checked. */
export async function loadPlayer(
  given: GivenOptions,
): Promise<{ player: PlayerKind; options: PlayerOptions }> {
  const { player: name, playerOptions } = choosePlayer(given);
  try {
    const player = isModulePath(name) ? await importPlayer(name) : builtInPlayers[name]!;
    return { player, options: readPlayerOptions(player, playerOptions) };
  } catch (error) {
    throw new UsageError(
      `the player "${name}" can't be used: ${error instanceof Error ? error.message : error}`,
    );
  }
}

async function importPlayer(path: string): Promise<PlayerKind> {
  const namespace = await import(pathToFileURL(resolve(path)).href);
  const exported: Partial<PlayerKind> = namespace.default ?? namespace;
  if (typeof exported.create !== "function")
    throw new TypeError("its default export should be { name, create }");
  return {
    name: exported.name ?? path,
    options: exported.options ?? {},
    create: exported.create.bind(exported),
  };
}
