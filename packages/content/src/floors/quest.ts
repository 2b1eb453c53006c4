import { choice, optional, reference, wholeNumber } from "@amulets/records";
import type { GameIdentity } from "../identity/game.js";
import type { Rules } from "../rules/rules.js";
import { switchField } from "./fields.js";

/** The keys of `[game]` that change play. */
export const questFields = {
  win: optional(
    choice(
      {
        amulets: "Taking every Amulet.",
        escape:
          "Climbing out of floor 1 with every Amulet, and with win_depth and win_monster done if they are given.",
        depth: "Reaching win_depth.",
        slay: "The death of a win_monster.",
      },
      { help: "How it is won. Without it, amulets." },
    ),
  ),
  winDepth: optional(wholeNumber({ min: 2, max: 100, help: "The floor to reach. Without it, the last." })),
  winMonster: optional(reference("monster", { help: "The monster to slay." })),
  amuletsLie: optional(
    choice(
      {
        in_vaults: "Each in an Amulet's vault.",
        loose: "In such a vault if the floor has one, and otherwise in any room.",
        until_taken: "The same; and one that was left behind lies on each deeper floor too.",
      },
      { help: "Where the Amulets are. Without it, in_vaults. Otherwise the game needs no vaults.txt." },
    ),
  ),
  climbs: optional(
    choice(
      { always: "At any time.", with_amulets: "Only with every Amulet." },
      { help: "When stairs up can be taken. Without it, always." },
    ),
  ),
  keepsFloors: switchField("A floor is found again as it was left. Otherwise it is made anew."),
};

/** What wins a game: all of these that it has. */
export interface Quest {
  readonly win: NonNullable<GameIdentity["win"]>;
  /** How many must be held. */
  readonly amulets: number;
  /** The floor to reach. */
  readonly depth: number | undefined;
  /** The id of the monster to slay. */
  readonly monster: string | undefined;
}

/** @internal Takes a `GameData` or a `Behavior`. */
export function questOf({
  rules,
  game,
}: {
  readonly rules: Rules;
  readonly game?: GameIdentity | undefined;
}): Quest {
  const win = game?.win ?? "amulets";
  const isEscape = win === "escape";
  return {
    win,
    amulets: isEscape || win === "amulets" ? rules.amuletFloors.length : 0,
    depth: win === "depth" ? (game?.winDepth ?? rules.lastFloor) : isEscape ? game?.winDepth : undefined,
    monster: isEscape || win === "slay" ? game?.winMonster : undefined,
  };
}

/** Whether a game can't do without a vaults.txt. */
export function needsVaults(rules: Rules, game: GameIdentity | undefined): boolean {
  return rules.amuletFloors.length > 0 && (game?.amuletsLie ?? "in_vaults") === "in_vaults";
}
