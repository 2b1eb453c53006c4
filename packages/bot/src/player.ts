import type { GameData } from "@amulets/content";
import type { Action, GameEvent, GameView } from "@amulets/engine";
import type { SideDice } from "./side-dice.js";

/** What a player does next, and why. */
export interface Decision {
  readonly action: Action;
  /** Why, in a few words, for whoever watches the run: "drinks, badly hurt". */
  readonly reason: string;
  /** This action finishes the last decision. It isn't listed apart, and the turn limit waits for it. */
  readonly followsOn?: boolean;
}

/** Plays one run. It may remember whatever it likes. */
export interface Player {
  /** `events` are those of its last action. */
  decide(view: GameView, events: readonly GameEvent[]): Decision;
  /**
   * All that it takes down the stairs, as plain JSON. A player that has this is created anew at the foot of each
   * flight, with its `memories`, so a run that is picked up there goes on exactly as it would have.
   */
  memoriesForNextFloor?(): unknown;
}

/** A whole number that `--player-option` can set. */
export interface PlayerOption {
  readonly default: number;
  readonly least: number;
  readonly most: number;
  readonly help: string;
}

/** What a player is given as it is made. */
export interface PlayerContext<OptionName extends string = string> {
  /** The game's content, as anyone could read it in the data files. */
  readonly data: GameData;
  readonly options: Readonly<Record<OptionName, number>>;
  /** Chance for the player's own use. It is fixed by the run's seed, so a run can be played again. */
  readonly dice: SideDice;
  /** What `memoriesForNextFloor` gave on the floor above. */
  readonly memories?: unknown;
}

/** A way of playing. A player's module has one as its default export. */
export interface PlayerKind<OptionName extends string = string> {
  readonly name: string;
  readonly options?: Readonly<Record<OptionName, PlayerOption>>;
  /** Called once for each run, or for each floor if the player has `memoriesForNextFloor`. */
  create(context: PlayerContext<OptionName>): Player;
}
