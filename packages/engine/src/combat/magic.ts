import type { Range } from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import type { Harm } from "../events.js";
import type { Cell } from "../grid/index.js";
import { disturb } from "../monsters/noise.js";
import type { GameState, Monster } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { magicDamage } from "./formulas.js";
import { hurtHero, hurtMonster } from "./harm.js";
import { airspaceOf, burstAt, lineOfFire } from "./line-of-fire.js";

export interface Fire {
  readonly center: Cell;
  readonly radius: number;
  readonly damage: Range;
  /** What the hero is hurt by, if caught in it. */
  readonly harm: Harm;
  /** The monster whose fire it is, which it doesn't burn. */
  readonly spares?: Monster | undefined;
}

export function castByHeart(state: GameState, target: Cell): Outcome {
  const { hero } = state;
  if (!hero.classKind.gifts.lightningByHeart) return "no_spell";
  if (hero.spellTimer > 0) return "spell_not_ready";
  const outcome = aimMagic(state, "lightning", target);
  if (outcome === "turn_spent") hero.spellTimer = state.rules.spellTurns;
  return outcome;
}

/** The hero's lightning or fireball, which never misses and ignores defence. */
export function aimMagic(state: GameState, effect: AimedEffect, target: Cell): Outcome {
  const { floor, hero, rules } = state;
  const cells = lineOfFire(airspaceOf(floor), hero, rules, effect, target);
  const center = cells.at(-1);
  if (center === undefined) return "no_line_of_fire";

  if (effect === "lightning") {
    strikeWithLightning(state, cells);
  } else {
    const harm: Harm = { by: "own_fireball" };
    const burnt = burn(state, { center, radius: rules.fireballRadius, damage: rules.fireballDamage, harm });
    disturb(state, burnt, center, rules.fireballLoudness);
  }
  return "turn_spent";
}

/** Rolls for each creature in a burst of fire, and returns the monsters that it caught. */
export function burn(state: GameState, { center, radius, damage, harm, spares }: Fire): Monster[] {
  const { floor, hero, rules, dice } = state;
  const byHero = harm.by === "own_fireball";
  const roll = (): number =>
    byHero ? magicDamage(rules, hero.classKind, dice.within(damage)) : dice.within(damage);
  const cells = burstAt(airspaceOf(floor), center, radius);
  state.emit({ type: "fire_burst", cells, byHero });

  const burnt: Monster[] = [];
  for (const cell of cells) {
    if (cell === hero.cell) hurtHero(state, roll(), harm);
    const monster = floor.occupants[cell];
    if (monster === undefined || monster === spares) continue;
    hurtMonster(state, monster, roll(), byHero ? "fireball" : "stray_fire");
    burnt.push(monster);
  }
  return burnt;
}

function strikeWithLightning(state: GameState, cells: readonly Cell[]): void {
  const { floor, hero, rules, dice } = state;
  state.emit({ type: "lightning_struck", cells, byHero: true });
  const victims = cells.flatMap((cell) => floor.occupants[cell] ?? []);
  for (const monster of victims) {
    hurtMonster(
      state,
      monster,
      magicDamage(rules, hero.classKind, dice.within(rules.lightningDamage)),
      "lightning",
    );
  }
  for (const monster of victims) disturb(state, [monster], monster.cell, rules.fightLoudness);
}
