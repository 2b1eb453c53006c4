import type { Question } from "../actions.js";
import type { DiceSnapshot } from "../dice.js";
import { TERRAIN_SYMBOLS } from "../dungeon/terrain.js";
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
} from "../state.js";

/** A thing with its kind named by id, so that it survives a reordering of the content. */
type ById<Thing> = Omit<Thing, "kind"> & { readonly kind: string };

export type ItemSnapshot = ById<Item>;

export interface HeroSnapshot extends Omit<Hero, "classKind" | "equipment" | "pack"> {
  readonly class: string;
  readonly equipment: Readonly<Record<EquipmentSlot, ItemSnapshot | undefined>>;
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
  readonly monsters: readonly ById<Monster>[];
  readonly piles: readonly (Omit<Pile, "item"> & { readonly item: ItemSnapshot })[];
  readonly traps: readonly ById<Trap>[];
}

/**
 * The body of a save of format 1. A field that is added to the state must be given a default on restoring,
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
  readonly looks: readonly (readonly [string, Look])[];
  readonly identified: readonly string[];
  readonly kills: readonly (readonly [string, number])[];
  readonly monstersSeen: number;
  readonly question: Question | undefined;
  readonly ending: Ending | undefined;
}

export function snapshotOf(state: GameState): Omit<Snapshot, "engineVersion" | "rulesHash"> {
  const { seed, turn, monstersSeen, question, ending } = state;
  return {
    seed,
    turn,
    hero: heroSnapshot(state.hero),
    floor: floorSnapshot(state.floor),
    looks: [...state.looks],
    identified: [...state.identified],
    kills: [...state.kills],
    monstersSeen,
    question,
    ending,
    dice: state.dice.snapshot(),
  };
}

function heroSnapshot({ classKind, equipment, pack, ...facts }: Hero): HeroSnapshot {
  const { weapon, armor, bow, quiver } = equipment;
  return {
    class: classKind.id,
    ...facts,
    equipment: {
      weapon: weapon && byId(weapon),
      armor: armor && byId(armor),
      bow: bow && byId(bow),
      quiver: quiver && byId(quiver),
    },
    pack: pack.map(byId),
  };
}

function floorSnapshot(floor: Floor): FloorSnapshot {
  const { depth, style, areas, vault, start, stairs, packsMade, monstersCreated, enteredOnTurn } = floor;
  const { width } = floor.maps.grid;
  return {
    ...{ depth, style, areas, vault, start, stairs, packsMade, monstersCreated, enteredOnTurn },
    terrain: rowsOf(floor.terrain, width),
    remembered: rowsOf(floor.known.remembered, width),
    monsters: floor.monsters.map(byId),
    piles: floor.piles.map((pile) => ({ ...pile, item: byId(pile.item) })),
    traps: floor.traps.map(byId),
  };
}

function byId<Thing extends { readonly kind: { readonly id: string } }>(thing: Thing): ById<Thing> {
  return { ...thing, kind: thing.kind.id };
}

function rowsOf(terrain: Uint8Array, width: number): string[] {
  const symbols = Array.from(terrain, (code) => TERRAIN_SYMBOLS[code] ?? " ").join("");
  return Array.from({ length: terrain.length / width }, (_, y) => symbols.slice(y * width, (y + 1) * width));
}
