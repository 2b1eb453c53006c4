import type { MonsterKind, Range } from "@amulets/content";
import { afterDefense, hitChance } from "../combat/formulas.js";
import { hurtHero } from "../combat/harm.js";
import { burn } from "../combat/magic.js";
import { isGround } from "../dungeon/terrain.js";
import { type Cell, line } from "../grid/index.js";
import { giveCondition } from "../hero/conditions.js";
import { defenseOf } from "../hero/hero.js";
import { refTo } from "../hero/perception.js";
import { inflictEffect } from "../items/effects.js";
import { requiredKind } from "../items/item.js";
import type { GameState, Monster } from "../state.js";
import { makeNoise } from "./noise.js";

export function meleeHero(state: GameState, monster: Monster): void {
  const { hero, rules } = state;
  const { traits, hp } = monster.kind;
  const damage = rollAgainstDefense(state, monster.kind.damage);
  hurtHero(state, damage, { by: "melee", monster: refTo(state, monster) });
  makeNoise(state, hero.cell, rules.fightLoudness);

  const amount = traits.drains
    ? Math.min(hp - monster.health, Math.floor((damage * rules.drainPercent) / 100))
    : 0;
  if (amount > 0) {
    monster.health += amount;
    state.emit({ type: "monster_drained", monster: refTo(state, monster), amount });
  }
  if (hero.health === 0) return;
  giveCondition(state, "poisoned", traits.venomous);
  useAbility(state, monster, monster.kind.onHit);
}

/** Attacks from afar, if the monster can and has a clear line. True if it did. */
export function shootAtHero(state: GameState, monster: Monster): boolean {
  const { floor, hero, rules, dice } = state;
  const { ranged } = monster.kind;
  if (ranged === undefined || monster.cooldown > 0) return false;
  if (floor.maps.grid.steps(monster.cell, hero.cell) > ranged.range) return false;
  const cells = line(floor.maps.grid, monster.cell, hero.cell);
  if (!cells.every((cell) => isGround(floor.terrain[cell]) && !floor.occupants[cell])) return false;

  monster.cooldown = ranged.interval;
  const harm = { by: ranged.kind, monster: refTo(state, monster) };
  if (ranged.kind === "arrows") {
    if (!arrowHits(state, monster, cells)) return true;
    hurtHero(state, rollAgainstDefense(state, ranged.damage), harm);
  } else if (ranged.kind === "lightning") {
    state.emit({ type: "lightning_struck", cells, byHero: false });
    hurtHero(state, dice.within(ranged.damage), harm);
  } else {
    burn(state, {
      center: hero.cell,
      radius: rules.breathRadius,
      damage: ranged.damage,
      harm,
      spares: monster,
    });
  }
  makeNoise(state, hero.cell, rules.fightLoudness);
  return true;
}

/** Plays the `on_death` of the monsters just slain, and of any that those slay in turn. */
export function settleDeaths(state: GameState): void {
  const { dying } = state.floor;
  if (dying.length === 0) return;
  for (const monster of dying) {
    if (state.hero.health > 0) useAbility(state, monster, monster.kind.onDeath);
  }
  dying.length = 0;
}

function useAbility(state: GameState, monster: Monster, ability: MonsterKind["onHit"]): void {
  if (ability !== undefined && state.dice.percent(ability.chance))
    inflictEffect(state, ability.effect, { monster });
}

function arrowHits(state: GameState, archer: Monster, cells: readonly Cell[]): boolean {
  state.emit({ type: "missile_flew", missile: requiredKind(state.data, "arrow"), cells, byHero: false });
  const hits = state.dice.percent(hitChance(state.rules, cells.length));
  if (!hits) state.emit({ type: "hero_missed", monster: refTo(state, archer) });
  return hits;
}

function rollAgainstDefense({ hero, rules, dice }: GameState, damage: Range): number {
  return afterDefense(rules, dice.within(damage), defenseOf(hero, rules));
}
