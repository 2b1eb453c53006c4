import { describePoint } from "../content/check-places.js";
import type { MonsterKind } from "../generated/amulets/monsters/v1/monsters_pb.js";
import { distance, MIDDLE, type Point, pointAt } from "../lands/geometry.js";
import { isWalkable, type Land } from "../lands/lands.js";
import { pointInRing, type Random, seededRandom } from "../lands/random.js";
import { rest } from "./monsters.js";
import { newBody, type Player, type Region, type World } from "./state.js";

const CAMP_SIZE: number = 3;
const CAMP_RADIUS: number = 1.5;
const CAMPS_FROM_MIDDLE: number = 30;
const CAMPS_APART: number = 12;
const ATTEMPTS: number = 200;

export function populate(world: World): void {
  const { content, regions } = world;
  const canStand = (name: string, spawn: Point & { land: string }): boolean => {
    if (isWalkable(regions.get(spawn.land)!.land, spawn)) return true;
    world.skipped.push(
      `${name} at ${describePoint(spawn)} in ${spawn.land} is on unwalkable ground, and is skipped`,
    );
    return false;
  };
  // NPCs come first, as small ids are short on the wire.
  for (const spawn of content.npcSpawns) {
    const kind = content.npcKinds.get(spawn.kind)!;
    if (!canStand(kind.name, spawn)) continue;
    const id = world.nextId++;
    regions.get(spawn.land)!.npcs.set(id, { id, kind, x: spawn.x, z: spawn.z, yaw: spawn.yaw });
  }
  for (const spawn of content.monsterSpawns) {
    const kind = content.monsterKinds.get(spawn.kind)!;
    if (canStand(kind.name, spawn)) addMonster(world, regions.get(spawn.land)!, kind, spawn);
  }
  for (const region of regions.values()) addCamps(world, region);
}

function addMonster(world: World, region: Region, kind: MonsterKind, { x, z }: Point): void {
  const home = { x, z };
  const body = newBody(world, region, home, kind.maxHealth);
  region.monsters.set(
    body.id,
    Object.assign(body, { kind, home, plan: rest(world), attackers: new Set<Player>() }),
  );
}

function addCamps(world: World, region: Region): void {
  const { land } = region;
  const random = seededRandom(~land.seed);
  const earlier: Point[] = [];
  for (const camps of world.content.camps.filter((each) => each.land === land.name)) {
    const kind = world.content.monsterKinds.get(camps.kind)!;
    for (let count = 0; count < camps.count; count++) {
      const homes = findCamp(land, random, earlier);
      if (homes.length === 0) world.skipped.push(`a camp of ${kind.name} found no room in ${land.name}`);
      else earlier.push(homes[0]!);
      for (const home of homes) addMonster(world, region, kind, home);
    }
  }
}

/** Camps keep apart while there is room. */
function findCamp(land: Land, random: Random, earlier: readonly Point[]): Point[] {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const centre = pointInRing(
      random,
      MIDDLE,
      CAMPS_FROM_MIDDLE + CAMP_RADIUS,
      land.radius - 4 * CAMP_RADIUS,
    );
    if (attempt < ATTEMPTS / 2 && earlier.some((other) => distance(other, centre) < CAMPS_APART)) continue;
    const homes = Array.from({ length: CAMP_SIZE }, (_, index) =>
      pointAt(centre, (index / CAMP_SIZE) * 2 * Math.PI, CAMP_RADIUS),
    );
    if (homes.every((home) => isWalkable(land, home))) return homes;
  }
  return [];
}
