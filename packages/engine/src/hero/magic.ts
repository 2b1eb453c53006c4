import { aimedStepOf, type Behavior, behaviorOf, defaultRules, type Effect } from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import { setOff } from "../behavior/effects.js";
import { occasionOf } from "../behavior/occasion.js";
import { airspaceOf, flyingOf, lineOfFire } from "../combat/line-of-fire.js";
import type { Cell } from "../grid/index.js";
import type { GameState } from "../state.js";
import type { Outcome } from "../turn/outcome.js";

const BUILT_INS_ALONE = { rules: defaultRules } as const;

/** Whether the hero chooses where an effect goes. Without a game's `behavior`, only the built-ins are known. */
export function isAimed(effect: Effect, behavior?: Behavior): effect is AimedEffect {
  // `filter` passes an index here.
  const { effects } = typeof behavior === "object" ? behavior : behaviorOf(BUILT_INS_ALONE);
  return aimedStepOf(effect, effects) !== undefined;
}

export function canAimAt({ floor, hero }: GameState, effect: AimedEffect, target: Cell): boolean {
  return lineOfFire(airspaceOf(floor), hero, flyingOf(hero, effect), target).length > 0;
}

export function aimMagic(state: GameState, effect: AimedEffect, target: Cell): Outcome {
  if (!canAimAt(state, effect, target)) return "no_line_of_fire";
  setOff(effect, { ...occasionOf(state, "choice", state.hero, state.floor.occupants[target]), aim: target });
  return "turn_spent";
}

export function useOnSelf(state: GameState, effect: Effect): Outcome {
  setOff(effect, occasionOf(state, "choice", state.hero, state.hero));
  return "turn_spent";
}

/** A spell that isn't aimed ignores `target`. */
export function castByHeart(state: GameState, target: Cell): Outcome {
  const { hero, program } = state;
  const { spell } = hero.profile;
  if (spell === undefined) return "no_spell";
  if (hero.spellTimer > 0) return "spell_not_ready";
  const needsAim = aimedStepOf(spell.effect, program.behavior.effects) !== undefined;
  const outcome = needsAim ? aimMagic(state, spell.effect, target) : useOnSelf(state, spell.effect);
  if (outcome === "turn_spent") hero.spellTimer = spell.every;
  return outcome;
}
