import type { Cell, GameView } from "@amulets/engine";
import type { Badge, LogLine, Message, Rebindings, Scene, Sprite, Tone } from "@amulets/renderers";
import type { Command } from "./commands.js";

/** All that is on the screen. Every string is plain text. A new object stands for each change. */
export interface SessionState {
  /** The run being played or watched. */
  readonly play: PlayState | undefined;
  /** The menu or page that is open: over the run if there is one. At least one of the two is there. */
  readonly page: Page | undefined;
  /** A failure to store the run, which stands until storing works again. */
  readonly alert: { readonly text: string; readonly button: Button | undefined } | undefined;
  readonly options: Options;
}

/** The player's settings, which outlast a run. */
export interface Options {
  readonly tiles: boolean;
  readonly sound: boolean;
  /** From 0 to 100, in tens. */
  readonly volume: number;
  readonly shake: boolean;
  /** Explore picks up what it finds. */
  readonly fetchLoot: boolean;
  readonly hints: boolean;
  readonly keys: Rebindings;
}

/** A command that an app can offer beside the map. */
export interface Button {
  /** Stable, for choosing an icon: an intent or a watch control. */
  readonly id: string;
  readonly label: string;
  /** As it is shown. */
  readonly key: string | undefined;
  readonly command: Command;
  readonly disabled?: boolean;
}

/** The run on the screen, and all that is shown around it. */
export interface PlayState {
  /** `busy` is resting, travelling or exploring. `direction` waits to be told which door to close. */
  readonly mode: "play" | "look" | "aim" | "direction" | "busy" | "watch";
  readonly view: GameView;
  readonly scene: Scene;
  readonly status: Status;
  /** Those in sight: the enemies, nearest first, and then the allies. */
  readonly monsters: readonly MonsterLine[];
  /** What is under the cursor, the topmost first. */
  readonly look: readonly Description[] | undefined;
  /** Oldest first. */
  readonly log: readonly LogLine[];
  /** What the game is waiting for. */
  readonly prompt: string | undefined;
  /** Advice for a first run, or on something that is met for the first time. Each is given once. */
  readonly hint: string | undefined;
  /** What can be done now, the most useful first. With the map, they are enough to play by touch alone. */
  readonly buttons: readonly Button[];
  /** The same for a finger. While the hero acts, each keeps its place, and is disabled when it doesn't apply. */
  readonly pad: readonly Button[];
  /** It is the saved run, which `continue` would go on with. */
  readonly isSaved: boolean;
  readonly watch: WatchState | undefined;
}

/** The hero's panel. */
export interface Status {
  readonly className: string;
  readonly sprite: Sprite;
  readonly depth: number;
  /** If the game names it. */
  readonly floorName?: string | undefined;
  /** Or, in a game that is won by climbing out, the deepest that needs reaching. */
  readonly lastFloor: number;
  readonly health: number;
  readonly maxHealth: number;
  /** "3–8" */
  readonly damage: string;
  readonly defense: number;
  readonly gold: number;
  readonly amulets: number;
  /** 0 in a game that is won without them. */
  readonly amuletsToWin: number;
  /** What the game calls them, for short. */
  readonly prizeLabel?: string;
  /** Only in a game with levels. */
  readonly experience?: Experience | undefined;
  readonly turn: number;
  readonly seed: number;
  readonly mods: readonly string[];
  /** While the hero has a spell: "ready", "in 4 turns". */
  readonly spell: string | undefined;
  /** "Frost bolt" */
  readonly spellName?: string | undefined;
  /** `readiness` is worded as `spell` is. */
  readonly abilities?: readonly { readonly name: string; readonly readiness: string }[];
  /** Those that the game says are `shown`. */
  readonly stats?: readonly ShownStat[];
  readonly conditions: readonly Condition[];
  /** The terrain and fields underfoot, and the tide's clock. */
  readonly surroundings?: readonly Message[];
  /** What is in use. */
  readonly equipment: readonly { readonly slot: string; readonly name: string; readonly sprite: Sprite }[];
  /** Why this run won't be scored. */
  readonly unscored: string | undefined;
}

/** A status and the turns that it has left: "Poisoned 4". */
export interface Condition extends Message {
  readonly badge?: Badge;
}

/** The hero's level, in a game that has levels. */
export interface Experience {
  readonly level: number;
  readonly title: string | undefined;
  /** With what the next level needs, if there is one: "14/20". */
  readonly xp: string;
}

/** One of the stats that the game says are `shown`. */
export interface ShownStat {
  readonly id: string;
  readonly name: string;
  readonly value: number;
}

/** A monster's entry in the list beside the map. */
export interface MonsterLine {
  readonly id: number;
  readonly cell: Cell;
  readonly name: string;
  readonly sprite: Sprite;
  readonly health: number;
  readonly maxHealth: number;
  /** "asleep", "fleeing" */
  readonly mood: string | undefined;
  readonly conditions?: readonly Condition[];
  /** The hero's blows that it takes to kill: "2–3 hits", "1 hit", "can't be hurt". */
  readonly hitsNeeded: string;
  /** What its worst attack takes off the hero, after defence: "2–5". Undefined if it has none. */
  readonly damage: string | undefined;
  /** It could kill before the hero acts again. */
  readonly isDeadly: boolean;
  /** It is on the hero's side, so its odds don't matter. */
  readonly isAlly?: boolean;
}

/** What looking tells of one thing. */
export interface Description {
  readonly title: string;
  readonly sprite: Sprite | undefined;
  readonly lines: readonly Message[];
}

/** Where a watched run stands on its timeline. */
export interface WatchState {
  /** "classic plays seed 42" */
  readonly title: string;
  /** How many actions have been played. */
  readonly position: number;
  /** Of the whole run. It grows for a moment while a bot is played ahead. */
  readonly length: number;
  readonly isPlaying: boolean;
  /** In actions a second. */
  readonly speed: number;
  /** The last few, oldest first. A replay has no reasons, so it gives the actions in words. */
  readonly decisions: readonly {
    readonly position: number;
    readonly turn: number;
    readonly reason: string;
  }[];
  /** The position at which each floor is reached. */
  readonly floors: readonly { readonly depth: number; readonly position: number }[];
  /** How the run ended, once it has been watched that far. */
  readonly outcome: string | undefined;
}

/** Which page is open. */
export type PageId =
  | "title"
  | "classes"
  | "seed"
  | "watch"
  | "pack"
  | "item"
  | "abilities"
  | "question"
  | "menu"
  | "options"
  | "keys"
  | "press_key"
  | "help"
  | "messages"
  | "known"
  | "journal"
  | "scores"
  | "morgue"
  | "death"
  | "victory"
  | "file"
  | "notice";

/** Every screen but the map has this one shape: a title, things to read, and things to choose. */
export interface Page {
  readonly id: PageId;
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly sections: readonly Section[];
  /** A line to type in. Enter takes the focused choice. */
  readonly field?: { readonly label: string; readonly text: string; readonly isNumeric: boolean } | undefined;
  readonly choices: readonly Choice[];
  /** The index of the choice that Enter takes, or -1 while the player has yet to move to one. */
  readonly focus: number;
  /** More about that choice: an item against what is equipped, or a class's kit. */
  readonly detail: Description | undefined;
  /** The result of the last choice, such as "Copied." */
  readonly notice: Message | undefined;
  /** Whether `back` closes it. */
  readonly canGoBack: boolean;
  /** How many pages `back` can close, this one included. */
  readonly depth: number;
}

/** A part of a page to read. */
export interface Section {
  readonly heading?: string;
  readonly lines?: readonly Message[];
  readonly table?: Table;
  /** To be shown as it is, in a fixed-width font. */
  readonly verbatim?: string;
}

/** Rows of plain text, on a page. */
export interface Table {
  /** Without them, each row is a label and its value. */
  readonly columns?: readonly string[];
  readonly rows: readonly {
    readonly cells: readonly string[];
    readonly sprite?: Sprite;
    readonly isMarked?: boolean;
  }[];
}

/** Something to choose on a page. */
export interface Choice {
  readonly label: string;
  /** It is the first of a group with this name. */
  readonly heading?: string | undefined;
  /** The key that takes it. */
  readonly key?: string | undefined;
  readonly sprite?: Sprite | undefined;
  /** A few words beside the label: "+2 damage", "Diver, floor 3". */
  readonly note?: string | undefined;
  readonly tone?: Tone | undefined;
  /** A setting's value. Choosing it, or `adjust`, changes it. */
  readonly value?: string | undefined;
  readonly disabled?: boolean | undefined;
}
