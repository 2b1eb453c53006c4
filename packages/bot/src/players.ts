import { classicPlayer } from "./classic/classic-player.js";
import { expertPlayer } from "./expert/expert-player.js";
import { novicePlayer } from "./novice/novice-player.js";
import type { PlayerKind } from "./player.js";

/** The players that `--player` knows by name. */
export const builtInPlayers: Readonly<Record<string, PlayerKind>> = {
  classic: classicPlayer,
  expert: expertPlayer,
  novice: novicePlayer,
};
