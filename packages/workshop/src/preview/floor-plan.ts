import { type GameData, includesFloor, type Range } from "@amulets/content";
import { COMPASS } from "@amulets/engine";
import { buildFloorAlone, type Floor, TERRAIN_NAMES } from "@amulets/engine/inspect";
import { heroSprite, kindSprite, monsterSprite, trapSprite } from "@amulets/renderers";
import { kindsIn, type Subject } from "../check/subject.js";
import { depthsOf } from "./chances.js";
import type { Plan, PlanThing } from "./plan.js";

export interface FloorAddress {
  readonly seed: number;
  readonly depth: number;
}

export interface FloorPlan extends Plan, FloorAddress {
  readonly style: Floor["style"];
  readonly vault: Floor["vault"];
  /** How many there are of each monster, item and trap, the commonest first. */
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

  const things = thingsOn(floor);
  const census = new Map<string, FloorPlan["census"][number]>();
  for (const thing of things) {
    const key = `${thing.subject.collection} ${thing.subject.id}`;
    census.set(key, { ...thing, count: (census.get(key)?.count ?? 0) + 1 });
  }
  const start = { cell: floor.start, name: "the start", sprite: heroSprite(data.classes[0]!) };
  return {
    ...address,
    width,
    height,
    terrain,
    things: [...things, start],
    style: floor.style,
    vault: floor.vault,
    census: [...census.values()].sort((a, b) => b.count - a.count),
  };
}

/** The first floor that holds a monster, item, trap or vault, if one of the next few hundred does. */
export function findFloor(data: GameData, { collection, id }: Subject): FloorAddress | undefined {
  const kind: { floors?: Range } | undefined = kindsIn(data, collection).get(id)?.value;
  const own = depthsOf(data.rules).filter((depth) => includesFloor(kind?.floors, depth));
  const depths = own.length > 0 ? own : depthsOf(data.rules);
  for (let tried = 0; tried < FLOORS_SEARCHED; tried++) {
    const address = { seed: 1 + Math.floor(tried / depths.length), depth: depths[tried % depths.length]! };
    const floor = buildFloorAlone(data, address);
    const holdsIt =
      collection === "vault"
        ? floor.vault?.id === id
        : thingsOn(floor).some(({ subject }) => subject.collection === collection && subject.id === id);
    if (holdsIt) return address;
  }
  return undefined;
}

function thingsOn({ traps, piles, monsters }: Floor): (PlanThing & { readonly subject: Subject })[] {
  const about = (
    collection: string,
    { id, name }: { id: string; name: string },
  ): { name: string; subject: Subject } => ({
    name,
    subject: { collection, id },
  });
  return [
    ...traps.map(({ cell, kind }) => ({ cell, sprite: trapSprite(kind), ...about("trap", kind) })),
    ...piles.map(({ cell, item: { kind } }) => ({ cell, sprite: kindSprite(kind), ...about("item", kind) })),
    ...monsters.map(({ cell, kind }) => ({ cell, sprite: monsterSprite(kind), ...about("monster", kind) })),
  ];
}
