import {
  aimedStepOf,
  type Behavior,
  behaviorOf,
  choosingStepOf,
  defaultRules,
  type Effect,
} from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import { setOff } from "../behavior/effects.js";
import { occasionOf } from "../behavior/occasion.js";
import { strayAim } from "../combat/confusion.js";
import { airspaceOf, flyingOf, lineOfFire } from "../combat/line-of-fire.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import { choicesFor } from "../items/choosing.js";
import type { GameState } from "../state.js";
import { ask, type Outcome } from "../turn/outcome.js";

const BUILT_INS_ALONE = { rules: defaultRules } as const;

/**
 * Whether the hero chooses where an effect goes. Without a game's `behavior`, only the built-ins are known.
 * @internal
 */
export function isAimed(effect: Effect, behavior?: Behavior): effect is AimedEffect {
  // `filter` passes an index here.
  const { effects } = typeof behavior === "object" ? behavior : behaviorOf(BUILT_INS_ALONE);
  return aimedStepOf(effect, effects) !== undefined;
}

export function canAimAt({ floor, hero }: GameState, effect: AimedEffect, target: Cell): boolean {
  return lineOfFire(airspaceOf(floor), hero, flyingOf(hero, effect), target).length > 0;
}

export interface Working {
  /** For an effect that is aimed. */
  readonly aim?: Cell | undefined;
  readonly plus?: number;
  onSuccess?(): void;
}

/** Sets off an effect that the hero has chosen and paid for, or asks for the item that it needs first. */
export function work(state: GameState, effect: Effect, { aim, plus = 0, onSuccess }: Working = {}): Outcome {
  const { hero, floor, program } = state;
  if (choosingStepOf(effect, program.behavior.effects) !== undefined) {
    const question = { type: "choose_item", effect, plus } as const;
    if (choicesFor(state, question).length > 0) {
      onSuccess?.();
      return ask(state, question);
    }
  }
  const mark = aim === undefined ? undefined : (strayAim(state, aim) ?? aim);
  const other = mark === undefined ? hero : floor.occupants[mark];
  if (setOff(effect, { ...occasionOf(state, "choice", hero, other), aim: mark ?? NO_CELL, plus }))
    onSuccess?.();
  return "turn_spent";
}

export function aimMagic(state: GameState, effect: AimedEffect, aim: Cell): Outcome {
  return canAimAt(state, effect, aim) ? work(state, effect, { aim }) : "no_line_of_fire";
}

/** A spell that isn't aimed ignores `target`. */
export function castByHeart(state: GameState, target: Cell): Outcome {
  const { hero, program } = state;
  const { spell } = hero.profile;
  if (spell === undefined) return "no_spell";
  if (hero.spellTimer > 0) return "spell_not_ready";
  const needsAim = isAimed(spell.effect, program.behavior);
  const outcome = needsAim ? aimMagic(state, spell.effect, target) : work(state, spell.effect);
  if (outcome !== "no_line_of_fire") hero.spellTimer = spell.every;
  return outcome;
}
