import type {
  Ability,
  Effect,
  EffectKind,
  ElementKind,
  ItemKind,
  Level,
  MonsterKind,
  StatusKind,
  TrapKind,
} from "@amulets/content";
import type { Question, Refusal } from "./actions.js";
import type { FloorEvent } from "./dungeon/events.js";
import type { Cell } from "./grid/index.js";
import type { Condition, Ending, EquipmentSlot } from "./state.js";
import type { TerrainEvent } from "./terrain/events.js";
import type { ItemView } from "./view/view.js";

/** A monster as it was when an event happened. */
export interface MonsterRef {
  /** Counts up from 1 as the run's monsters are first seen. It is 0 for one out of sight. */
  readonly id: number;
  readonly kind: MonsterKind;
  readonly cell: Cell;
}

/** What hurt the hero. `monster` is undefined when the hero couldn't see it. */
export type Harm =
  | { readonly by: "melee" | "arrows" | "lightning" | "fire"; readonly monster: MonsterRef | undefined }
  | { readonly by: "trap"; readonly trap: TrapKind }
  | { readonly by: "poison" }
  | { readonly by: "own_fireball" }
  /** Any other effect of a monster's. `cause` is a noun, such as "frost". */
  | { readonly by: "effect"; readonly cause: string; readonly monster: MonsterRef | undefined }
  /** Any other of the hero's own items, statuses or gifts. */
  | { readonly by: "own_effect"; readonly cause: string };

/** How a monster was hurt. All but the stray ones, from a monster, a trap or the ground, are the hero's doing. */
export type Blow =
  | "melee"
  | "missile"
  | "lightning"
  | "fireball"
  | "stray_fire"
  | "effect"
  | "stray_effect"
  | "stray_melee"
  | "stray_missile";

/** A fact about something that happened. Words, sounds and animation are made from these elsewhere. */
export type GameEvent =
  | { readonly type: "refused"; readonly reason: Refusal }
  | { readonly type: "asked"; readonly question: Question }
  | { readonly type: "moved"; readonly from: Cell; readonly to: Cell }
  | { readonly type: "staggered" }
  | { readonly type: "bumped"; readonly cell: Cell }
  /** With `isRush`, here and for a monster, it is no magic: a bolt that `carries` took its user along. */
  | { readonly type: "teleported"; readonly from: Cell; readonly to: Cell; readonly isRush?: true }
  /** The hero, unless there is a `monster`. */
  | { readonly type: "pushed"; readonly from: Cell; readonly to: Cell; readonly monster?: MonsterRef }
  /** The hero lost a turn trying to walk or to strike. */
  | { readonly type: "hindered"; readonly by: "rooted" | "afraid" }
  | { readonly type: "searched" }
  | { readonly type: "door_opened"; readonly cell: Cell; readonly byHero: boolean }
  | { readonly type: "door_closed"; readonly cell: Cell }
  | { readonly type: "secret_door_found"; readonly cell: Cell }
  | { readonly type: "trap_found"; readonly cell: Cell; readonly trap: TrapKind }
  | { readonly type: "trap_sprung"; readonly cell: Cell; readonly trap: TrapKind }
  | {
      readonly type: "floor_left";
      readonly depth: number;
      readonly fell: boolean;
      readonly amuletLeft: boolean;
    }
  | { readonly type: "floor_entered"; readonly depth: number; readonly holdsAmulet: boolean }
  | { readonly type: "stairs_unsealed" }
  /** The first sight of this monster. */
  | { readonly type: "monster_seen"; readonly monster: MonsterRef }
  | { readonly type: "monster_woke"; readonly monster: MonsterRef }
  | { readonly type: "monster_fled"; readonly monster: MonsterRef }
  | { readonly type: "monster_confused"; readonly monster: MonsterRef }
  /** For any status but `confused` and `frightened`, which the last two tell of. */
  | {
      readonly type: "monster_status_began";
      readonly monster: MonsterRef;
      readonly status: StatusKind;
      readonly turns: number;
      readonly isRenewed?: true;
    }
  | { readonly type: "monster_status_ended"; readonly monster: MonsterRef; readonly status: StatusKind }
  | { readonly type: "monster_teleported"; readonly monster: MonsterRef; readonly isRush?: true }
  | { readonly type: "monster_transformed"; readonly monster: MonsterRef; readonly from: MonsterKind }
  | { readonly type: "monster_vanished"; readonly monster: MonsterRef }
  | { readonly type: "monster_unmasked"; readonly monster: MonsterRef }
  /** It has picked something up from the floor. */
  | { readonly type: "monster_took"; readonly monster: MonsterRef; readonly item: ItemView }
  /** The hero and an ally have changed places. */
  | { readonly type: "swapped"; readonly monster: MonsterRef }
  /** In these three, `monster` is absent for the hero. */
  | { readonly type: "windup_began"; readonly monster?: MonsterRef; readonly ability: Ability }
  | { readonly type: "windup_broken"; readonly monster?: MonsterRef; readonly ability: Ability }
  | { readonly type: "ability_used"; readonly monster?: MonsterRef; readonly ability: Ability }
  | { readonly type: "level_reached"; readonly level: Level }
  /** The message of a `[say]`. */
  | { readonly type: "said"; readonly effect: Extract<EffectKind, { type: "say" }> }
  | { readonly type: "stolen"; readonly monster: MonsterRef | undefined; readonly item: ItemView }
  | { readonly type: "monster_created"; readonly monster: MonsterRef }
  | { readonly type: "monster_drained"; readonly monster: MonsterRef; readonly amount: number }
  | { readonly type: "monster_shrieked"; readonly monster: MonsterRef | undefined }
  /** Out of sight, only the hero's own melee is felt, and `monster` is undefined. */
  | {
      readonly type: "monster_hurt";
      readonly monster: MonsterRef | undefined;
      readonly by: Blow;
      readonly damage: number;
      readonly killed: boolean;
      /** For `effect` and `stray_effect`: a noun, such as "frost". */
      readonly cause?: string;
      /** For `stray_melee` and `stray_missile`, if it was seen. */
      readonly attacker?: MonsterRef;
    }
  /** The hero's missile missed. */
  | { readonly type: "monster_missed"; readonly monster: MonsterRef }
  | { readonly type: "hero_hurt"; readonly harm: Harm; readonly damage: number; readonly health: number }
  /** Under a `[combat]` with `hits`, a melee blow missed. `monster` is undefined if the hero couldn't see it. */
  | { readonly type: "blow_missed"; readonly monster: MonsterRef | undefined; readonly byHero: boolean }
  /** A monster's arrow missed. */
  | { readonly type: "hero_missed"; readonly monster: MonsterRef | undefined }
  /** The `cells` of a missile, bolt or burst are in order of flight, and only those in sight. */
  | {
      readonly type: "missile_flew";
      readonly missile: ItemKind;
      readonly cells: readonly Cell[];
      readonly byHero: boolean;
    }
  | { readonly type: "missile_broke"; readonly missile: ItemKind; readonly cell: Cell }
  | { readonly type: "lightning_struck"; readonly cells: readonly Cell[]; readonly byHero: boolean }
  | { readonly type: "fire_burst"; readonly cells: readonly Cell[]; readonly byHero: boolean }
  /** A bolt of anything but lightning, and a burst of anything but fire. */
  | {
      readonly type: "bolt_flew";
      readonly cells: readonly Cell[];
      readonly byHero: boolean;
      readonly element: ElementKind | undefined;
    }
  | {
      readonly type: "burst_spread";
      readonly cells: readonly Cell[];
      readonly byHero: boolean;
      readonly element: ElementKind | undefined;
    }
  /** A status of the hero's. Its record comes with it, unless that is a built-in which the game hasn't touched. */
  | {
      readonly type: "condition_began";
      readonly condition: Condition;
      readonly turns: number;
      readonly status?: StatusKind;
      /** One of the game's own that was running already, and is only topped up. */
      readonly isRenewed?: true;
    }
  | { readonly type: "condition_ended"; readonly condition: Condition; readonly status?: StatusKind }
  | { readonly type: "spell_ready" }
  /** The first sight of something lying on the floor. */
  | { readonly type: "item_seen"; readonly item: ItemView; readonly cell: Cell }
  | { readonly type: "item_picked_up"; readonly item: ItemView }
  | { readonly type: "item_dropped"; readonly item: ItemView }
  | { readonly type: "item_equipped"; readonly item: ItemView; readonly slot: EquipmentSlot }
  /** It was put on in a slot that its family names. */
  | { readonly type: "gear_worn"; readonly item: ItemView }
  | { readonly type: "item_removed"; readonly item: ItemView }
  /** It was thrown, and is gone where it landed. */
  | { readonly type: "item_lobbed"; readonly item: ItemView; readonly cells: readonly Cell[] }
  /** It fell apart as it was picked up. */
  | { readonly type: "item_crumbled"; readonly item: ItemView }
  /** A device was tried, and did nothing. */
  | { readonly type: "device_failed"; readonly item: ItemView; readonly isEmpty: boolean }
  /** A potion was drunk, a scroll read, food eaten or a charge spent. */
  | { readonly type: "item_used"; readonly item: ItemView }
  | { readonly type: "item_identified"; readonly item: ItemView }
  /** An effect has acted. `worked` is false if it had nothing to act on: no gold, no curse, no room. */
  | {
      readonly type: "effect_applied";
      readonly effect: Effect;
      readonly worked: boolean;
      /** Absent for a built-in that the game hasn't touched. */
      readonly record?: EffectKind;
      /** The monster that a trigger's effect acted on. */
      readonly on?: MonsterRef;
    }
  /** Content's effects took all the `steps` that one action allows, and no more of them ran. */
  | { readonly type: "fuel_ran_out"; readonly effect: Effect; readonly steps: number }
  | { readonly type: "run_ended"; readonly ending: Ending }
  | FloorEvent
  | TerrainEvent;
