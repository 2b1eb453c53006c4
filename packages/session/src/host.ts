import type { PlayerKind } from "@amulets/bot";
import type { GameData, SoundEvent } from "@amulets/content";
import type { Origin, RunStart } from "@amulets/engine";
import type { VisualEffect } from "@amulets/renderers";
import type { Command } from "./commands.js";

/** Named texts that outlive the session: files, or IndexedDB. A name is a relative path with `/`. */
export interface Store {
  /** Undefined if there is none. Any method may reject, and the session tells the player. */
  read(name: string): Promise<string | undefined>;
  /** Whole, or not at all. */
  write(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** What lies directly in a folder, or in `""`. Without it, only this run and the best past ones are found. */
  list?(folder: string): Promise<string[]>;
  /** Gives the function that unlocks, or undefined at once if another tab or process holds the lock. */
  lock(name: string): Promise<(() => void) | undefined>;
  /** Where a person would find a name, if anywhere: the path of its file. */
  locate?(name: string): string;
}

/** What a session needs from the program around it. What is optional and absent is not offered. */
export interface Host {
  now(): Date;
  /** From 1 to 2³² − 1. */
  randomSeed(): number;
  /** Calls back once, later. Gives the function that cancels it. */
  schedule(callback: () => void, milliseconds: number): () => void;
  /** Hands the player a file. May give where it went. */
  exportFile?(name: string, text: string): Promise<string | undefined>;
  /** Asks the player for a file, and gives its text. Without this, the session asks for a path to `readFile`. */
  pickFile?(): Promise<string | undefined>;
  readFile?(path: string): Promise<string>;
  /** The link or the command that starts this run. */
  linkTo?(start: RunStart): string;
  copyText?(text: string): Promise<void>;
  toggleFullScreen?(): void;
  /** Leaves the game. The save has been written. */
  quit?(): void;
  /** It draws tiles, shakes and plays sounds, so those options are offered. */
  readonly isGraphical?: boolean;
}

/** For an app whose player chooses among mods. With it, each save and replay is opened under its own. */
export interface Modding {
  /** Is awaited before `load` is asked for other mods than the session's own, so that an app may fetch what that takes only then. */
  prepare?(): Promise<void>;
  /** In the order that they are laid, after any mods that are always on. */
  readonly offered: readonly string[];
  /** The content with these of them, unless it has mistakes. It is asked often, so keep what it gives. */
  load(chosen: readonly string[]): GameData | undefined;
  /** Closes the session, opens one with these of them, and sends that one the command. */
  restart(chosen: readonly string[], command: Command): void;
}

/** What `openSession` is given. */
export interface SessionSetup {
  readonly data: GameData;
  readonly store: Store;
  readonly host: Host;
  /** Saves and scores are kept apart by the game's name and its list of mods. */
  readonly game: string;
  /** The names of the mods that are in `data`, in order. The default is none. */
  readonly mods?: readonly string[];
  /** What screens and exported files call them. By default, the last part of each, if it is a path. */
  readonly origin?: Origin | undefined;
  /** Without it, a run or a file of other mods is only named, and can't be switched to. */
  readonly modding?: Modding | undefined;
  /** Another edition of the game, under any mods, that has these rules. A replay that fits nothing here plays on it. */
  readonly findEdition?: ((rulesHash: string) => Promise<GameData | undefined>) | undefined;
  /** The bots that can be watched, by name. Each is loaded when it is first chosen. */
  readonly players?: Readonly<Record<string, () => Promise<PlayerKind>>>;
  /** There is no title: leaving a run or the watch screen calls `host.quit`. */
  readonly skipsTitle?: boolean;
  /** Help, options and the like are imported when one is first asked for, which then opens a moment later. */
  readonly defersSidePages?: boolean;
}

/** What to play, once, along with a change of state. */
export interface Cues {
  readonly effects: readonly VisualEffect[];
  /** Empty while the sound is off. */
  readonly sounds: readonly SoundEvent[];
}
