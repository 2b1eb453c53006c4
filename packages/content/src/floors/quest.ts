import type { GameIdentity } from "../identity/game.js";
import type { Rules } from "../rules/rules.js";

/** The keys of `[game]` that change play. */
export const questFields = {};

/** Whether a game can't do without a vaults.txt. */
export function needsVaults(_rules: Rules, _game: GameIdentity | undefined): boolean {
  return true;
}
