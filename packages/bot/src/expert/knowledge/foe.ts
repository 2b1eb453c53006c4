import type { Behavior, MonsterKind, Rules } from "@amulets/content";
import { type Cell, type CreatureView, NO_CELL, type Running, type Windup } from "@amulets/engine";
import { type Nature, natureOf } from "./nature.js";

/** An awake monster is `unaware` until it could have seen the hero. One that never moves is `rooted`. */
export type Mood = "asleep" | "rooted" | "unaware" | "hunting" | "fleeing";

/** A monster as the expert believes it to be. */
export interface Foe {
  id: number;
  kind: MonsterKind;
  nature: Nature;
  cell: Cell;
  health: number;
  maxHealth: number;
  /** As they were when it was last in sight. */
  statuses: readonly Running[];
  raised: CreatureView["raised"];
  windup: Windup | undefined;
  mood: Mood;
  /** Where it last saw the hero. */
  trail: Cell;
  /** Turns until it can shoot. */
  cooldown: number;
  fear: number;
  /** It has come back from fleeing, and fights to the end. */
  isRallied: boolean;
  /** It stayed where it was in the last turn. */
  stoodStill: boolean;
  /** Turns since it was last in sight. */
  unseenFor: number;
}

const NOTHING_RAISED: Foe["raised"] = new Map();

/** A monster of which no more is known than a glance shows. */
export function newFoe(
  { id, kind, cell, health }: Pick<Foe, "id" | "kind" | "cell" | "health">,
  maxHealth: number,
  behavior: Behavior,
): Foe {
  return {
    id,
    kind,
    cell,
    health,
    nature: natureOf(kind, behavior),
    maxHealth,
    statuses: [],
    raised: NOTHING_RAISED,
    windup: undefined,
    mood: "unaware",
    trail: NO_CELL,
    cooldown: 0,
    fear: 0,
    isRallied: false,
    stoodStill: false,
    unseenFor: 0,
  };
}

/** Its cooldown runs out before it next acts. */
export function hasShotReady({ kind, cooldown }: Foe): boolean {
  return kind.ranged !== undefined && cooldown <= 1;
}

export function isHunting({ mood }: Foe): boolean {
  return mood === "hunting";
}

export function isMoving({ mood }: Foe): boolean {
  return mood !== "asleep" && mood !== "rooted";
}

/** It does nothing if left alone, and hurts whoever kills it. */
export function isBoobyTrap({ nature }: Foe): boolean {
  return nature.isStationary && nature.explodes;
}

/** It has run from its wounds, and will be back when they have healed. */
export function isLickingWounds({ mood, fear, nature }: Foe): boolean {
  return mood === "fleeing" && fear === 0 && nature.regenerates;
}

/** It has run for good. It stands where it lost sight of the hero, and strikes only if cornered. */
export function isRouted({ mood, nature, health, maxHealth }: Foe, rules: Rules): boolean {
  const staysWounded = !nature.regenerates && 3 * health < rules.fleeBelowThirds * maxHealth;
  return mood === "fleeing" && staysWounded && !rules.fleeingRecovers;
}

/** The cells that a wind-up will strike, each with the actions left before it does. */
export type Marks = ReadonlyMap<Cell, number>;

export const NO_MARKS: Marks = new Map();

export function marksOf(marks: readonly { readonly cell: Cell; readonly actionsLeft: number }[]): Marks {
  if (marks.length === 0) return NO_MARKS;
  const soonestLast = marks.toSorted((a, b) => b.actionsLeft - a.actionsLeft);
  return new Map(soonestLast.map(({ cell, actionsLeft }) => [cell, actionsLeft]));
}
