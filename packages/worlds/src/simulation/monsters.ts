import { create } from "@bufbuild/protobuf";
import { type Fight, FightSchema } from "../generated/amulets/monsters/v1/monsters_pb.js";
import { distance } from "../lands/geometry.js";
import { isWalkable } from "../lands/lands.js";
import { pointInRing } from "../lands/random.js";
import { fight, landBlow, setHealth } from "./combat.js";
import { put, walk } from "./movement.js";
import { type Monster, type Plan, type Player, ticksIn, type World } from "./state.js";

const STROLL_SPEED: number = 1;
const CHASE_SPEED: number = 3;
const RETURN_SPEED: number = 4.5;
const SHORTEST_REST_MS: number = 2000;
const LONGEST_REST_MS: number = 5000;
const RESPAWN_TICKS: number = ticksIn(15_000);
/** Looking costs a pass over the land's players, so monsters take turns. */
const LOOK_TICKS: number = 4;
const HARMLESS: Fight = create(FightSchema);

/** All kinds rest alike. */
export function rest(world: World): Plan {
  const restMs = SHORTEST_REST_MS + world.random() * (LONGEST_REST_MS - SHORTEST_REST_MS);
  return { type: "rest", until: world.tick + ticksIn(restMs) };
}

export function stepMonster(world: World, monster: Monster): void {
  if (monster.health === 0) {
    if (world.tick >= monster.hurtAt + RESPAWN_TICKS) recover(world, monster);
    return;
  }
  const style = monster.kind.fight ?? HARMLESS;
  if (monster.plan.type === "chase" && !mayChase(monster, monster.plan.player)) {
    const other = [...monster.attackers].find((player) => mayChase(monster, player));
    monster.plan = other ? { type: "chase", player: other } : { type: "return" };
    monster.blow = undefined;
  }
  landBlow(world, monster, style.reach, style.damage);
  const isIdle = monster.plan.type === "rest" || monster.plan.type === "stroll";
  if (isIdle && (world.tick + monster.id) % LOOK_TICKS === 0) look(monster, style.sight);

  const { plan } = monster;
  if (plan.type === "chase") fight(world, monster, plan.player, style, CHASE_SPEED);
  else if (plan.type === "return") {
    if (walk(world, monster, monster.home, RETURN_SPEED)) recover(world, monster);
  } else if (plan.type === "stroll") {
    if (walk(world, monster, plan.to, STROLL_SPEED)) monster.plan = rest(world);
  } else if (world.tick >= plan.until) {
    const to = pointInRing(world.random, monster.home, 0, style.wander);
    monster.plan = isWalkable(monster.region.land, to) ? { type: "stroll", to } : rest(world);
  }
}

/**
 * One that is struck from beyond its leash goes home and heals, so it can't be worn down in safety.
 * One with no leash never fights, and takes its blows.
 */
export function provoke(monster: Monster, player: Player): void {
  monster.attackers.add(player);
  if (monster.plan.type === "chase" || !monster.kind.fight?.leash) return;
  monster.plan = mayChase(monster, player) ? { type: "chase", player } : { type: "return" };
}

/** The leash is measured to the player, which is what keeps a land's middle safe. */
function mayChase({ region, home, kind }: Monster, player: Player): boolean {
  return (
    player.health > 0 && region.players.has(player) && distance(home, player) <= (kind.fight?.leash ?? 0)
  );
}

function look(monster: Monster, sight: number): void {
  let nearest = sight;
  for (const player of monster.region.players) {
    const away = distance(monster, player);
    if (away > nearest || !mayChase(monster, player)) continue;
    nearest = away;
    monster.plan = { type: "chase", player };
  }
}

function recover(world: World, monster: Monster): void {
  put(world, monster, monster.home);
  setHealth(world, monster, monster.kind.maxHealth);
  monster.attackers.clear();
  monster.plan = rest(world);
}
