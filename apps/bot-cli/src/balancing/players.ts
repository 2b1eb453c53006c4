import { statSync } from "node:fs";
import { builtInPlayers } from "@amulets/bot";
import { type ContentSource, type GameData, loadContent } from "@amulets/content";
import { ContentError } from "@amulets/engine";
import { type Batch, checkPlayer, isModulePath, measuringPlayer } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { warn } from "@amulets/plumbing/terminal";
import { describePlace } from "@amulets/records";
import type { PlayerOptions } from "../shell/options.js";

type ChosenPlayer = Required<Pick<Batch, "player" | "playerOptions">>;

/** `--player`, or else the game's. `alsoGiven` are options that it will be given beside `--player-option`'s. */
export function choosePlayer(
  data: GameData,
  given: PlayerOptions,
  alsoGiven: ChosenPlayer["playerOptions"] = {},
): ChosenPlayer {
  const playerOptions = readOptions("--player-option", given.playerOption);
  const all = { ...playerOptions, ...alsoGiven };
  const player = measuringPlayer(data, { player: given.player, playerOptions: all });
  for (const options of [playerOptions, all]) requirePlayer({ player, playerOptions: options });
  const named = measuringPlayer(data);
  if (given.player === undefined && player !== named) {
    const keys = Object.keys(all).join(", ");
    warn(`note: the game names the ${named} player, but only ${player} takes ${keys}, so ${player} plays`);
  }
  return { player, playerOptions };
}

/** Refuses, at its line, a chosen goal whose player is neither built in nor the command's own. */
export function checkGoalPlayers(
  source: ContentSource,
  player: string,
  chosen: readonly string[] = [],
): void {
  const { partial, origins } = loadContent(source);
  const known = Object.keys(builtInPlayers);
  for (const { id, player: named = player } of partial.goals) {
    if (named === player || known.includes(named) || (chosen.length > 0 && !chosen.includes(id))) continue;
    const place = describePlace(origins.placeOf("goal", id, "player")!);
    throw new ContentError(
      `${place}: goal ${id} names the player "${named}", but the players are ${known.join(", ")}`,
    );
  }
}

export function readOptions(flag: string, words: readonly string[] = []): ChosenPlayer["playerOptions"] {
  return Object.fromEntries(
    words.map((given) => {
      const [, key, value] = /^\s*([^=\s]+)\s*=\s*(.*?)\s*$/.exec(given) ?? [];
      if (key === undefined || value === undefined) {
        throw new UsageError(`${flag} takes KEY=VALUE, such as drink_below=20, not "${given}"`);
      }
      return [key, value];
    }),
  );
}

/** A built-in player and its options are checked here; a module's, on the thread that loads it. */
export function requirePlayer({ player, playerOptions }: ChosenPlayer): void {
  if (!isModulePath(player)) checkPlayer({ player, playerOptions });
  else if (!statSync(player, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`there is no player's module "${player}"`);
  }
}
