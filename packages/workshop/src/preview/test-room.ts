import {
  behaviorOf,
  familyOf,
  type GameData,
  hasQuality,
  type ItemKind,
  includesFloor,
  type MonsterKind,
  type Range,
  traitsOf,
} from "@amulets/content";
import type { CustomStart, Placement } from "@amulets/engine/inspect";
import { kindsIn } from "../check/kinds.js";
import type { Subject } from "../check/subject.js";

/** `1` is what is being tried, `2` more of it and `3` a foe. The pillars are there to break a line of fire. */
const ROOM: readonly string[] = [
  "###############",
  "#.............#",
  "#..#.......#..#",
  "#........222..#",
  "#....@...122.3#",
  "#........222..#",
  "#..#.......#..#",
  "#.............#",
  "###############",
];
/** For the smallest map that the rules allow. */
const SMALL_ROOM: readonly string[] = [
  "##########",
  "#........#",
  "#.#..222.#",
  "#.@..1223#",
  "#.#..222.#",
  "#........#",
  "##########",
];
const SYMBOLS: string = "123456789";
const FOE: string = "0";

/** What a test room holds beside its subject. */
export interface TestRoomOptions {
  /** A monster that comes in packs brings its pack, up to nine. */
  readonly withPack?: boolean;
  /** A monster of that floor sleeps across the room, to try things on. */
  readonly withFoe?: boolean;
}

/**
 * For `newCustomGame`: a room on a record's first floor that holds only it. That is one monster, item or trap, a patch
 * of a terrain or a field, or up to nine items of a family or a variant. For any other record the room is bare.
 */
export function testRoom(
  data: GameData,
  subject: Subject,
  { withPack = false, withFoe }: TestRoomOptions = {},
): Pick<CustomStart, "depth" | "drawing"> {
  const { mapWidth, lastFloor } = data.rules;
  const kind: { floors?: Range } | undefined = kindsIn(data, subject.collection).get(subject.id)?.value;
  const depth = Math.min(kind?.floors?.low ?? 1, lastFloor);
  const placements = placementsOf(data, subject, withPack).slice(0, SYMBOLS.length);
  const symbols = placements.map((each) => SYMBOLS.charAt(placements.indexOf(each)));
  const foe = withFoe ? foeOn(data, depth) : undefined;

  const [first = ".", ...rest] = symbols;
  const put = (mark: string): string =>
    mark === "1" ? first : mark === "2" ? (rest.shift() ?? ".") : foe ? FOE : ".";
  const rows = (mapWidth < ROOM[0]!.length ? SMALL_ROOM : ROOM).map((row) => row.replace(/\d/g, put));
  const legend = Object.fromEntries(placements.map((each, index) => [symbols[index], each]));
  return { depth, drawing: { rows, legend: foe ? { ...legend, [FOE]: foe } : legend } };
}

/** @internal How many of a kind are placed together. */
export function packSizeOf(data: GameData, monster: MonsterKind): number {
  return traitsOf(monster, behaviorOf(data)).find(({ trait }) => trait.is?.includes("packs"))?.given || 1;
}

/** @internal The game with an ability given to every class, so that it can be tried by hand. */
export function withAbility(data: GameData, id: string): GameData {
  const classes = data.classes.map((kind) => ({
    ...kind,
    abilities: [...new Set([id, ...(kind.abilities ?? [])])],
  }));
  return { ...data, classes };
}

/** @internal The kinds of item that are of a family, or may be found as a variant. */
export function itemsOf(data: GameData, { collection, id }: Subject): ItemKind[] {
  const behavior = behaviorOf(data);
  return data.items.filter((kind) => {
    const family = familyOf(kind, behavior);
    if (collection === "family") return family.id === id;
    return (kind.variants ?? family.variants)?.some((variant) => variant.id === id);
  });
}

/** The same object again is one pack, or one patch. */
function placementsOf(data: GameData, subject: Subject, withPack: boolean): Placement[] {
  const { collection, id } = subject;
  const several = (count: number, placement: Placement): Placement[] =>
    Array.from({ length: Math.min(count, SYMBOLS.length) }, () => placement);
  const pileOf = (kind: ItemKind): Placement => ({
    item: kind.id,
    count: ("found" in kind && kind.found?.high) || 1,
  });
  switch (collection) {
    case "monster": {
      const monster = data.monsters.find((kind) => kind.id === id);
      return several(withPack && monster ? packSizeOf(data, monster) : 1, { monster: id });
    }
    case "trap":
      return [{ trap: id }];
    case "item":
      return data.items.filter((kind) => kind.id === id).map(pileOf);
    case "family":
      return itemsOf(data, subject).map(pileOf);
    case "variant":
      return itemsOf(data, subject).map((kind) => ({ ...pileOf(kind), variant: id }));
    case "terrain":
      return several(behaviorOf(data).terrains.get(id)?.over === "floor" ? SYMBOLS.length : 1, {
        terrain: id,
      });
    case "field":
      return several(SYMBOLS.length, { field: id });
    default:
      return [];
  }
}

function foeOn(data: GameData, depth: number): Placement | undefined {
  const behavior = behaviorOf(data);
  const fighters = data.monsters.filter(
    (kind) => !hasQuality(kind, "stationary", behavior) && !hasQuality(kind, "vault_only", behavior),
  );
  const foe = fighters.find(({ floors }) => includesFloor(floors, depth)) ?? data.monsters[0];
  return foe && { monster: foe.id, state: "asleep" };
}
