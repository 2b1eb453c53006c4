import { builtInPlayers, optionsOf } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { ContentError } from "@amulets/engine";

export type GivenOptions = Readonly<Record<string, string>>;

/** Who plays. */
export interface PlayerChoice {
  /** The default is the one that the game names, or else `classic`. */
  readonly player?: string;
  /** As `--player-option` takes them. Each that is left out has the player's default. */
  readonly playerOptions?: GivenOptions;
}

const CLASSIC: string = "classic";

/**
 * The player that was asked for, or else the game's. Options that the game's player lacks and the classic one
 * has mean the classic one, so that a call keeps working when its game comes to name another.
 */
export function measuringPlayer(
  { game }: GameData,
  { player, playerOptions = {} }: PlayerChoice = {},
): string {
  if (player !== undefined) return player;
  const named: string = game?.player ?? CLASSIC;
  // Data that didn't come through the loader could name a module, which the thread runner would import.
  if (!Object.hasOwn(builtInPlayers, named)) {
    const known = Object.keys(builtInPlayers).join(", ");
    throw new ContentError(`the game names the player "${named}", but the players are ${known}`);
  }
  const takesThem = (name: string): boolean =>
    Object.keys(playerOptions).every((key) => optionsOf(builtInPlayers[name]!).has(key));
  return !takesThem(named) && takesThem(CLASSIC) ? CLASSIC : named;
}

/** In one order, however they were given. Undefined if there are none. */
export function sortedOptions(options: GivenOptions = {}): GivenOptions | undefined {
  const entries = Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** `drink_below=20 turn_limit=500`. */
export function optionsText(options?: GivenOptions): string {
  return Object.entries(sortedOptions(options) ?? {})
    .map(([key, value]) => `${key}=${value}`)
    .join(" ");
}

/** `the classic player (drink_below=20)`. */
export function playerText(player: string, options?: GivenOptions): string {
  const given = optionsText(options);
  return `the ${player} player${given && ` (${given})`}`;
}

export function isSamePlayer(one: PlayerChoice, other: PlayerChoice): boolean {
  return one.player === other.player && optionsText(one.playerOptions) === optionsText(other.playerOptions);
}
