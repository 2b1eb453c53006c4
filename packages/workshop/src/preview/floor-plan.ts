import {
  behaviorOf,
  type GameData,
  generatorOf,
  groundName,
  includesFloor,
  mergePlans,
  type Range,
} from "@amulets/content";
import { COMPASS, NO_CELL } from "@amulets/engine";
import { buildFloorAlone, type Floor, TERRAIN_NAMES } from "@amulets/engine/inspect";
import {
  featureOf,
  heroSprite,
  kindSprite,
  monsterSprite,
  terrainSprite,
  trapSprite,
} from "@amulets/renderers";
import { kindsIn } from "../check/kinds.js";
import type { Subject } from "../check/subject.js";
import { subjectsOn } from "./census.js";
import { depthsOf } from "./chances.js";
import type { Plan, PlanFeature, PlanThing } from "./plan.js";

/** With the content, this fixes a floor. */
export interface FloorAddress {
  readonly seed: number;
  readonly depth: number;
}

/** A floor as it was built, and by which plans. */
export interface FloorPlan extends Plan, FloorAddress {
  readonly style: Floor["style"];
  readonly vault: Floor["vault"];
  readonly generator: ReturnType<typeof generatorOf>;
  /** The ids of the `[floor]`s that it was built from, the widest first. */
  readonly plans: readonly string[];
  readonly rooms: NonNullable<NonNullable<Floor["plot"]>["rooms"]>;
  /** How many there are of each monster, item, trap and cell of terrain, the commonest first. */
  readonly census: readonly (PlanThing & { readonly subject: Subject; readonly count: number })[];
}

const FLOORS_SEARCHED: number = 600;

/** One floor, as a run that starts there meets it. Throws a `ContentError` if the content can't make it. */
export function floorPlan(data: GameData, address: FloorAddress): FloorPlan {
  const floor = buildFloorAlone(data, address);
  const { mapWidth: width, mapHeight: height } = data.rules;
  const names = Array.from(floor.terrain, (code) => TERRAIN_NAMES[code]!);
  // A step off one side lands on the other side's outermost cell, which is always wall.
  const isBuried = (cell: number): boolean =>
    COMPASS.every(({ dx, dy }) => (names[cell + dy * width + dx] ?? "wall") === "wall");
  const terrain = names.map((name, cell) => (name === "wall" && isBuried(cell) ? "outside" : name));

  const things = thingsOn(floor, data);
  const census = new Map<string, FloorPlan["census"][number]>();
  const features = featuresOn(floor);
  for (const thing of [...things, ...features]) {
    const key = `${thing.subject.collection} ${thing.subject.id}`;
    census.set(key, { ...thing, count: (census.get(key)?.count ?? 0) + 1 });
  }
  const start = { cell: floor.start, name: "the start", sprite: heroSprite(data.classes[0]!) };
  const { plot } = floor;
  const up = plot?.stairsUp ?? NO_CELL;
  const stairsUp = { cell: up, name: "stairs up", sprite: terrainSprite("stairs_up") };
  const plans = plot?.plans ?? [];
  const layers = plans.map((id) => behaviorOf(data).plans.get(id)).filter((plan) => plan?.type === "floor");
  return {
    ...address,
    generator: generatorOf(mergePlans(layers), data.rules, address.depth),
    plans,
    rooms: plot?.rooms ?? [],
    width,
    height,
    terrain,
    features,
    dark: terrain.flatMap((name, cell) => (name !== "outside" && plot?.light?.isDark(cell) ? cell : [])),
    hasDoorways: plot?.hasDoorways ?? false,
    things: [...(up !== NO_CELL && up !== floor.stairs ? [stairsUp] : []), ...things, start],
    style: floor.style,
    vault: floor.vault,
    census: [...census.values()].sort((a, b) => b.count - a.count),
  };
}

/** The first floor that holds a monster, item, trap, terrain, vault, plan or room, if one of the next few hundred does. */
export function findFloor(data: GameData, { collection, id }: Subject): FloorAddress | undefined {
  const kind: { floors?: Range } | undefined = kindsIn(data, collection).get(id)?.value;
  const own = depthsOf(data.rules).filter((depth) => includesFloor(kind?.floors, depth));
  const depths = own.length > 0 ? own : depthsOf(data.rules);
  for (let tried = 0; tried < FLOORS_SEARCHED; tried++) {
    const address = { seed: 1 + Math.floor(tried / depths.length), depth: depths[tried % depths.length]! };
    const held = subjectsOn(buildFloorAlone(data, address));
    if (held.some((each) => each.collection === collection && each.id === id)) return address;
  }
  return undefined;
}

function featuresOn({ ground, terrain }: Floor): (PlanFeature & { readonly subject: Subject })[] {
  if (ground === undefined) return [];
  return [...terrain.keys()].flatMap((cell) => {
    const kind = ground.kindAt(cell);
    return kind
      ? {
          cell,
          name: groundName(kind),
          sprite: featureOf(kind),
          subject: { collection: "terrain", id: kind.id },
        }
      : [];
  });
}

function thingsOn(
  { traps, piles, monsters }: Floor,
  data: GameData,
): (PlanThing & { readonly subject: Subject })[] {
  const about = (
    collection: string,
    { id, name }: { id: string; name: string },
  ): { name: string; subject: Subject } => ({
    name,
    subject: { collection, id },
  });
  return [
    ...traps.map(({ cell, kind }) => ({ cell, sprite: trapSprite(kind), ...about("trap", kind) })),
    ...piles.map(({ cell, item: { kind } }) => ({
      cell,
      sprite: kindSprite(kind, behaviorOf(data)),
      ...about("item", kind),
    })),
    ...monsters.map(({ cell, kind }) => ({ cell, sprite: monsterSprite(kind), ...about("monster", kind) })),
  ];
}
