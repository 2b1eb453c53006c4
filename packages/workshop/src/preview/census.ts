import type { GameData } from "@amulets/content";
import { buildFloorAlone, type Floor } from "@amulets/engine/inspect";
import type { Subject } from "../check/subject.js";
import { type Chances, depthsOf } from "./chances.js";

/** @internal What some floors of each depth were built with. It is plain data. */
export interface Census {
  readonly floorsAtEachDepth: number;
  /** By `keyOf`, and then by depth from 1: the floors that had any, and how many they had in all. */
  readonly tallies: ReadonlyMap<string, readonly Tally[]>;
  readonly depths: readonly number[];
}

interface Tally {
  floors: number;
  count: number;
}

const FLOORS_COUNTED: number = 5200;
const MOST_AT_A_DEPTH: number = 100;

/** @internal Whether plans or tables place things, so that their frequencies alone don't give the odds. */
export function isPlanned({ plans, spawns, loots }: GameData): boolean {
  return Boolean(plans ?? spawns ?? loots);
}

/**
 * Builds floors from fixed seeds, and counts what they hold. `isEnough` is asked after each seed, and may end it early.
 * Throws a `ContentError` if a floor can't be built.
 * @internal
 */
export function takeCensus(data: GameData, isEnough?: (seeds: number) => boolean): Census {
  const depths = depthsOf(data.rules);
  const most = Math.min(MOST_AT_A_DEPTH, Math.ceil(FLOORS_COUNTED / depths.length));
  const tallies = new Map<string, Tally[]>();
  let seed = 0;
  do {
    seed++;
    for (const depth of depths) {
      const seen = new Set<string>();
      for (const key of subjectsOn(buildFloorAlone(data, { seed, depth })).map(keyOf)) {
        const row = tallies.get(key) ?? depths.map(() => ({ floors: 0, count: 0 }));
        tallies.set(key, row);
        row[depth - 1]!.count++;
        row[depth - 1]!.floors += Number(!seen.has(key));
        seen.add(key);
      }
    }
  } while (seed < most && !isEnough?.(seed));
  return { floorsAtEachDepth: seed, tallies, depths };
}

/** @internal A record's `share` is among the others of its collection. */
export function chancesIn(
  { floorsAtEachDepth, tallies, depths }: Census,
  subject: Subject,
): Chances & { readonly floorsWithIt: number } {
  const own = tallies.get(keyOf(subject));
  const rivals = [...tallies].flatMap(([key, row]) =>
    key.startsWith(`${subject.collection} `) ? [row] : [],
  );
  const floors = depths.map((depth, at) => {
    const all = rivals.reduce((sum, row) => sum + row[at]!.count, 0);
    const { floors: having = 0, count = 0 } = own?.[at] ?? {};
    return { depth, share: count && count / all, chance: having / floorsAtEachDepth };
  });
  return {
    floors,
    floorsWithIt: (own ?? []).reduce((sum, tally) => sum + tally.floors, 0),
    inARun: 1 - floors.reduce((none, { chance }) => none * (1 - chance), 1),
    meanInARun: (own ?? []).reduce((sum, { count }) => sum + count, 0) / floorsAtEachDepth,
  };
}

/** Every record that went into a floor: once for each monster, pile, trap, room and cell of terrain. */
export function subjectsOn({ monsters, piles, traps, vault, plot, ground, terrain }: Floor): Subject[] {
  const ids: Record<string, readonly string[]> = {
    monster: monsters.map(({ kind }) => kind.id),
    item: piles.map(({ item }) => item.kind.id),
    trap: traps.map(({ kind }) => kind.id),
    vault: vault ? [vault.id] : [],
    floor: [...(plot?.plans ?? []), ...(plot?.rooms ?? []).map(({ id }) => id)],
    terrain: ground ? [...terrain.keys()].flatMap((cell) => ground.kindAt(cell)?.id ?? []) : [],
  };
  return Object.entries(ids).flatMap(([collection, all]) => all.map((id) => ({ collection, id })));
}

function keyOf({ collection, id }: Subject): string {
  return `${collection} ${id}`;
}
