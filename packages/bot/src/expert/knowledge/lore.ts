import {
  type Amount,
  aimedStepOf,
  type Behavior,
  type Effect,
  type EffectKind,
  linksOf,
  type StatusKind,
} from "@amulets/content";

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
export function flightOf(effect: Effect, { effects, rules }: Behavior): Flight | undefined {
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

/** An effect, and all that may follow from it. */
export function stepsOf(effect: Effect | undefined, behavior: Behavior): EffectKind[] {
  const step = effect === undefined ? undefined : behavior.effects.get(effect);
  return step === undefined ? [] : [step, ...linksOf(step).flatMap((link) => stepsOf(link, behavior))];
}

export function showsLayout(effect: Effect, behavior: Behavior): boolean {
  return stepsOf(effect, behavior).some((step) => step.type === "reveal" && step.what.includes("layout"));
}

/** The bounds of a formula that names something may be far too wide, so it is taken to be small. */
export function roughly({ low, high, formula = "" }: Amount): number {
  return /[a-z]{2}/i.test(formula) ? Math.max(1, low) : (low + high) / 2;
}

export function damageOf(step: EffectKind): number {
  return "damage" in step && step.damage !== undefined ? roughly(step.damage) : 0;
}

/** What a status adds to its bearer's health in a turn. */
export const driftOf: Reading<StatusKind, number> = readOnce(({ onTurn }, behavior) => {
  let drift = 0;
  for (const step of stepsOf(onTurn?.effect, behavior))
    drift += ((step.type === "heal" ? roughly(step.amount) : -damageOf(step)) * onTurn!.chance) / 100;
  return drift;
});

type Reading<Kind, Fact> = (kind: Kind, behavior: Behavior) => Fact;

/** Keeps what was read of each record, for as long as the content lives. */
export function readOnce<Kind, Fact>(read: Reading<Kind, Fact>): Reading<Kind, Fact> {
  const byContent = new WeakMap<Behavior, Map<Kind, Fact>>();
  return (kind: Kind, behavior: Behavior): Fact => {
    const facts = byContent.get(behavior) ?? new Map<Kind, Fact>();
    if (!facts.has(kind)) byContent.set(behavior, facts.set(kind, read(kind, behavior)));
    return facts.get(kind)!;
  };
}
