import type { Situation } from "../situation.js";
import { circleToHeal } from "./circling.js";
import { dashForAmulet, escapeDownstairs, lureAndDash, outrunToSafety } from "./dashes.js";
import { forecast, unfinishedBusiness } from "./forecast.js";
import { type Plan, STAND } from "./plan.js";
import {
  backIntoGap,
  breakLineOfSight,
  castOtherSpell,
  chargeShooter,
  runForTime,
  shutDoorOnThem,
  spendFreely,
  spendSupplies,
} from "./plans.js";
import type { Retreats } from "./retreats.js";
import type { Skirmish } from "./skirmish.js";

/** A fight that should leave this much of the hero's health needs no thought. */
const EASY_FIGHT: number = 0.8;
// Forecasts above these costs are worth a look at other places, at the pack, and a second look at all.
const WORTH_MOVING: number = 0.75;
const WORTH_SPENDING: number = 1.5;
const GRAVE: number = 4;
/** Above this, a way out is worth a run from anywhere on the floor. */
const DIRE: number = 6;
/** Of each sort, in a grave fight. */
const PLACES_TRIED: number = 3;
/** A new plan has to be this much better than the one under way, or the hero would dither. */
const LOYALTY: number = 0.88;
const MARGIN: number = 2.5;
/** A plan just chosen is kept until it looks this many times worse than it did, or likely to end in death. */
const SETBACK: number = 1.5;
const DESPERATE: number = 30;
/** Worse than any plan that it had the strength to imagine. */
const UNTRIED: number = 1000;

/** What was decided in the turns before. */
export interface Standing {
  readonly underWay: Plan | undefined;
  /** The hero has already chosen to stand here against these monsters. */
  readonly isSettled: boolean;
  /** What the plan under way was to cost, if it was weighed against all others only a moment ago. */
  readonly expectedCost: number | undefined;
  /** The hero has just weighed the other places to fight, and kept to its plan since. */
  readonly hasJustLookedRound: boolean;
}

export interface Choice {
  readonly plan: Plan;
  /** Its cost, if it was weighed against all others. */
  readonly cost?: number;
}

interface Candidate {
  readonly plan: Plan;
  readonly favor: number;
  total: number;
  trials: number;
}

/** The plan that comes out best when each is imagined a few times. The worse the fight, the longer it thinks. */
export function choosePlan(
  fight: Skirmish,
  { underWay, isSettled, expectedCost, hasJustLookedRound }: Standing,
  retreats: Retreats,
  situation: Situation,
): Choice {
  const { forecasts, retreat_steps } = situation.options;
  const dashes = dashForAmulet(fight, situation);
  if (dashes.length === 0 && fight.health - unfinishedBusiness(fight) >= fight.maxHealth * EASY_FIGHT)
    return { plan: STAND };

  if (situation.imagination.isWeary) return { plan: underWay ?? dashes[0] ?? STAND };

  let candidates: Candidate[] = [];
  const consider = (plans: readonly Plan[], favor: number = 1): void => {
    for (const plan of plans) candidates.push({ plan, favor, total: 0, trials: 0 });
  };
  /** Imagines each plan up to so many times, keeps the best few, and gives the lowest cost. */
  const narrow = (trials: number, most: number): number => {
    // A few forecasts can wrong a good plan, so the margin is wide at first.
    const marginOver = (cost: number): number =>
      cost + (most > 1 ? Math.abs(cost) * MARGIN : 0) / Math.sqrt(trials);
    let hopeless = Infinity;
    for (const candidate of candidates) {
      // One that has already cost too much can't be saved by the trials that are left.
      const limit = candidate.favor < 1 && most > 1 ? Infinity : (hopeless * trials) / candidate.favor;
      while (candidate.trials < trials && (candidate.trials === 0 || candidate.total <= Math.max(0, limit))) {
        const cost = situation.imagination.isWeary
          ? 0
          : forecast(fight, candidate.plan, candidate.trials, situation);
        // A forecast that was cut short says nothing.
        if (situation.imagination.isWeary) break;
        candidate.total += cost;
        candidate.trials++;
      }
      hopeless = Math.min(hopeless, marginOver(costOf(candidate)));
    }
    const cost = costOf(candidates.sort(byCost)[0]!);
    candidates = candidates.filter(
      (candidate, rank) => candidate.favor < 1 || (rank < most && costOf(candidate) <= hopeless),
    );
    return cost;
  };

  consider([STAND], underWay === undefined ? LOYALTY : 1);
  // A lap is worked out afresh, as the last may have been cut short of a safe place to stop.
  const isCircling = underWay?.manner === "circle";
  if (underWay !== undefined) consider(isCircling ? circleToHeal(fight) : [underWay], LOYALTY);
  consider(dashes);
  const bearable = isSettled || underWay ? WORTH_SPENDING : WORTH_MOVING;
  const glance = candidates.length === 1 ? narrow(Math.ceil(forecasts / 2), Infinity) : Infinity;
  const costAsIs = glance < bearable / 2 ? glance : narrow(forecasts, Infinity);
  if (costAsIs < bearable) return { plan: candidates[0]!.plan };
  // A few lucky forecasts of another plan are no reason to drop the one under way.
  const isStillBest = candidates[0]!.favor < 1;
  if (isStillBest && expectedCost !== undefined && costAsIs < Math.min(DESPERATE, expectedCost * SETBACK))
    return { plan: candidates[0]!.plan };
  const isGrave = costAsIs >= GRAVE;
  // Places that were no better a moment ago are no better now, but the time may have come for a potion.
  const mayMove = !hasJustLookedRound;
  // A lone monster is the same wherever it is fought, unless the way there brings a spell back.
  const places =
    isGrave || fight.spellTimer > 0 ? PLACES_TRIED : PLACES_TRIED - (fight.threats.length > 1 ? 1 : 2);
  if (mayMove) consider(waysToMove(fight, retreats.survey(fight, retreat_steps), places, situation));
  consider([...castOtherSpell(fight), ...spendFreely(fight)]);
  if (costAsIs >= WORTH_SPENDING) consider([...spendSupplies(fight), ...escapeDownstairs(fight, situation)]);
  if (isGrave && mayMove) consider(lureAndDash(fight, retreats, situation));
  if (costAsIs >= DIRE && mayMove) consider(outrunToSafety(fight, situation));
  if (isGrave && !isCircling) consider(circleToHeal(fight));

  const rounds = isGrave ? 4 : costAsIs >= WORTH_SPENDING ? 3 : 2;
  narrow(isGrave ? forecasts : Math.ceil(forecasts / 2), 2 * rounds - 2);
  for (let round = 1; round < rounds && candidates.length > 1; round++) {
    const cost = narrow(forecasts * 2 ** round, Math.max(1, 2 * (rounds - round) - 2));
    // The longest thought is for choosing between plans that may both end in death.
    if (round === 2 && cost < DIRE) break;
  }
  return { plan: candidates[0]!.plan, cost: costOf(candidates[0]!) };
}

/** Of those that go to one place in one manner, only the first. */
function waysToMove(fight: Skirmish, retreats: Retreats, places: number, situation: Situation): Plan[] {
  const plans = [
    ...backIntoGap(fight, retreats, places),
    ...breakLineOfSight(fight, retreats, places),
    ...chargeShooter(fight),
    ...runForTime(fight, retreats, places),
    ...shutDoorOnThem(fight, retreats, situation),
  ];
  const areAlike = (a: Plan, b: Plan): boolean =>
    a.route.at(-1) === b.route.at(-1) && a.manner === b.manner && a.finish === b.finish;
  return plans.filter((plan) => plans.find((other) => areAlike(plan, other)) === plan);
}

function costOf({ total, trials, favor }: Candidate): number {
  return trials === 0 ? UNTRIED : (total / trials) * favor;
}

function byCost(a: Candidate, b: Candidate): number {
  return costOf(a) - costOf(b);
}
