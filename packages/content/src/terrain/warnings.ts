import { hasQuality } from "../behavior/bearers.js";
import { type Behavior, behaviorOf } from "../behavior/behavior.js";
import type { GameData } from "../game-data.js";
import type { Warning } from "../warnings/warning.js";
import { passersOf, successorsOf } from "./nature.js";
import type { TerrainKind } from "./terrain.js";

/** What is valid in terrain.txt, but can't be meant. */
export function* terrainWarnings(data: GameData): Iterable<Warning> {
  const behavior = behaviorOf(data);
  const appearing = terrainsThatAppear(data, behavior);
  yield* neverAppearing(data, behavior, appearing);
  for (const { id, feeds = [], turnedBy = [] } of appearing) {
    for (const { element, spreads, id: fed } of feeds.map((each) => behavior.fields.get(each.id)!)) {
      if (spreads === "evenly" || turnedBy.some((turning) => turning.element === element)) continue;
      const message = `'${fed}' never goes out on '${id}', which it doesn't use up`;
      const hint = `add turned_by = ${element}:floor; or say 'emits', if it is meant to last`;
      yield { collection: "terrain", id, keys: ["feeds"], code: "endless-field", message, hint };
    }
  }
  for (const effect of data.effects ?? []) {
    if (effect.type !== "lay" || !closesForGood(effect.terrain, behavior)) continue;
    if (effect.only?.every((id) => closesForGood(id, behavior))) continue;
    const message = `'${effect.id}' can close the only way through a floor for good`;
    const hint = "lay a terrain that has 'lasts' and 'becomes', unless the hero has some way past";
    if (!hasWayPast(effect.terrain, data))
      yield { collection: "effect", id: effect.id, keys: ["terrain"], code: "seals-floor", message, hint };
  }
  if (appearing.some(isWater)) return;
  for (const kind of data.monsters.filter((each) => hasQuality(each, "aquatic", behavior))) {
    const message = `the monster '${kind.id}' is aquatic, but there is no water`;
    const hint = "place a terrain that passes swimmers, and is either 'wet' or closed to walkers";
    yield {
      collection: "monster",
      id: kind.id,
      keys: ["is", "traits"],
      code: "never-appears",
      message,
      hint,
    };
  }
}

function isWater(kind: TerrainKind): boolean {
  return passersOf(kind).includes("swimmers") && (kind.wet || !passersOf(kind).includes("walkers"));
}

function closesForGood(id: string, { terrains }: Behavior): boolean {
  const kind = terrains.get(id);
  if (kind === undefined) return id === "wall";
  return kind.over !== "door" && !passersOf(kind).includes("walkers") && successorsOf(kind).length === 0;
}

function hasWayPast(id: string, { effects = [] }: GameData): boolean {
  return effects.some(
    (effect) => effect.type === "lay" && effect.only?.includes(id) && effect.terrain !== "wall",
  );
}

function* neverAppearing(
  data: GameData,
  behavior: Behavior,
  appearing: readonly TerrainKind[],
): Iterable<Warning> {
  const { lastFloor } = data.rules;
  const code = "never-appears";
  for (const kind of behavior.terrains.values()) {
    if (appearing.includes(kind)) continue;
    const { id, floors } = kind;
    const hint =
      floors && floors.low > lastFloor
        ? `it starts on floor ${floors.low}, but the last floor is ${lastFloor}`
        : "give it 'patches' or a 'share', draw its 'symbol' in a vault, or name it in a [lay]";
    yield {
      collection: "terrain",
      id,
      keys: ["floors", "id"],
      code,
      message: `the terrain '${id}' can never appear`,
      hint,
    };
  }
  const started = new Set([
    ...(data.effects ?? []).flatMap((effect) => (effect.type === "spill" ? effect.field : [])),
    ...appearing.flatMap(({ feeds = [], emits = [] }) => [...feeds, ...emits].map(({ id }) => id)),
  ]);
  // A set's iterator also visits what is added on the way.
  for (const id of started) for (const { into } of behavior.fields.get(id)?.turnedBy ?? []) started.add(into);
  for (const id of behavior.fields.keys()) {
    const hint = "name it in a [spill], or in a terrain's 'feeds' or 'emits'";
    if (!started.has(id))
      yield {
        collection: "field",
        id,
        keys: ["id"],
        code,
        message: `the field '${id}' can never appear`,
        hint,
      };
  }
}

function terrainsThatAppear(data: GameData, { terrains, plans }: Behavior): TerrainKind[] {
  const drawn = data.vaults.flatMap(({ map }) => map).join("");
  const planned = [...plans.values()].flatMap((plan) => (plan.type === "floor" && plan.terrain) || []);
  const grown = [...terrains.values()].filter(
    ({ id, patches, share, shortcuts, floors }) =>
      (patches?.high || share || shortcuts?.high) &&
      ((floors?.low ?? 1) <= data.rules.lastFloor || planned.includes(id)),
  );
  const ids = new Set([
    ...grown.flatMap(({ id, rim }) => [id, rim]),
    ...[...terrains.values()].flatMap(({ id, symbol }) => (symbol && drawn.includes(symbol) ? id : [])),
    ...(data.effects ?? []).flatMap((effect) => (effect.type === "lay" ? effect.terrain : [])),
    ...[...plans.values()].flatMap((plan) =>
      plan.type === "floor" ? [plan.lock] : [plan.door, plan.ground],
    ),
  ]);
  const appearing: TerrainKind[] = [];
  for (const id of ids) {
    const kind = id === undefined ? undefined : terrains.get(id);
    if (kind === undefined) continue;
    appearing.push(kind);
    for (const next of successorsOf(kind)) ids.add(next);
  }
  return appearing;
}
