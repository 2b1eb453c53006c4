import type {
  Ability,
  Behavior,
  ClassKind,
  Effect,
  ItemKind,
  Quality,
  Range,
  Rules,
  TrapKind,
} from "@amulets/content";
import type { AimedEffect, Question } from "../actions.js";
import type { Shot } from "../combat/line-of-fire.js";
import type { JourneyView } from "../dungeon/journey-view.js";
import type { TerrainName } from "../dungeon/terrain.js";
import type { MonsterRef } from "../events.js";
import type { Cell, Direction } from "../grid/index.js";
import type { Conditions, Ending, EquipmentSlot, Look, Raised, Running, Windup } from "../state.js";
import type { GroundView } from "../terrain/ground-view.js";

/** What the player knows of an item or a stack. */
export interface ItemView {
  readonly type: ItemKind["type"];
  /** Absent if it is named like its type. `familyOf` takes an `ItemView`. */
  readonly family?: string;
  /** Undefined for a kind that the hero hasn't identified. */
  readonly kind: ItemKind | undefined;
  /** What its kind was dealt, identified or not. */
  readonly look: Look | undefined;
  readonly count: number;
  readonly bonus: number;
  /** A curse shows only while the item is worn. */
  readonly cursed: boolean;
  /** Its plusses, charges and traits aren't known: `bonus` is 0, and the four below are absent. */
  readonly isHidden?: true;
  readonly hitPlus?: number;
  /** Those that it gives its wearer, beside its kind's. */
  readonly traits?: readonly string[];
  readonly charges?: number;
  /** Only of a device that recharges. */
  readonly mostCharges?: number;
  /** It lies where the hero dropped it, and isn't picked up by a step. */
  readonly wasDropped?: true;
  /** It is for sale: picking it up costs this much gold. */
  readonly price?: number;
}

/** An ability, and how soon it is ready. */
export interface AbilityView {
  readonly kind: Ability;
  /** The turns until it is ready. */
  readonly wait: number;
}

/** A cell in sight that a wind-up will strike. */
export interface MarkView {
  readonly cell: Cell;
  readonly ability: Ability;
  /** With 1, the hero has one action to get clear, at the same speed. */
  readonly actionsLeft: number;
}

/** An item or a stack that the hero knows to lie on the floor. */
export interface PileView {
  readonly item: ItemView;
  readonly cell: Cell;
}

/** A trap that the hero has found. */
export interface TrapView {
  readonly kind: TrapKind;
  readonly cell: Cell;
}

/** What shows of the hero and of a monster alike. */
export interface CreatureView {
  readonly health: number;
  readonly maxHealth: number;
  /** At 100 it acts once a turn. */
  readonly speed: number;
  readonly statuses: readonly Running[];
  readonly raised: Raised;
}

/** A monster that the hero perceives. */
export interface MonsterView extends MonsterRef, CreatureView {
  readonly asleep: boolean;
  readonly fleeing: boolean;
  /** Frightened by magic, as opposed to fleeing its wounds. */
  readonly afraid: boolean;
  readonly confused: boolean;
  readonly windup?: Windup;
}

/** What the player knows of the hero. */
export interface HeroView extends CreatureView {
  readonly classKind: ClassKind;
  readonly cell: Cell;
  readonly strength: number;
  readonly defense: number;
  /** Of a blow, before the target's defence. */
  readonly damage: Range;
  readonly gold: number;
  readonly amulets: number;
  /** What its speed has saved toward another action, which costs 100. */
  readonly energy: number;
  /** The effect that it can cast by heart, if any. */
  readonly spell: Effect | undefined;
  /** Turns until that can be cast again. */
  readonly spellTimer: number;
  readonly conditions: Readonly<Conditions>;
  /** Every stat as it stands, by id. */
  readonly stats: ReadonlyMap<string, number>;
  readonly equipment: Readonly<Record<EquipmentSlot, ItemView | undefined>>;
  /** What is worn in the slots that families name. */
  readonly gear: readonly ItemView[];
  /** All of `equipment` that there is, and then `gear`. */
  readonly worn: readonly ItemView[];
  readonly pack: readonly ItemView[];
  /** How much of `pack_slots` is taken. */
  readonly packLoad: number;
  readonly abilities: readonly AbilityView[];
  /** The experience that its next level needs. Undefined at the last, or in a game with none. */
  readonly nextLevelXp: number | undefined;
  is(quality: Quality): boolean;
}

/** What a cell seems to be. A secret door is wall until it is found. */
export type KnownTerrain = Exclude<TerrainName, "secret_door"> | "unexplored";

/** The floor as the hero knows it. A cell is a number: y × width + x. */
export interface MapView extends GroundView {
  readonly width: number;
  readonly height: number;
  /** NO_CELL if off the map. */
  cellAt(x: number, y: number): Cell;
  xOf(cell: Cell): number;
  yOf(cell: Cell): number;
  /** NO_CELL if off the map. */
  neighbor(cell: Cell, direction: Direction): Cell;
  /** How many steps apart two cells are, with nothing in the way. */
  steps(from: Cell, to: Cell): number;
  distanceSquared(from: Cell, to: Cell): number;
  /** The direction from the hero toward a cell; undefined for the hero's own. */
  directionTo(cell: Cell): Direction | undefined;

  terrainAt(cell: Cell): KnownTerrain;
  isVisible(cell: Cell): boolean;

  /** The hero's way to a cell over known ground and doors, clear of known traps. Monsters are ignored. */
  routeTo(cell: Cell): readonly Cell[] | undefined;
  /** The first step of that route. */
  stepToward(cell: Cell): Direction | undefined;
  /** The hero's walking distance to a cell; undefined if there is no known way, or none within `limit`. */
  distanceTo(cell: Cell, limit?: number): number | undefined;
  /** A step toward the nearest unexplored place; undefined when none can be reached. */
  stepToExplore(): Direction | undefined;

  /** The cells that a shot at `target` would pass, as far as the hero can tell. Empty if it can't be made. */
  lineOfFire(shot: Shot, target: Cell): readonly Cell[];
  /** The cells that an aimed burst, by default a fireball, would reach from `center`, as far as the hero can tell. */
  burstAt(center: Cell, effect?: AimedEffect): readonly Cell[];
}

/** All that the player could know. It reads the game in place, so it always shows the present. */
export interface GameView extends JourneyView {
  readonly rules: Rules;
  readonly behavior: Behavior;
  readonly turn: number;
  readonly depth: number;
  readonly style: "rooms" | "cave";
  readonly hero: HeroView;
  readonly map: MapView;
  /** The enemies in sight, oldest first. */
  readonly monsters: readonly MonsterView[];
  readonly allies: readonly MonsterView[];
  /** Those out of sight, while the hero senses monsters. */
  readonly sensed: readonly Pick<MonsterView, "kind" | "cell">[];
  readonly marks: readonly MarkView[];
  /** Those that the hero has seen, oldest first. */
  readonly piles: readonly PileView[];
  /** Those that the hero has found or sprung. */
  readonly traps: readonly TrapView[];
  /** Undefined until they are explored. */
  readonly stairs: Cell | undefined;
  /** The stairs won't open until this floor's Amulet is taken. */
  readonly stairsSealed: boolean;
  readonly itemHere: ItemView | undefined;
  /** There is an item here, and room for it. */
  readonly canPickUp: boolean;
  /** One of each kind with looks that the hero knows. */
  readonly identified: readonly ItemView[];
  /** By the kind's id. */
  readonly kills: ReadonlyMap<string, number>;
  readonly score: number;
  readonly question: Question | undefined;
  /** The slots that would answer an `identify` or a `choose_item`. */
  readonly choices: readonly number[];
  readonly ending: Ending | undefined;
}
