import {
  type Behavior,
  hasQuality,
  type MonsterKind,
  type Quality,
  statsIn,
  traitsOf,
} from "@amulets/content";
import { damageOf, driftOf, readOnce, roughly, stepsOf } from "../../appraisal/lore.js";

/** What a kind of monster is like, by its own keys and its traits. */
export interface Nature {
  readonly isStationary: boolean;
  /** It fights, but never comes. */
  readonly isRooted: boolean;
  readonly isAlly: boolean;
  readonly isFearless: boolean;
  /** Once awake, it always knows where the hero is, and never turns back. */
  readonly isDogged: boolean;
  /** The steps that it takes in an action. */
  readonly strides: number;
  readonly isErratic: boolean;
  readonly keepsDistance: boolean;
  /** It never comes while it has the hero in range: it keeps its distance, or has a shot for every turn. */
  readonly standsOff: boolean;
  readonly opensDoors: boolean;
  readonly shrieks: boolean;
  /** It never moves, and hurts the hero from where it stands. */
  readonly isTurret: boolean;
  readonly regenerates: boolean;
  /** It acts only on the turns that are a multiple of this. */
  readonly actsEvery: number;
  readonly sight: number;
  /** Its death hurts whoever is near. */
  readonly explodes: boolean;
  readonly tricks: Tricks;
}

/** What follows a blow that lands, on average. */
export interface Tricks {
  lostTurns: number;
  damage: number;
  /** Of that damage, the most that is done in the same turn. */
  atOnce: number;
}

/** The next blow renews a poison, so each is to blame for only so many turns of it. */
const TURNS_OF_POISON: number = 2;

export const natureOf: (kind: MonsterKind, behavior: Behavior) => Nature = readOnce(readNature);

function readNature(kind: MonsterKind, behavior: Behavior): Nature {
  const is = (quality: Quality): boolean => hasQuality(kind, quality, behavior);
  const traits = traitsOf(kind, behavior).map(({ trait }) => trait);
  const bundles = [...traits, kind];
  return {
    isStationary: is("stationary"),
    isRooted: is("rooted"),
    isAlly: is("ally"),
    isFearless: is("fearless"),
    isDogged: is("relentless") && is("fearless") && !is("keeps_distance"),
    strides: Math.max(1, ...bundles.map(({ strides = 1 }) => strides)),
    isErratic: is("erratic"),
    keepsDistance: is("keeps_distance"),
    standsOff: is("keeps_distance") || kind.ranged?.interval === 1,
    opensDoors: is("opens_doors"),
    shrieks: is("shrieks"),
    isTurret:
      is("stationary") &&
      bundles
        .flatMap(({ abilities = [] }) => abilities)
        .flatMap((id) => stepsOf(behavior.abilities.get(id)!.effect, behavior))
        .some((step) => step.to !== "self" && damageOf(step) > 0),
    regenerates: bundles.some(({ onTurn }) =>
      stepsOf(onTurn?.effect, behavior).some(({ type }) => type === "heal"),
    ),
    actsEvery: Math.max(1, ...traits.map(({ actsEvery = 1 }) => actsEvery)),
    sight: traits
      .flatMap(statsIn)
      .reduce((sum, { id, amount }) => sum + (id === "sight" ? amount : 0), kind.sight),
    explodes: bundles.some(({ onDeath }) =>
      stepsOf(onDeath?.effect, behavior).some((step) => damageOf(step) > 0),
    ),
    tricks: tricksOf(kind, behavior),
  };
}

function tricksOf(kind: MonsterKind, behavior: Behavior): Tricks {
  const tricks: Tricks = { lostTurns: 0, damage: 0, atOnce: 0 };
  for (const { trait, given } of [...traitsOf(kind, behavior), { trait: kind, given: 0 }]) {
    for (const step of stepsOf(trait.onHit?.effect, behavior)) {
      if (step.to === "self") continue;
      const chance = trait.onHit!.chance / 100;
      tricks.damage += chance * damageOf(step);
      tricks.atOnce += damageOf(step);
      if (step.type !== "give") continue;
      const status = behavior.statuses.get(step.status)!;
      const turns = step.turns.formula === "given" ? given : roughly(step.turns);
      const bleeding = Math.max(0, -driftOf(status, behavior));
      tricks.damage += chance * bleeding * Math.min(TURNS_OF_POISON, turns);
      tricks.atOnce += bleeding;
      tricks.lostTurns += chance * turnsLostTo(status.is ?? [], turns, behavior);
    }
  }
  return tricks;
}

function turnsLostTo(qualities: readonly Quality[], turns: number, { rules }: Behavior): number {
  if (qualities.includes("helpless") || qualities.includes("afraid")) return turns;
  if (qualities.includes("staggering")) return turns / rules.staggerOneIn;
  return qualities.includes("sightless") ? 1 : 0;
}
