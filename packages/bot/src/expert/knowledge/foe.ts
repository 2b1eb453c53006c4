import type { Effect, MonsterKind, Rules } from "@amulets/content";
import { type Cell, NO_CELL } from "@amulets/engine";

/** An awake monster is `unaware` until it could have seen the hero. One that never moves is `rooted`. */
export type Mood = "asleep" | "rooted" | "unaware" | "hunting" | "fleeing";

/** A monster as the expert believes it to be. */
export interface Foe {
  id: number;
  kind: MonsterKind;
  cell: Cell;
  health: number;
  mood: Mood;
  /** Where it last saw the hero. */
  trail: Cell;
  /** Turns until it can shoot. */
  cooldown: number;
  fear: number;
  confusion: number;
  /** It has come back from fleeing, and fights to the end. */
  isRallied: boolean;
  /** It stayed where it was in the last turn. */
  stoodStill: boolean;
  /** Turns since it was last in sight. */
  unseenFor: number;
}

const DEADLY_EFFECTS: readonly (Effect | undefined)[] = ["fireball", "lightning"];

/** A monster of which no more is known than a glance shows. */
export function newFoe({ id, kind, cell, health }: Pick<Foe, "id" | "kind" | "cell" | "health">): Foe {
  return {
    id,
    kind,
    cell,
    health,
    mood: "unaware",
    trail: NO_CELL,
    cooldown: 0,
    fear: 0,
    confusion: 0,
    isRallied: false,
    stoodStill: false,
    unseenFor: 0,
  };
}

export function isMoving({ mood }: Foe): boolean {
  return mood !== "asleep" && mood !== "rooted";
}

/** It does nothing if left alone, and hurts whoever kills it. */
export function isBoobyTrap({ kind }: Foe): boolean {
  return kind.traits.stationary && DEADLY_EFFECTS.includes(kind.onDeath?.effect);
}

/** It has run from its wounds, and will be back when they have healed. */
export function isLickingWounds({ mood, fear, kind }: Foe): boolean {
  return mood === "fleeing" && fear === 0 && kind.traits.regenerates;
}

/** It has run for good. It stands where it lost sight of the hero, and strikes only if cornered. */
export function isRouted({ mood, kind, health }: Foe, rules: Rules): boolean {
  const staysWounded = !kind.traits.regenerates && 3 * health < rules.fleeBelowThirds * kind.hp;
  return mood === "fleeing" && staysWounded && !rules.fleeingRecovers;
}
