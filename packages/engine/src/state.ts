import type {
  Ability,
  ClassKind,
  Color,
  GameData,
  ItemKind,
  MonsterKind,
  Rules,
  StatusKind,
  TrapKind,
} from "@amulets/content";
import type { Question } from "./actions.js";
import type { Handlers } from "./behavior/occasion.js";
import type { Profile } from "./behavior/profile.js";
import type { Program } from "./behavior/program.js";
import type { Dice } from "./dice.js";
import type { Journey } from "./dungeon/journey.js";
import type { Plot } from "./dungeon/plot.js";
import type { Rect } from "./dungeon/rect.js";
import type { GameEvent } from "./events.js";
import type { Cell } from "./grid/index.js";
import type { FloorMaps } from "./navigation/floor-maps.js";
import type { KnownMap } from "./navigation/known-map.js";
import type { Ground } from "./terrain/cover.js";

/** The whole truth about a run. Rules are functions over it; players see only the view. */
export interface GameState {
  readonly data: GameData;
  readonly rules: Rules;
  readonly program: Program;
  /** Verbs use the rules, and rules set off verbs. The rules are handed these, so that imports run one way. */
  readonly handlers: Handlers;
  readonly seed: number;
  dice: Dice;
  turn: number;
  readonly hero: Hero;
  floor: Floor;
  readonly journey: Journey;
  /** How each kind that has looks is disguised in this run, by id. */
  readonly looks: ReadonlyMap<string, Look>;
  /** The ids of the kinds whose disguise the hero has seen through. */
  readonly identified: Set<string>;
  /** How many of each kind the hero has killed, by id. */
  readonly kills: Map<string, number>;
  monstersSeen: number;
  question: Question | undefined;
  ending: Ending | undefined;
  /** These three last for one action: the steps left to effects, the triggers under way, the turns slept through. */
  fuel: number;
  nesting: number;
  lostTurns: number;
  /** Is told everything that happens, whether or not the hero could know. */
  emit: (event: GameEvent) => void;
  /** Only in an imagined world, which knows of nowhere else: stops play as the hero leaves for there. */
  readonly leave?: ((by: "stairs" | "fall" | "teleport") => never) | undefined;
}

/** How a run ended. */
export type Ending = { readonly type: "won" } | { readonly type: "died"; readonly cause: string };

/** A potion's colour, a scroll's title, or one of a family's `looks`. */
export interface Look {
  readonly name: string;
  readonly color: Color | undefined;
}

/** The id of a status. */
export type Condition =
  "poisoned" | "regenerating" | "confused" | "blind" | "asleep" | "glowing" | (string & {});

/** The turns left of each status: always of those six, and of any other that is running. */
export type Conditions = Record<Condition, number>;

/** A status that a creature has, and the turns that it has left. */
export interface Running {
  readonly kind: StatusKind;
  readonly turns: number;
}

/** What effects have added to each stat for good, by id. */
export type Raised = ReadonlyMap<string, number>;

/** The hero or a monster. Its last four members are replaced, never changed, so a copy of its fields is whole. */
export interface Creature {
  cell: Cell;
  health: number;
  /** Before what statuses and traits add. */
  maxHealth: number;
  /** What its speed has saved toward another action, which costs 100. */
  energy: number;
  /** In the order that they tick in. */
  statuses: readonly Running[];
  raised: Raised;
  /** The turn on which each ability that it has used is ready again, by id. */
  readyAt: ReadonlyMap<string, number>;
  profile: Profile;
}

/** One of the four built-in places for what is worn or held. */
export type EquipmentSlot = "weapon" | "armor" | "bow" | "quiver";

/** The hero as it truly is. */
export interface Hero extends Creature {
  readonly classKind: ClassKind;
  strength: number;
  gold: number;
  amulets: number;
  /** Turns until its spell can be cast by heart again. */
  spellTimer: number;
  /** Reads and writes `statuses`. */
  readonly conditions: Conditions;
  readonly equipment: Record<EquipmentSlot, Item | undefined>;
  /** What is worn in the slots that families name, in the order that it was put on. */
  gear: readonly Item[];
  readonly pack: Item[];
  /** What took the last of the hero's health. */
  killedBy: string | undefined;
}

/** An item or a stack as it truly is, known or not. */
export interface Item {
  readonly kind: ItemKind;
  count: number;
  /** Added to damage or defence by enchantment. */
  bonus: number;
  cursed: boolean;
  /** It is replaced, never changed. Most items have none. */
  particulars?: Particulars | undefined;
}

export interface Particulars {
  readonly hitPlus?: number;
  /** Those that it gives its wearer, beside its kind's. */
  readonly traits?: readonly string[];
  readonly charges?: number;
  /** Those that recharging fills it to. */
  readonly mostCharges?: number;
  /** The hero doesn't know its plusses, its charges or its traits. */
  readonly isHidden?: true;
  /** For which it has been worn unknown, or those left until its next charge. */
  readonly turns?: number;
  readonly wasDropped?: true;
  /** The gold that picking it up costs. */
  readonly price?: number;
}

/** An ability that a monster is getting ready. */
export interface Windup {
  readonly ability: Ability;
  /** Where the monster stood. If it is moved, the ability is lost. */
  readonly from: Cell;
  readonly aim: Cell;
  /** Those that it will strike. */
  readonly cells: readonly Cell[];
  /** With 1, it goes off at the monster's next action. */
  readonly actionsLeft: number;
}

/** An item or a stack lying on the floor. */
export interface Pile {
  readonly item: Item;
  readonly cell: Cell;
  seen: boolean;
}

/** A trap on a floor, found or not. */
export interface Trap {
  readonly kind: TrapKind;
  readonly cell: Cell;
  known: boolean;
}

/** What a monster is doing. */
export type MonsterState = "asleep" | "wandering" | "hunting" | "fleeing";

/** A monster as it truly is. */
export interface Monster extends Creature {
  kind: MonsterKind;
  /** Monsters that share this number wake together. */
  readonly pack: number;
  /** 0 until the hero first sees it, so that an id says nothing of monsters unseen. */
  id: number;
  state: MonsterState;
  /** Where it is wandering to, or NO_CELL. */
  destination: Cell;
  /** Where it last knew the hero to be, or NO_CELL. */
  lastKnown: Cell;
  searchCount: number;
  /** Turns that it has spent blocked while hunting, or out of sight while fleeing. */
  patience: number;
  cooldown: number;
  /** These two read and write `statuses`: the turns left of `frightened` and of `confused`. */
  fear: number;
  confusion: number;
  /** Wounds no longer make it flee. */
  rallied: boolean;
  aggravated: boolean;
  /** Whether its `on_see` has run, and whether the hero's has run for it. */
  hasSeenHero: boolean;
  wasGreeted: boolean;
  /** What it carries or has stolen. */
  loot: readonly Item[];
  windup: Windup | undefined;
  /** What it looks like, until it is found out. */
  guise: ItemKind | undefined;
  /** Who killed it, until its death is settled. */
  slayer: Creature | undefined;
}

/** A floor as it truly is. */
export interface Floor {
  readonly depth: number;
  readonly style: "rooms" | "cave";
  /** A `Terrain` code for each cell. Change it through `setTerrain`, which keeps the maps in step. */
  readonly terrain: Uint8Array;
  readonly areas: readonly Rect[];
  readonly vault: { readonly id: string; readonly bounds: Rect } | undefined;
  start: Cell;
  /** NO_CELL on the last floor. */
  stairs: Cell;
  /** In order of creation, which is the order they act in. The dead stay until the turn ends. */
  monsters: Monster[];
  /** The living monster on each cell. */
  readonly occupants: (Monster | undefined)[];
  /** The slain whose `on_death` is still to come. */
  readonly dying: Monster[];
  /** Whether `monsters` holds any that are dead. */
  holdsDead: boolean;
  ground: Ground | undefined;
  plot: Plot | undefined;
  readonly piles: Pile[];
  readonly traps: Trap[];
  packsMade: number;
  /** How many monsters effects have created here. */
  monstersCreated: number;
  enteredOnTurn: number;
  readonly maps: FloorMaps;
  readonly known: KnownMap;
}
