import type { EffectKind, StatusKind, TrapKind, Trigger } from "@amulets/content";
import { isHero, isMonster } from "../creatures/creature.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Creature, GameState, Hero, Monster } from "../state.js";
import type { Scope } from "./formulas.js";

/** One setting off of an effect: by whom, on whom, and why. */
export interface Occasion extends Scope {
  readonly state: GameState;
  /** The choice of `self`, a trap that the hero stands on, or a trigger of `self`. */
  readonly source: "choice" | "trap" | Trigger;
  readonly trap: TrapKind | undefined;
  /** The status whose trigger it is. */
  readonly status: StatusKind | undefined;
  /** Where the hero aimed it, or NO_CELL. */
  readonly aim: Cell;
  /** A bolt, a burst or an `each` has put one of its victims in the place of `other`. */
  readonly isOnVictim: boolean;
}

export function occasionOf(
  state: GameState,
  source: Occasion["source"],
  self: Creature,
  other: Creature | undefined,
  damage: number = 0,
  given: number = 0,
  status?: StatusKind,
): Occasion {
  return {
    state,
    self,
    other,
    damage,
    given,
    roll: 0,
    source,
    trap: undefined,
    status,
    aim: NO_CELL,
    isOnVictim: false,
  };
}

/** The same occasion, with a victim of a bolt, a burst or an `each` as its `other`. Spreading it is far slower. */
export function onVictim(occasion: Occasion, other: Creature, damage: number = occasion.damage): Occasion {
  const { state, self, given, roll, source, trap, status } = occasion;
  return { state, self, other, damage, given, roll, source, trap, status, aim: NO_CELL, isOnVictim: true };
}

export function targetOf({ to }: EffectKind, { self, other }: Occasion): Creature | undefined {
  return to === "self" ? self : other;
}

/** Whether it worked; or an occasion for each time that its `then` is to follow, of which none is failure. */
export type Result = boolean | readonly Occasion[];

export type EffectOf<Verb extends EffectKind["type"]> = Extract<EffectKind, { type: Verb }>;

/** Does the work of one verb. */
export type Handler<Verb extends EffectKind["type"]> = (effect: EffectOf<Verb>, occasion: Occasion) => Result;

type Work<Verb extends EffectKind["type"], Target> = (
  effect: EffectOf<Verb>,
  occasion: Occasion,
  target: Target,
) => Result;

/** A handler that fails, before any die of its own, unless its target is alive. */
export function onLiving<Verb extends EffectKind["type"]>(work: Work<Verb, Creature>): Handler<Verb> {
  return (effect, occasion) => {
    const target = targetOf(effect, occasion);
    return target !== undefined && target.health > 0 && work(effect, occasion, target);
  };
}

export function onHero<Verb extends EffectKind["type"]>(work: Work<Verb, Hero>): Handler<Verb> {
  return onLiving((effect, occasion, target) => isHero(target) && work(effect, occasion, target));
}

export function onMonster<Verb extends EffectKind["type"]>(work: Work<Verb, Monster>): Handler<Verb> {
  return onLiving((effect, occasion, target) => isMonster(target) && work(effect, occasion, target));
}
