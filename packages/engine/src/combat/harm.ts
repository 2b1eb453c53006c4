import { aName } from "@amulets/content";
import { fire } from "../behavior/triggers.js";
import type { Blow, Harm, MonsterRef } from "../events.js";
import { refTo } from "../hero/perception.js";
import { unmask } from "../monsters/disguise.js";
import type { Creature, GameState, Monster } from "../state.js";

export function hurtHero(state: GameState, damage: number, harm: Harm): void {
  const { hero } = state;
  if (hero.health <= 0) return;
  hero.health = Math.max(0, hero.health - damage);
  if (hero.health === 0) hero.killedBy = describeHarm(harm);
  state.emit({ type: "hero_hurt", harm, damage, health: hero.health });
  feel(state, hero, damage);
}

export function hurtMonster(
  state: GameState,
  monster: Monster,
  damage: number,
  by: Blow,
  slayer: Creature | undefined,
  details?: { readonly cause?: string; readonly attacker?: MonsterRef },
): void {
  const { floor, kills } = state;
  if (monster.guise !== undefined) unmask(state, monster);
  monster.health = Math.max(0, monster.health - damage);
  const killed = monster.health === 0;
  const event = { type: "monster_hurt", monster: refTo(state, monster), by, damage, killed } as const;
  state.emit(details === undefined ? event : { ...event, ...details });
  if (!killed) {
    feel(state, monster, damage);
    return;
  }
  removeMonster(state, monster);
  monster.slayer = slayer;
  floor.dying.push(monster);
  if (slayer === state.hero) kills.set(monster.kind.id, (kills.get(monster.kind.id) ?? 0) + 1);
}

function feel(state: GameState, creature: Creature, damage: number): void {
  const { onDamaged } = creature.profile;
  if (onDamaged.length > 0 && damage > 0) fire(state, creature, onDamaged, creature, damage);
}

/** Takes a monster off its cell. It stays in the floor's list until the turn ends. */
export function removeMonster({ floor }: GameState, monster: Monster): void {
  monster.health = 0;
  floor.occupants[monster.cell] = undefined;
  floor.maps.forget(monster);
  floor.holdsDead = true;
}

/** A harm as a cause of death: "an ogre", "an ogre's arrow", "poison". */
export function describeHarm(harm: Harm): string {
  if (harm.by === "poison") return "poison";
  if (harm.by === "own_fireball") return "your own fireball";
  if (harm.by === "own_effect") return harm.cause;
  if (harm.by === "trap") return harm.trap.cause ?? aName(harm.trap);
  const attacker = harm.monster === undefined ? "something" : aName(harm.monster.kind);
  if (harm.by === "effect") return `${attacker}'s ${harm.cause}`;
  return harm.by === "melee" ? attacker : `${attacker}'s ${harm.by === "arrows" ? "arrow" : harm.by}`;
}

/** @internal "a wolf", "an ogre". */
export function withArticle(name: string): string {
  return aName({ name });
}
