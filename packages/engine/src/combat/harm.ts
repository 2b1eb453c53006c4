import { aName } from "@amulets/content";
import type { Blow, Harm } from "../events.js";
import { refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";

export function hurtHero(state: GameState, damage: number, harm: Harm): void {
  const { hero } = state;
  if (hero.health <= 0) return;
  hero.health = Math.max(0, hero.health - damage);
  if (hero.health === 0) hero.killedBy = describeHarm(harm);
  state.emit({ type: "hero_hurt", harm, damage, health: hero.health });
}

export function hurtMonster(state: GameState, monster: Monster, damage: number, by: Blow): void {
  const { floor, kills } = state;
  monster.health = Math.max(0, monster.health - damage);
  const killed = monster.health === 0;
  state.emit({ type: "monster_hurt", monster: refTo(state, monster), by, damage, killed });
  if (!killed) return;
  floor.occupants[monster.cell] = undefined;
  floor.maps.forget(monster);
  floor.dying.push(monster);
  if (by !== "stray_fire") kills.set(monster.kind.id, (kills.get(monster.kind.id) ?? 0) + 1);
}

/** A harm as a cause of death: "an ogre", "an ogre's arrow", "poison". */
export function describeHarm(harm: Harm): string {
  if (harm.by === "poison") return "poison";
  if (harm.by === "own_fireball") return "your own fireball";
  if (harm.by === "trap") return harm.trap.cause ?? aName(harm.trap);
  const attacker = harm.monster === undefined ? "something" : aName(harm.monster.kind);
  return harm.by === "melee" ? attacker : `${attacker}'s ${harm.by === "arrows" ? "arrow" : harm.by}`;
}

/** "a wolf", "an ogre". */
export function withArticle(name: string): string {
  return aName({ name });
}
