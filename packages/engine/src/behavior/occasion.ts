import type { EffectKind, StatusKind, TrapKind, Trigger } from "@amulets/content";
import { creatureAt, isHero, isMonster } from "../creatures/creature.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Creature, GameState, Hero, Item, Monster } from "../state.js";
import type { Scope } from "./scope.js";

/** One setting off of an effect: by whom, on whom, and why. */
export interface Occasion extends Scope {
  readonly state: GameState;
  /** The choice of `self`, its throw or its trigger; a monster's ability; or a trap or the ground under `self`. */
  readonly source: "choice" | "throw" | "ability" | "trap" | "ground" | Trigger;
  /** The trap, the status, or the name of the terrain or field, that it comes from. */
  readonly trap: TrapKind | undefined;
  readonly status: StatusKind | undefined;
  readonly cause: string | undefined;
  /** Where its user aimed it, or NO_CELL. */
  readonly aim: Cell;
  /** The cell that it happens at, whoever is there; or NO_CELL. */
  readonly at: Cell;
  /** The one that the hero chose for it. */
  readonly item: Item | undefined;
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
  plus: number = 0,
): Occasion {
  return {
    state,
    self,
    other,
    damage,
    given,
    roll: 0,
    plus,
    hitPlus: 0,
    count: 0,
    source,
    trap: undefined,
    status,
    cause: undefined,
    aim: NO_CELL,
    at: NO_CELL,
    item: undefined,
    isOnVictim: false,
  };
}

/** The same occasion, with a victim of a bolt, a burst or an `each` as its `other`. Spreading it is far slower. */
export function onVictim(
  occasion: Occasion,
  other: Creature,
  damage: number = occasion.damage,
  count: number = occasion.count,
): Occasion {
  const { state, self, given, roll, plus, hitPlus, source, trap, status, cause, item } = occasion;
  return {
    state,
    self,
    other,
    damage,
    given,
    roll,
    plus,
    hitPlus,
    count,
    source,
    trap,
    status,
    cause,
    aim: NO_CELL,
    at: NO_CELL,
    item,
    isOnVictim: true,
  };
}

/** The same occasion, at a cell and on whoever is there. */
export function atCell(occasion: Occasion, at: Cell): Occasion {
  return { ...occasion, other: creatureAt(occasion.state, at), aim: NO_CELL, at, isOnVictim: true };
}

/** No creature chose it, so nobody is to thank or to blame. */
export function isByChance({ source }: Occasion): boolean {
  return source === "trap" || source === "ground";
}

/** Where an effect that needs no creature happens. */
export function placeOf(effect: EffectKind, occasion: Occasion): Cell | undefined {
  const { at, source, self, isOnVictim } = occasion;
  if (at !== NO_CELL && effect.to !== "self") return at;
  return (source === "onDeath" && !isOnVictim ? self : targetOf(effect, occasion))?.cell;
}

/** The same for one that happens at its user, unless it says otherwise. */
export function originOf({ to }: EffectKind, { at, self, other }: Occasion): Cell | undefined {
  if (at !== NO_CELL && to !== "self") return at;
  return (to === "other" ? other : self)?.cell;
}

export function targetOf({ to }: EffectKind, { self, other }: Occasion): Creature | undefined {
  return to === "self" ? self : other;
}

/** Whether it worked; or an occasion for each time that its `then` is to follow, of which none is failure. */
export type Result = boolean | readonly Occasion[] | "on_nobody";

export type EffectOf<Verb extends EffectKind["type"]> = Extract<EffectKind, { type: Verb }>;

/** Does the work of one verb. */
export type Handler<Verb extends EffectKind["type"]> = (effect: EffectOf<Verb>, occasion: Occasion) => Result;

export type Handlers = { readonly [Verb in EffectKind["type"]]: Handler<Verb> };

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
