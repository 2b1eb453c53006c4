import { create } from "@bufbuild/protobuf";
import { type Weapon, WeaponSchema } from "../generated/amulets/items/v1/items_pb.js";
import { distance, MIDDLE, type Point, pointAt, yawTowards } from "../lands/geometry.js";
import { TICKS_A_SECOND } from "../wire/units.js";
import { fight, landBlow, setHealth } from "./combat.js";
import { damageAt, levelAt, MOST_EXPERIENCE, maxHealthAt } from "./levels.js";
import { provoke } from "./monsters.js";
import { face, put, walk } from "./movement.js";
import { type Monster, type Npc, type Player, STAND, ticksIn, type World } from "./state.js";

/** Metres a second. */
const WALK_SPEED: number = 4;
const TALK_RANGE: number = 2;
const RETURN_TICKS: number = ticksIn(3000);
const CALM_TICKS: number = ticksIn(4000);
const HEALED_A_SECOND: number = 0.05;
const HARMLESS: Weapon = create(WeaponSchema, { swingMs: 1000, reach: 1 });

export function stepPlayer(world: World, player: Player): void {
  const level = levelAt(player.experience);
  const maxHealth = maxHealthAt(level);
  const calmFor = world.tick - player.hurtAt;
  if (player.health === 0) {
    player.intention = STAND;
    if (calmFor < RETURN_TICKS) return;
    put(world, player, MIDDLE);
    setHealth(world, player, maxHealth);
    return;
  }
  if (calmFor >= CALM_TICKS && calmFor % TICKS_A_SECOND === 0) {
    setHealth(world, player, Math.min(maxHealth, player.health + Math.ceil(maxHealth * HEALED_A_SECOND)));
  }

  const weapon = world.content.items.get(player.weapon)?.weapon ?? HARMLESS;
  const hit = landBlow(world, player, weapon.reach, damageAt(level, weapon.damage));
  const monster = hit && player.region.monsters.get(hit.id);
  if (monster) provoke(monster, player);
  if (monster?.health === 0) reward(world, monster);

  if (carryOut(world, player, weapon)) player.intention = STAND;
  passGate(world, player);
}

/** One tick of the player's intention. True when it is done, or can't be. */
function carryOut(world: World, player: Player, weapon: Weapon): boolean {
  const { intention, region } = player;
  switch (intention.type) {
    case "stand":
      return true;
    case "steer":
      return steer(world, player, intention.direction);
    case "walk":
      return walk(world, player, intention.to, WALK_SPEED);
    case "attack": {
      const monster = region.monsters.get(intention.monster);
      if (!monster || monster.health === 0) return true;
      // It closes in further than its weapon needs if it must, so that it fights from inside the leash.
      const { leash = 0, reach = weapon.reach } = monster.kind.fight ?? {};
      const isOutside = distance(monster.home, player) > leash && distance(monster, player) > reach / 4;
      if (isOutside && leash > 0 && !player.blow) walk(world, player, monster, WALK_SPEED);
      else fight(world, player, monster, weapon, WALK_SPEED);
      return false;
    }
    case "talk": {
      const npc = region.npcs.get(intention.npc);
      if (!npc?.kind.talks) return true;
      if (!walk(world, player, npc, WALK_SPEED, TALK_RANGE)) return false;
      hear(world, player, npc);
      return true;
    }
  }
}

function steer(world: World, player: Player, direction: Point): boolean {
  const effort = Math.min(1, distance(MIDDLE, direction));
  if (effort === 0) return true;
  // A goal past any obstacle, so that one is walked around rather than stopped at.
  const goal = pointAt(player, yawTowards(MIDDLE, direction), player.region.land.radius);
  walk(world, player, goal, WALK_SPEED * effort);
  return false;
}

function hear(world: World, player: Player, npc: Npc): void {
  const { id, lines } = npc.kind;
  const count = player.heard.get(id) ?? 0;
  player.heard.set(id, count + 1);
  face(world, player, npc);
  world.events.push({
    type: "speech",
    player: player.id,
    npc: npc.id,
    text: lines[count % lines.length] ?? "…",
  });
}

function reward(world: World, monster: Monster): void {
  const present = new Set<Player>();
  const absent = new Set<string>();
  for (const attacker of monster.attackers) {
    // One who has left and come back has a new body.
    const player = attacker.hasLeft
      ? [...world.players.values()].find(({ name }) => name === attacker.name)
      : attacker;
    if (player) present.add(player);
    else absent.add(attacker.name);
  }
  for (const name of absent) world.events.push({ type: "share", name, gained: monster.kind.experience });
  for (const player of present) {
    const before = player.experience;
    const experience = Math.min(MOST_EXPERIENCE, before + monster.kind.experience);
    player.experience = experience;
    const level = levelAt(experience);
    if (level > levelAt(before) && player.health > 0) setHealth(world, player, maxHealthAt(level));
    world.events.push({ type: "reward", player: player.id, gained: experience - before, experience });
  }
}

function passGate(world: World, player: Player): void {
  const { gate } = player.region.land;
  // One who is walking up to a monster or a talker didn't mean to leave.
  const { type } = player.intention;
  if (distance(player, gate) > gate.radius || (type !== "steer" && type !== "walk")) return;
  player.region.players.delete(player);
  player.region = world.regions.get(gate.to)!;
  player.region.players.add(player);
  player.intention = STAND;
  put(world, player, gate.arrival);
}
