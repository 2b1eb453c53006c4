import { distance } from "../lands/geometry.js";
import { face, walk } from "./movement.js";
import { type Body, ticksIn, type World } from "./state.js";

export interface Attack {
  readonly swingMs: number;
  readonly hitMs: number;
  readonly reach: number;
}

/** A target that has only begun to step away is still hit. */
const LUNGE: number = 0.5;

export function setHealth(world: World, body: Body, health: number): void {
  if (health === body.health) return;
  body.health = health;
  body.changedAt = world.tick;
}

/** Walks into reach, and swings whenever it is ready. */
export function fight(world: World, body: Body, target: Body, attack: Attack, speed: number): void {
  if (body.blow || !walk(world, body, target, speed, attack.reach)) return;
  face(world, body, target);
  if (world.tick < body.readyAt) return;
  const { swingMs, hitMs } = attack;
  body.blow = { target, landsAt: world.tick + ticksIn(hitMs) };
  body.readyAt = world.tick + ticksIn(Math.max(swingMs, hitMs));
  body.changedAt = world.tick;
  world.events.push({ type: "swing", attacker: body.id, swingMs, hitMs });
}

/** Lands the body's blow if it is due and its target is still there. Gives whom it hit. */
export function landBlow(world: World, body: Body, reach: number, damage: number): Body | undefined {
  if (!body.blow || world.tick < body.blow.landsAt) return undefined;
  const { target } = body.blow;
  body.blow = undefined;
  if (target.health === 0 || target.region !== body.region || distance(body, target) > reach + LUNGE)
    return undefined;
  const dealt = Math.min(damage, target.health);
  setHealth(world, target, target.health - dealt);
  target.hurtAt = target.changedAt = world.tick;
  const kills = target.health === 0;
  if (kills) target.blow = undefined;
  world.events.push({ type: "blow", attacker: body.id, target: target.id, damage: dealt, kills });
  return target;
}
