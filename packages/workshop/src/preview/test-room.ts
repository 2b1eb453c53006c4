import { behaviorOf, type GameData, type MonsterKind, type Range, traitsOf } from "@amulets/content";
import type { CustomStart, Placement } from "@amulets/engine/inspect";
import { kindsIn, type Subject } from "../check/subject.js";

/** `1` is what is being tried, and `2` the rest of its pack. The pillars are there to break a line of fire. */
const ROOM: readonly string[] = [
  "###############",
  "#.............#",
  "#..#.......#..#",
  "#........222..#",
  "#....@...122..#",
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
  "#.@..122.#",
  "#.#..222.#",
  "#........#",
  "##########",
];

export interface TestRoomOptions {
  /** A monster that comes in packs brings its pack, up to nine. */
  readonly withPack?: boolean;
}

/** For `newCustomGame`: a room that holds one monster, item or trap and nothing else, on its first floor. */
export function testRoom(
  data: GameData,
  subject: Subject,
  { withPack }: TestRoomOptions = {},
): Pick<CustomStart, "depth" | "drawing"> {
  const { mapWidth, lastFloor } = data.rules;
  const kind: { floors?: Range } | undefined = kindsIn(data, subject.collection).get(subject.id)?.value;
  const monster =
    subject.collection === "monster" ? data.monsters.find(({ id }) => id === subject.id) : undefined;
  let companions = withPack && monster ? packSizeOf(data, monster) - 1 : 0;
  const rows = (mapWidth < ROOM[0]!.length ? SMALL_ROOM : ROOM).map((row) =>
    row.replace(/2/g, () => (companions-- > 0 ? "1" : ".")),
  );
  return {
    depth: Math.min(kind?.floors?.low ?? 1, lastFloor),
    drawing: { rows, legend: { 1: placementOf(data, subject) } },
  };
}

/** How many of a kind are placed together. */
export function packSizeOf(data: GameData, monster: MonsterKind): number {
  return traitsOf(monster, behaviorOf(data)).find(({ trait }) => trait.is?.includes("packs"))?.given || 1;
}

function placementOf({ items }: GameData, { collection, id }: Subject): Placement {
  if (collection === "monster") return { monster: id };
  if (collection === "trap") return { trap: id };
  const item = items.find((kind) => kind.id === id);
  return { item: id, count: item?.type === "missile" ? item.found.high : 1 };
}
