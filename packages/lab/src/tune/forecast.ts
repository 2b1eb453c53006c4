import { estimatorOf, rateOf } from "../measures/estimate.js";
import type { Bounds, Target } from "../measures/goals.js";
import { needsRuns, unitOf, WIN_RATE } from "../measures/measure.js";
import { deathsByCause, killedBy, onlyClass, type Sample } from "../measures/sample.js";
import { CONFIDENCE, clamp, type Estimate, exactly, sum } from "../stats/estimate.js";
import { normalBound } from "../stats/quantiles.js";
import type { Point, Space } from "./space.js";
import { fitSurface } from "./surface.js";

/** One goal's runs at one point of the search. */
export interface Trial {
  readonly point: Point;
  readonly seeds: number;
  readonly sample: Sample;
}

/** What the trials so far say of one goal. */
export interface Forecast {
  valueAt(point: Point): number;
  /** 0 where the goal is where it should be in its range, and more the further it is from there. */
  shortfallAt(point: Point): number;
}

/** Only these many of the commonest causes are followed as the one that may be top. */
const LIKELY_KILLERS: number = 5;
/** The hits table gives up here. */
const MOST_HITS: number = 1000;
/** Lying outside the range is this much worse than lying near its edge. */
const OUTSIDE_WEIGHT: number = 3;
/** A value this share of a range's width from its middle is as good as there, and no reason to move another number. */
const MIDDLE_SLACK: number = 0.03;

export function forecastOf(
  target: Target,
  trials: readonly Trial[],
  space: Space,
  finalSeeds: number,
): Forecast {
  const valueAt = modelOf(target, trials, space);
  const estimates = trials.map(({ sample }) => estimatorOf(target.measure, sample)(CONFIDENCE));
  const finalReach = needsRuns(target.measure)
    ? normalBound(CONFIDENCE) * Math.sqrt(seedVariance(trials, estimates) / finalSeeds)
    : 0;
  const inside = wellInside(target, finalReach);
  // A goal that is well inside already is no reason to move anything.
  const aim = distanceTo(inside, valueAt(space.start)) > 0 ? middleOf(target, inside) : inside;
  // A range finer than the runs can measure must not outweigh the other goals with its noise.
  const scale = Math.max(target.range.high - target.range.low, 2 * finalReach) || 1;
  return {
    valueAt,
    shortfallAt(point: Point): number {
      const value = valueAt(point);
      const [fromAim, fromInside] = [distanceTo(aim, value), distanceTo(inside, value)];
      return (fromAim + fromInside + OUTSIDE_WEIGHT * distanceTo(target.range, value)) / scale;
    },
  };
}

/**
 * The part of a range that is well inside: a quarter of its width from each edge, and more where the final
 * interval needs the room. An edge that can't be crossed, such as 0%, needs no margin.
 */
function wellInside({ range: { low, high }, measure }: Target, finalReach: number): Bounds {
  const isRate = unitOf(measure) === "rate";
  const [hasLowEdge, hasHighEdge] = [low > (isRate ? 0 : 1), !isRate || high < 1];
  const width = high - low;
  const margin = clamp(2 * finalReach, width / 4, width * (hasLowEdge && hasHighEdge ? 0.45 : 0.75));
  return {
    low: hasLowEdge ? low + margin : Number.NEGATIVE_INFINITY,
    high: hasHighEdge ? high - margin : Number.POSITIVE_INFINITY,
  };
}

/** The middle of a range, give or take a little; or anywhere past it, toward an edge that can't be crossed. */
function middleOf({ range: { low, high } }: Target, inside: Bounds): Bounds {
  const [middle, slack] = [(low + high) / 2, MIDDLE_SLACK * (high - low)];
  return {
    low: Number.isFinite(inside.low) ? Math.max(inside.low, middle - slack) : inside.low,
    high: Number.isFinite(inside.high) ? Math.min(inside.high, middle + slack) : inside.high,
  };
}

function distanceTo({ low, high }: Bounds, value: number): number {
  return Math.max(0, low - value, value - high);
}

/** A gap or a top share has corners, and looks too large in a small batch, so its smooth parts are modelled. */
function modelOf(
  { measure, classes }: Target,
  trials: readonly Trial[],
  space: Space,
): (point: Point) => number {
  function follow(
    estimateOf: (sample: Sample) => Estimate,
    about: readonly string[],
  ): (point: Point) => number {
    const estimates = trials.map(({ sample }) => estimateOf(sample));
    const variance = seedVariance(trials, estimates);
    const surface = fitSurface(
      trials.map(({ point, seeds }, at) => ({
        place: space.placeOf(point, about),
        value: estimates[at]!.value,
        variance: variance / seeds,
      })),
    );
    return (point) => surface(space.placeOf(point, about));
  }

  switch (measure.name) {
    case "class_gap": {
      const winRates = classes.map((id) =>
        follow((sample) => estimatorOf(WIN_RATE, onlyClass(sample, id))(CONFIDENCE), [id]),
      );
      return (point) => {
        const rates = winRates.map((rateAt) => rateAt(point));
        return Math.max(...rates) - Math.min(...rates);
      };
    }
    case "top_killer_share": {
      const causes = [...deathsByCause(trials.flatMap(({ sample }) => sample.runs)).keys()].slice(
        0,
        LIKELY_KILLERS,
      );
      const shares = causes.map((cause) =>
        follow(({ runs }) => rateOf(runs, killedBy(cause))(CONFIDENCE), classes),
      );
      return (point) => Math.max(0, ...shares.map((shareAt) => shareAt(point)));
    }
    case "hits_to_kill": {
      const logHitsAt = follow(
        (sample) => exactly(Math.log(Math.min(MOST_HITS, estimatorOf(measure, sample)(CONFIDENCE).value))),
        classes,
      );
      return (point) => Math.exp(logHitsAt(point));
    }
    default:
      return follow((sample) => estimatorOf(measure, sample)(CONFIDENCE), classes);
  }
}

/**
 * The variance that one seed would give, pooled over the trials. Each trial's own would trust the batches
 * that happened to come out low, as those have the narrower intervals.
 */
function seedVariance(trials: readonly Trial[], estimates: readonly Estimate[]): number {
  const width = 2 * normalBound(CONFIDENCE);
  return (
    sum(estimates, ({ low, high }, at) => trials[at]!.seeds * ((high - low) / width) ** 2) / trials.length
  );
}
