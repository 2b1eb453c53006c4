import { type Measure, unitOf } from "../measures/measure.js";
import { negated } from "../shape/estimates.js";
import { SeedSample, sumBySeed } from "../stats/by-seed.js";
import { CONFIDENCE, type Estimate, sharedAmong, sum } from "../stats/estimate.js";
import { exactInterval, guardedWilson } from "../stats/proportions.js";
import { excludesZero } from "../stats/several.js";
import type { Scale } from "./contrast.js";
import type { Evidence, Study } from "./study.js";
import type { Subject } from "./subjects.js";

/** `rare` and `unclear` say nothing of the thing: too few runs saw it, or too few were played. */
export type WorthVerdict = "dominant" | "matters" | "useless" | "unclear" | "rare";

export type WhyUseless = "never_taken" | "never_used" | "does_nothing" | "harms" | "adds_nothing";

/** What one item, gift, ability, monster or tactic adds. */
export interface ThingWorth extends Omit<Subject, "keys"> {
  /** The measure with it less the measure without it, over all runs. */
  readonly difference: Estimate;
  /** The same over the runs that met it. */
  readonly whenMet: Estimate;
  /** Where a floor's damage is measured: what it adds to the deaths there. */
  readonly deaths?: Estimate;
  /** Where damage is measured: the mean that a monster deals itself. It adds more if it helps others to. */
  readonly dealt?: number;
  /** Of the runs with nothing barred: those that had it or shared a floor with it, saw it at all, and put it to use. */
  readonly met: number;
  readonly seen: number;
  readonly used: number;
  /** The trials that met it and were barred from it. */
  readonly trials: number;
  readonly verdict: WorthVerdict;
  readonly why?: WhyUseless;
}

/** Fewer runs may all have lacked the occasion. */
export const LEAST_RUNS: number = 20;
/** Taken or used in no more than this share of the runs that could, a thing was so by accident. */
const ACCIDENT: number = 0.02;
/** These two are shares of a measure's span. */
const NEGLIGIBLE: number = 0.02;
const DOMINANT_LEAD: number = 0.15;
/** With fewer, a thing is held against 0 and not against their median. */
const LEAST_PEERS: number = 4;

type Measured = Omit<ThingWorth, "verdict" | "why">;

/** Every subject's figures and verdict, in the study's order. All the intervals hold together at this confidence. */
export function judgeThings(study: Study, confidence: number = CONFIDENCE): ThingWorth[] {
  const things = measureThings(study, sharedAmong(study.evidence.length, confidence));
  const measure = study.plan.measures[0]!;
  const baseline = baselineOf(study).value;
  const isRate = unitOf(measure) === "rate";
  const span = isRate ? 1 : measure.name === "mean_floor" ? study.plan.data.rules.lastFloor - 1 : baseline;
  // Where nobody wins, nothing adds to the wins, and that is no fault of any one thing.
  const negligible = Math.min(NEGLIGIBLE * span, isRate ? Math.min(baseline, 1 - baseline) / 5 : span);
  const gainOf = (thing: Measured): Estimate => forItsSide(measure, thing, thing.whenMet);

  return things.map((thing, at): ThingWorth => {
    const gain = gainOf(thing);
    const peers = things.filter(
      ({ type, side, met }) => type === thing.type && side === thing.side && met >= LEAST_RUNS,
    );
    const usual =
      peers.length < LEAST_PEERS ? 0 : Math.max(0, median(peers.map((peer) => gainOf(peer).value)));
    if (
      thing.type !== "several" &&
      thing.type !== "tactic" &&
      gain.low > usual &&
      gain.value > usual + DOMINANT_LEAD * span
    )
      return { ...thing, verdict: "dominant" };
    const why = whyUseless(thing, study.evidence[at]!, gain, negligible);
    if (why !== undefined) return { ...thing, verdict: "useless", why };
    return {
      ...thing,
      verdict: excludesZero(gain) ? "matters" : thing.seen < LEAST_RUNS ? "rare" : "unclear",
    };
  });
}

function whyUseless(
  thing: Measured,
  { futile }: Evidence,
  gain: Estimate,
  negligible: number,
): WhyUseless | undefined {
  const { seen, met, used, side } = thing;
  if (gain.low > 0) return undefined;
  const isAccident = (times: number, chances: number): boolean =>
    chances >= LEAST_RUNS && times <= ACCIDENT * chances;
  if (isAccident(Math.max(met, used), seen)) return "never_taken";
  if (isAccident(used, met)) return futile > used ? "does_nothing" : "never_used";
  if (gain.high < 0) return side === "hero" ? "harms" : undefined;
  return met >= LEAST_RUNS && gain.high < negligible ? "adds_nothing" : undefined;
}

/** Every subject's figures, each interval at just this confidence. */
export function measureThings(study: Study, confidence: number): Measured[] {
  const scales = study.plan.measures.map((measure, at) => scaleOf(study, measure, at));
  const runs = study.baselines[0]!.length;
  const isOfDamage = study.plan.measures[0]!.name === "mean_damage";
  return study.evidence.map(
    ({ subject: { keys: _, ...subject }, met, seen, used, dealt, trials, contrasts }) => {
      const [whenMet, deaths] = contrasts.map((contrast, at) => {
        // Lots would give it only the noise of the others. It can add nothing but in the runs that would use it.
        if (study.design !== "groups" || used > 0 || met < LEAST_RUNS)
          return contrast.estimate(scales[at]!, confidence);
        const most = scales[at]!.most * exactInterval(0, met, confidence).high;
        return { value: 0, low: -most, high: most };
      });
      const share = guardedWilson(met, runs);
      return {
        ...subject,
        difference: product(whenMet!, share),
        whenMet: whenMet!,
        ...(deaths && { deaths: product(deaths, share) }),
        ...(isOfDamage && subject.type === "monster" && { dealt: dealt / Math.max(1, runs) }),
        ...{ met, seen, used, trials },
      };
    },
  );
}

export function baselineOf(study: Study, at: number = 0): Estimate {
  const sample = new SeedSample(sumBySeed(study.baselines[at]!, ({ outcome }) => outcome).values());
  return unitOf(study.plan.measures[at]!) === "rate" ? sample.rate() : sample.mean();
}

/** A difference, turned so that more is better for the side that the thing serves. */
export function forItsSide(
  { name }: Measure,
  { side }: Pick<Subject, "side">,
  difference: Estimate,
): Estimate {
  const isGoodForHero = name === "win_rate" || name === "mean_floor";
  return isGoodForHero === (side === "hero") ? difference : negated(difference);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

function scaleOf({ baselines, plan }: Study, measure: Measure, at: number): Scale {
  if (unitOf(measure) === "rate") return { isRate: true, step: 1, most: 1 };
  const outcomes = baselines[at]!.map(({ outcome }) => outcome);
  const count = Math.max(1, outcomes.length);
  const mean = sum(outcomes, (each) => each) / count;
  const variance = sum(outcomes, (each) => (each - mean) ** 2) / count;
  const highest = outcomes.reduce((most, each) => Math.max(most, each), 1);
  const most = measure.name === "mean_floor" ? plan.data.rules.lastFloor - 1 : highest;
  return { isRate: false, step: Math.max(1, Math.sqrt(2 * variance)), most };
}

function product({ value, low, high }: Estimate, share: Estimate): Estimate {
  return {
    value: value * share.value + 0,
    low: low * (low < 0 ? share.high : share.low),
    high: high * (high > 0 ? share.high : share.low) + 0,
  };
}
