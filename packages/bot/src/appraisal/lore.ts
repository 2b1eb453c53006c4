import {
  type Amount,
  aimedStepOf,
  type Behavior,
  bundlesOf,
  type Effect,
  type EffectKind,
  type ItemKind,
  linksOf,
  type MonsterKind,
  type Quality,
  type StatusKind,
  wornBundleOf,
} from "@amulets/content";
import type { HeroView } from "@amulets/engine";

// What anyone could read in the records. It guides instinct only: the forecasts play the records themselves.

/** How an aimed effect flies. */
export interface Flight {
  readonly range: number;
  readonly pierces: boolean;
  /** Undefined for a bolt. */
  readonly radius: number | undefined;
  /** The steps that a target must be away for the hero not to be caught. */
  readonly nearest: number;
}

/** Undefined for an effect that isn't aimed. */
export const flightOf: Reading<Effect, Flight | undefined> = readOnce(readFlight);

function readFlight(effect: Effect, { effects, rules }: Behavior): Flight | undefined {
  const step = aimedStepOf(effect, effects);
  if (step === undefined) return undefined;
  if (step.type === "bolt")
    return {
      range: step.range ?? rules.lightningRange,
      pierces: step.pierces,
      radius: undefined,
      nearest: 1,
    };
  const { range = rules.fireballRange, radius, sparesUser } = step;
  return { range, pierces: false, radius, nearest: sparesUser ? 1 : radius + 1 };
}

/** The steps, in a straight line, at which the weapon in hand strikes. */
export function reachOf({ equipment: { weapon } }: Pick<HeroView, "equipment">): number {
  return (weapon?.kind?.type === "weapon" ? weapon.kind.reach : undefined) ?? 1;
}

/** These only bring other steps to a creature. */
const CARRIERS: readonly EffectKind["type"][] = ["bolt", "burst", "each", "all", "one_of", "say"];

/** An effect, and all that may follow from it. */
export const stepsOf: Reading<Effect | undefined, readonly EffectKind[]> = readOnce((effect, behavior) => {
  const step = effect === undefined ? undefined : behavior.effects.get(effect);
  return step === undefined ? [] : [step, ...linksOf(step).flatMap((link) => stepsOf(link, behavior))];
});

export function hasVerb(
  effect: Effect | undefined,
  verbs: readonly EffectKind["type"][],
  behavior: Behavior,
): boolean {
  return effect !== undefined && verbsOf(effect, behavior).some((verb) => verbs.includes(verb));
}

/** Steps are of too many shapes to be read quickly. */
const verbsOf: Reading<Effect, readonly EffectKind["type"][]> = readOnce((effect, behavior) => [
  ...new Set(stepsOf(effect, behavior).map(({ type }) => type)),
]);

/** What using a kind sets off, if anything. */
export function effectOf(kind: ItemKind | undefined): Effect | undefined {
  return kind !== undefined && "effect" in kind ? kind.effect : undefined;
}

export function shows(effect: Effect | undefined, what: "layout" | "amulet", behavior: Behavior): boolean {
  return stepsOf(effect, behavior).some((step) => step.type === "reveal" && step.what.includes(what));
}

/** Whether an effect does nothing but give statuses to others, and a kind of monster is proof against them all. */
export function isLostOn(effect: Effect | undefined, kind: MonsterKind, behavior: Behavior): boolean {
  const deeds = stepsOf(effect, behavior).filter(
    (step) => !CARRIERS.includes(step.type) || damageOf(step) > 0,
  );
  const isWasted = (step: EffectKind): boolean =>
    step.type === "give" &&
    step.to !== "self" &&
    isProofAgainst(kind, behavior.statuses.get(step.status)!, behavior);
  return deeds.length > 0 && deeds.every(isWasted);
}

function isProofAgainst(kind: MonsterKind, { id, is, preventedBy }: StatusKind, behavior: Behavior): boolean {
  const qualities = qualitiesOf(kind, behavior);
  return (
    (qualities.has("fearless") && is?.includes("afraid")) ||
    preventedBy?.some((quality) => qualities.has(quality)) ||
    bundlesOf(kind, behavior).some(({ immune }) => immune?.includes(id))
  );
}

/** A status that lasts this many turns can't well be waited out. */
export const AGES: number = 300;

/** The statuses that using a kind gives for ages. */
export function afflictionsOf(kind: ItemKind, behavior: Behavior): StatusKind[] {
  return stepsOf(effectOf(kind), behavior).flatMap((step) =>
    step.type === "give" && roughly(step.turns) > AGES ? behavior.statuses.get(step.status)! : [],
  );
}

export function cures(kind: ItemKind | undefined, { id }: StatusKind, behavior: Behavior): boolean {
  return stepsOf(effectOf(kind), behavior).some((step) => step.type === "cure" && step.status.includes(id));
}

/** Wearing it, or using it, lets the hero see what is invisible. */
export function showsTheUnseen(kind: ItemKind | undefined, behavior: Behavior): boolean {
  const given = stepsOf(effectOf(kind), behavior).flatMap((step) =>
    step.type === "give" ? behavior.statuses.get(step.status)! : [],
  );
  return [kind && wornBundleOf(kind, 0), ...given].some((bundle) => bundle?.is?.includes("sees_invisible"));
}

/** It brings a monster to the hero's side. */
export function recruits(effect: Effect | undefined, behavior: Behavior): boolean {
  return stepsOf(effect, behavior).some((step) => {
    if (step.type === "give") return behavior.statuses.get(step.status)!.is?.includes("ally");
    const kind = step.type === "summon" ? behavior.monsters.find(({ id }) => id === step.monster) : undefined;
    return kind !== undefined && qualitiesOf(kind, behavior).has("ally");
  });
}

/** The bounds of a formula that names something may be far too wide, so it is taken to be small. */
export function roughly({ low, high, formula = "" }: Amount): number {
  return /[a-z]{2}/i.test(formula) ? Math.max(1, low) : (low + high) / 2;
}

export function damageOf(step: EffectKind): number {
  return "damage" in step && step.damage !== undefined ? roughly(step.damage) : 0;
}

/** The damage that a missile sets off as it strikes, beyond its own. */
export const stingOf: Reading<ItemKind | undefined, number> = readOnce((kind, behavior) => {
  const harmOf = (effect: Effect | undefined): number =>
    stepsOf(effect, behavior).reduce((sum, step) => sum + (step.to === "self" ? 0 : damageOf(step)), 0);
  const onHit = kind !== undefined && "onHit" in kind ? kind.onHit : undefined;
  return Math.round(harmOf(kind?.onThrown) + (harmOf(onHit?.effect) * (onHit?.chance ?? 0)) / 100);
});

/** What a status adds to its bearer's health in a turn. */
export const driftOf: Reading<StatusKind, number> = readOnce(({ onTurn }, behavior) => {
  let drift = 0;
  for (const step of stepsOf(onTurn?.effect, behavior))
    drift += ((step.type === "heal" ? roughly(step.amount) : -damageOf(step)) * onTurn!.chance) / 100;
  return drift;
});

/** Those that a kind of monster has for good. */
export const qualitiesOf: Reading<MonsterKind, ReadonlySet<Quality>> = readOnce(
  (kind, behavior) => new Set(bundlesOf(kind, behavior).flatMap(({ is = [] }) => is)),
);

/** What a kind of monster sets off by its blows, or just by being near. */
export const triggersOf: Reading<MonsterKind, readonly Effect[]> = readOnce((kind, behavior) =>
  bundlesOf(kind, behavior).flatMap(({ onHit, onTurn }) =>
    [onHit, onTurn].flatMap((trigger) => trigger?.effect ?? []),
  ),
);

type Reading<Kind, Fact> = (kind: Kind, behavior: Behavior) => Fact;

/** Keeps what was read of each record, for as long as the content lives. */
export function readOnce<Kind, Fact>(read: Reading<Kind, Fact>): Reading<Kind, Fact> {
  const byContent = new WeakMap<Behavior, Map<Kind, Fact>>();
  let last: { readonly behavior: Behavior; readonly facts: Map<Kind, Fact> } | undefined;
  return (kind: Kind, behavior: Behavior): Fact => {
    if (last?.behavior !== behavior) {
      last = { behavior, facts: byContent.get(behavior) ?? new Map() };
      byContent.set(behavior, last.facts);
    }
    const { facts } = last;
    const known = facts.get(kind);
    if (known !== undefined || facts.has(kind)) return known as Fact;
    facts.set(kind, read(kind, behavior));
    return facts.get(kind)!;
  };
}
