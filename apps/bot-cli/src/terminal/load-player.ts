import { builtInPlayers, type PlayerKind, type PlayerOptions, readPlayerOptions } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { isModulePath } from "@amulets/lab";
import { importTimedPlayer } from "@amulets/lab/node";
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
    const player = isModulePath(name)
      ? await importTimedPlayer(name, given.patience ?? 5)
      : builtInPlayers[name]!;
    return { player, options: readPlayerOptions(player, playerOptions) };
  } catch (error) {
    throw new UsageError(
      `the player "${name}" can't be used: ${error instanceof Error ? error.message : error}`,
    );
  }
}
