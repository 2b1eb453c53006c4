import type { WorldContent } from "../content/content.js";
import { distance, MIDDLE } from "../lands/geometry.js";
import { isWalkable, LANDS } from "../lands/lands.js";
import { seededRandom } from "../lands/random.js";
import { levelAt, maxHealthAt } from "./levels.js";
import { stepMonster } from "./monsters.js";
import { stepPlayer } from "./players.js";
import { populate } from "./populate.js";
import {
  type Character,
  type Intention,
  newBody,
  type Player,
  type Region,
  STAND,
  type World,
  type WorldEvent,
} from "./state.js";

/** The same content, seed and intentions give the same world, tick for tick. */
export function newWorld(content: WorldContent, seed: number = 1): World {
  const regions = new Map<string, Region>(
    LANDS.map((land) => [land.name, { land, players: new Set(), monsters: new Map(), npcs: new Map() }]),
  );
  const world: World = {
    content,
    regions,
    players: new Map(),
    skipped: [],
    random: seededRandom(seed),
    tick: 0,
    nextId: 1,
    events: [],
  };
  populate(world);
  return world;
}

/** At the middle of the first land, with the starting weapon. */
export function newCharacter(content: WorldContent, name: string): Character {
  return {
    name,
    land: LANDS[0]!.name,
    ...MIDDLE,
    health: maxHealthAt(1),
    experience: 0,
    weapon: content.startingWeapon,
  };
}

/** A character saved under other content still gets in: a lost land is the first, and a lost weapon the starting one. */
export function addPlayer(world: World, character: Character): Player {
  const { name, experience } = character;
  const saved = world.regions.get(character.land);
  const region = saved ?? world.regions.get(LANDS[0]!.name)!;
  const isAlive = character.health > 0;
  const place = saved && isAlive && isWalkable(region.land, character) ? character : MIDDLE;
  const health = Math.min(isAlive ? character.health : Infinity, maxHealthAt(levelAt(experience)));
  const weapon = world.content.items.has(character.weapon) ? character.weapon : world.content.startingWeapon;
  const player: Player = Object.assign(newBody(world, region, place, health), {
    name,
    weapon,
    experience,
    intention: STAND,
    hasLeft: false,
    heard: new Map<number, number>(),
  });
  world.players.set(player.id, player);
  region.players.add(player);
  return player;
}

/** Takes a player out of the world. It keeps its share in any monster that it has hit. */
export function removePlayer(world: World, player: Player): void {
  player.hasLeft = true;
  world.players.delete(player.id);
  player.region.players.delete(player);
}

/** What to keep of a player, for `addPlayer` to bring it back. */
export function characterOf({ name, region, x, z, health, experience, weapon }: Player): Character {
  return { name, land: region.land.name, x, z, health, experience, weapon };
}

/** Sets what the player does from the next tick. False, with nothing changed, for NaN or a place far outside the land. */
export function intend(player: Player, intention: Intention): boolean {
  if (intention.type === "steer" && !Number.isFinite(distance(MIDDLE, intention.direction))) return false;
  if (intention.type === "walk" && !(distance(MIDDLE, intention.to) <= 2 * player.region.land.radius))
    return false;
  player.intention = intention;
  return true;
}

/** Moves the world on by one tick, a twentieth of a second, and gives what happened. */
export function stepWorld(world: World): readonly WorldEvent[] {
  world.tick++;
  world.events = [];
  for (const player of world.players.values()) stepPlayer(world, player);
  for (const region of world.regions.values()) {
    for (const monster of region.monsters.values()) stepMonster(world, monster);
  }
  return world.events;
}
