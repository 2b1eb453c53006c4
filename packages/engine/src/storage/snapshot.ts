import type { Question } from "../actions.js";
import { turnsOf } from "../creatures/creature.js";
import type { DiceSnapshot } from "../dice.js";
import type { JourneySnapshot } from "../dungeon/journey.js";
import { journeySnapshot } from "../dungeon/journey.js";
import type { PlotSnapshot } from "../dungeon/plot.js";
import { plotSnapshot } from "../dungeon/plot.js";
import { TERRAIN_SYMBOLS } from "../dungeon/terrain.js";
import { NO_CONDITIONS } from "../hero/hero.js";
import { belongingsOf } from "../items/choosing.js";
import type {
  Ending,
  EquipmentSlot,
  Floor,
  GameState,
  Hero,
  Item,
  Look,
  Monster,
  Pile,
  Trap,
  Windup,
} from "../state.js";
import type { GroundSnapshot } from "../terrain/storage.js";
import { groundSnapshot } from "../terrain/storage.js";
import { type Novelties, noveltiesOf } from "./novelties.js";

/** A thing with its kind named by id, so that it survives a reordering of the content. */
type ById<Thing> = Omit<Thing, "kind"> & { readonly kind: string };

export type ItemSnapshot = ById<Item>;

type HeroFacts = Pick<
  Hero,
  "cell" | "health" | "maxHealth" | "strength" | "gold" | "amulets" | "spellTimer" | "killedBy"
>;

type MonsterFacts = Pick<
  Monster,
  | "pack"
  | "id"
  | "cell"
  | "health"
  | "state"
  | "destination"
  | "lastKnown"
  | "searchCount"
  | "patience"
  | "cooldown"
  | "fear"
  | "confusion"
  | "rallied"
  | "aggravated"
>;

/** What only a save of format 2 has of a monster. */
interface MonsterNovelties extends Novelties {
  /** Unless it is simply its kind's. */
  readonly maxHealth?: number;
  readonly hasSeenHero?: true;
  readonly wasGreeted?: true;
  readonly loot?: readonly ItemSnapshot[];
  readonly windup?: Omit<Windup, "ability"> & { readonly ability: string };
  readonly guise?: string;
  /** Those that a `[spawn]` gave it. */
  readonly traits?: readonly string[];
}

export interface MonsterSnapshot extends MonsterFacts, MonsterNovelties {
  readonly kind: string;
}

export interface HeroSnapshot extends HeroFacts, Novelties {
  readonly class: string;
  readonly conditions: Readonly<Record<string, number>>;
  readonly equipment: Readonly<Record<EquipmentSlot, ItemSnapshot | undefined>>;
  readonly gear?: readonly ItemSnapshot[];
  readonly pack: readonly ItemSnapshot[];
}

type FloorFacts = Pick<
  Floor,
  | "depth"
  | "style"
  | "areas"
  | "vault"
  | "start"
  | "stairs"
  | "packsMade"
  | "monstersCreated"
  | "enteredOnTurn"
>;

export interface FloorSnapshot extends FloorFacts {
  /** A row of symbols for each row of the map. */
  readonly terrain: readonly string[];
  /** The same for what the hero remembers, with a space for the unexplored. */
  readonly remembered: readonly string[];
  readonly monsters: readonly MonsterSnapshot[];
  readonly piles: readonly (Omit<Pile, "item"> & { readonly item: ItemSnapshot })[];
  readonly traps: readonly ById<Trap>[];
  readonly ground?: GroundSnapshot;
  readonly plot?: PlotSnapshot;
}

/**
 * The body of a save. A field that is added to the state must be given a default on restoring,
 * since older saves lack it.
 */
export interface Snapshot {
  readonly engineVersion: number;
  readonly rulesHash: string;
  readonly seed: number;
  readonly turn: number;
  readonly dice: DiceSnapshot;
  readonly hero: HeroSnapshot;
  readonly floor: FloorSnapshot;
  readonly journey?: JourneySnapshot;
  readonly looks: readonly (readonly [string, Look])[];
  readonly identified: readonly string[];
  readonly kills: readonly (readonly [string, number])[];
  readonly monstersSeen: number;
  readonly question: Question | undefined;
  readonly ending: Ending | undefined;
}

/** A snapshot that doesn't say which rules it was played by. */
export type RunSnapshot = Omit<Snapshot, "engineVersion" | "rulesHash">;

export function snapshotOf(state: GameState, floor: FloorSnapshot = floorSnapshot(state.floor)): RunSnapshot {
  const { seed, turn, monstersSeen, question, ending } = state;
  return {
    seed,
    turn,
    hero: heroSnapshot(state.hero),
    floor,
    journey: journeySnapshot(state, floorSnapshot),
    looks: [...state.looks],
    identified: [...state.identified],
    kills: [...state.kills],
    monstersSeen,
    question,
    ending,
    dice: state.dice.snapshot(),
  };
}

/** The oldest format that holds all of a state, so that a save opens in as many versions as it can. */
export function formatOf(
  { hero, floor }: GameState,
  { journey, floor: { ground, plot }, question }: Snapshot,
): number {
  const novelties = [noveltiesOf(hero), ...floor.monsters.map(monsterNovelties)];
  const items = [...belongingsOf(hero), ...floor.piles.map(({ item }) => item)];
  const isNew =
    novelties.some((each) => Object.keys(each).length > 0) ||
    items.some(({ kind, particulars }) => particulars !== undefined || kind.family !== undefined) ||
    (journey ?? ground ?? plot) !== undefined ||
    question?.type === "choose_item";
  return isNew ? 2 : 1;
}

function heroSnapshot(hero: Hero): HeroSnapshot {
  const { cell, health, maxHealth, strength, gold, amulets, spellTimer, killedBy, pack } = hero;
  const { weapon, armor, bow, quiver } = hero.equipment;
  return {
    class: hero.classKind.id,
    ...{ cell, health, maxHealth, strength, gold, amulets, spellTimer },
    conditions: Object.fromEntries(Object.keys(NO_CONDITIONS).map((id) => [id, turnsOf(hero, id)])),
    killedBy,
    ...noveltiesOf(hero),
    equipment: {
      weapon: weapon && byId(weapon),
      armor: armor && byId(armor),
      bow: bow && byId(bow),
      quiver: quiver && byId(quiver),
    },
    ...(hero.gear.length > 0 && { gear: hero.gear.map(byId) }),
    pack: pack.map(byId),
  };
}

function monsterSnapshot(monster: Monster): MonsterSnapshot {
  const { pack, id, cell, health, state, destination, lastKnown, searchCount, patience, cooldown } = monster;
  const { fear, confusion, rallied, aggravated } = monster;
  return {
    kind: monster.kind.id,
    ...{ pack, id, cell, health, state, destination, lastKnown, searchCount, patience, cooldown },
    ...{ fear, confusion, rallied, aggravated },
    ...monsterNovelties(monster),
  };
}

function monsterNovelties(monster: Monster): MonsterNovelties {
  const { kind, maxHealth, hasSeenHero, wasGreeted, loot, windup, guise } = monster;
  return {
    ...noveltiesOf(monster),
    ...((kind.rolledHp || maxHealth !== kind.hp) && { maxHealth }),
    ...(hasSeenHero && { hasSeenHero }),
    ...(wasGreeted && { wasGreeted }),
    ...(loot.length > 0 && { loot: loot.map(byId) }),
    ...(windup && { windup: { ...windup, ability: windup.ability.id } }),
    ...(guise && { guise: guise.id }),
    ...(monster.profile.outfit.key !== "" && { traits: monster.profile.outfit.key.split(",") }),
  };
}

function floorSnapshot(floor: Floor): FloorSnapshot {
  const { depth, style, areas, vault, start, stairs, packsMade, monstersCreated, enteredOnTurn } = floor;
  const { width } = floor.maps.grid;
  return {
    ...{ depth, style, areas, vault, start, stairs, packsMade, monstersCreated, enteredOnTurn },
    terrain: rowsOf(floor.terrain, width),
    remembered: rowsOf(floor.known.remembered, width),
    monsters: floor.monsters.map(monsterSnapshot),
    piles: floor.piles.map((pile) => ({ ...pile, item: byId(pile.item) })),
    traps: floor.traps.map(byId),
    ground: groundSnapshot(floor),
    plot: plotSnapshot(floor),
  };
}

function byId<Thing extends { readonly kind: { readonly id: string } }>(thing: Thing): ById<Thing> {
  return { ...thing, kind: thing.kind.id };
}

function rowsOf(terrain: Uint8Array, width: number): string[] {
  const symbols = Array.from(terrain, (code) => TERRAIN_SYMBOLS[code] ?? " ").join("");
  return Array.from({ length: terrain.length / width }, (_, y) => symbols.slice(y * width, (y + 1) * width));
}
