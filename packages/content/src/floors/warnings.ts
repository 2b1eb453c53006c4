import { snakeCase } from "@amulets/records";
import type { GameData } from "../game-data.js";
import type { Warning } from "../warnings/warning.js";
import { type Generator, generatorOf, mergePlans, possiblePlansAt } from "./layers.js";
import type { FloorKind } from "./plans.js";
import type { Sources } from "./sources.js";

/** The keys that only some generators read. */
const READERS: readonly (readonly [keyof FloorKind, ...Generator[]])[] = [
  ["grid", "grid"],
  ["goneRooms", "grid"],
  ["mazeRooms", "grid"],
  ["roomWidth", "grid", "grown"],
  ["roomHeight", "grid", "grown"],
  ["roomMaxCuts", "rooms"],
  ["pieceMinWidth", "rooms"],
  ["pieceMinHeight", "rooms"],
  ["roomMinSize", "rooms"],
  ["roomMargin", "rooms"],
  ["caveWallPercent", "cave"],
  ["caveSmoothPasses", "cave"],
  ["caveWallThreshold", "cave"],
  ["caveMinCells", "cave"],
  ["lockedDoors", "rooms", "grid", "grown"],
];

export function* plansWithNoEffect({ plans = [], rules }: GameData): Iterable<Warning> {
  const generators = new Map<FloorKind, Set<Generator>>();
  for (let depth = 1; depth <= rules.lastFloor; depth++) {
    for (const layers of possiblePlansAt(plans, depth)) {
      const generator = generatorOf(mergePlans(layers), rules, depth);
      for (const plan of layers) generators.set(plan, (generators.get(plan) ?? new Set()).add(generator));
    }
  }
  for (const [plan, used] of generators) {
    for (const [property, ...readers] of READERS) {
      if (plan[property] === undefined || readers.some((reader) => used.has(reader))) continue;
      const key = snakeCase(property);
      const message = `'${key}' does nothing on a floor whose generator is ${[...used].join(" or ")}`;
      yield {
        collection: "floor",
        id: plan.id,
        keys: [key],
        code: "no-effect",
        message,
        hint: `it is for generator = ${readers.join(" or ")}`,
      };
    }
  }
}

export function* plansNeverUsed(
  { plans = [], spawns = [], loots = [], rules }: GameData,
  sources: Sources,
): Iterable<Warning> {
  const groups = [
    ["floor", plans.filter(({ id }) => !sources.plans.has(id))],
    ["spawn", spawns.filter(({ id }) => !sources.monsters.tables.has(id))],
    ["loot", loots.filter(({ id }) => !sources.items.tables.has(id))],
  ] as const;
  for (const [collection, unused] of groups) {
    for (const record of unused) {
      const { id, floors } = record;
      const noun = "type" in record ? record.type : collection;
      const isTooDeep = floors !== undefined && floors.low > rules.lastFloor;
      const hints = {
        floor: "its frequency is 0",
        room: "name it in a [floor]'s 'rooms', 'special_rooms' or 'one_room_of'",
        spawn: "make it a [floor]'s 'spawn', name it in a table that is used, or make it 'guaranteed'",
        loot: "make it a [floor]'s 'loot', name it in a table that is used, or make it 'guaranteed'",
      };
      const hint = isTooDeep
        ? `it starts on floor ${floors.low}, but the last floor is ${rules.lastFloor}`
        : hints[noun];
      yield {
        collection,
        id,
        keys: [isTooDeep ? "floors" : "id"],
        code: "never-appears",
        message: `the ${noun} '${id}' is never used`,
        hint,
      };
    }
  }
}
