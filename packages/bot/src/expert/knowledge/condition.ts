import type { Behavior, Quality } from "@amulets/content";
import type { HeroView, Running } from "@amulets/engine";
import { driftOf } from "../../appraisal/lore.js";

/** What the hero's statuses mean for a fight. */
export interface Condition {
  readonly isConfused: boolean;
  readonly isBlind: boolean;
  readonly isHeld: boolean;
  /** The health that they take each turn. */
  readonly bleeding: number;
  /** What they will have added to its health by their end. */
  readonly toCome: number;
}

/** No status is counted on, or waited out, for longer than this. */
const LONG_WHILE: number = 500;

export function conditionOf(hero: HeroView, behavior: Behavior): Condition {
  let bleeding = 0;
  let toCome = 0;
  for (const { kind, turns } of hero.statuses) {
    const drift = driftOf(kind, behavior);
    bleeding += Math.max(0, -drift);
    toCome += drift * Math.min(turns, LONG_WHILE);
  }
  return {
    isConfused: hero.is("staggering"),
    isBlind: hero.is("sightless"),
    isHeld: hero.is("rooted"),
    bleeding,
    toCome,
  };
}

/** The turns until statuses no longer give a quality. */
export function turnsOf(quality: Quality, statuses: readonly Running[]): number {
  let most = 0;
  for (const { kind, turns } of statuses) if (turns > most && kind.is?.includes(quality)) most = turns;
  return most;
}
