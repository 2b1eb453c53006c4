import type { Situation } from "../situation.js";
import { forecast, unfinishedBusiness } from "./forecast.js";
import { type Plan, STAND } from "./plan.js";
import {
  backIntoGap,
  breakLineOfSight,
  chargeShooter,
  dashForAmulet,
  escapeDownstairs,
  runForTime,
  shutDoorOnThem,
  spendSupplies,
} from "./plans.js";
import type { Retreats } from "./retreats.js";
import type { Skirmish } from "./skirmish.js";

/** A fight that should leave this much of the hero's health needs no thought. */
const EASY_FIGHT: number = 0.8;
// Forecasts above these costs are worth a look at other places, at the pack, and a second look at all.
const WORTH_MOVING: number = 0.45;
const WORTH_SPENDING: number = 1.5;
const GRAVE: number = 4;
/** A new plan has to be this much better than the one under way, or the hero would dither. */
const LOYALTY: number = 0.88;
const FINALISTS: number = 3;

interface Candidate {
  readonly plan: Plan;
  readonly favor: number;
  total: number;
  trials: number;
}

/** The plan that comes out best when each is imagined a few times. The worse the fight, the longer it thinks. */
export function choosePlan(
  fight: Skirmish,
  underWay: Plan | undefined,
  retreats: Retreats,
  situation: Situation,
): Plan {
  const { forecasts, retreat_steps } = situation.options;
  const dashes = dashForAmulet(fight, situation);
  if (dashes.length === 0 && fight.health - unfinishedBusiness(fight) >= fight.maxHealth * EASY_FIGHT)
    return STAND;

  const tryOut = (candidate: Candidate, trials: number): Candidate => {
    while (candidate.trials < trials)
      candidate.total += forecast(fight, candidate.plan, candidate.trials++, situation);
    return candidate;
  };
  const candidates: Candidate[] = [];
  const consider = (plans: readonly Plan[], favor: number = 1): number => {
    for (const plan of plans) candidates.push(tryOut({ plan, favor, total: 0, trials: 0 }, forecasts));
    return costOf(candidates.sort(byCost)[0]!);
  };

  consider([STAND], underWay === undefined ? LOYALTY : 1);
  if (underWay !== undefined) consider([underWay], LOYALTY);
  if (consider(dashes) < WORTH_MOVING) return candidates[0]!.plan;
  retreats.survey(fight, retreat_steps);
  const cost = consider([
    ...backIntoGap(fight, retreats),
    ...breakLineOfSight(fight, retreats),
    ...chargeShooter(fight),
    ...runForTime(fight, retreats),
    ...shutDoorOnThem(fight, retreats, situation),
    ...escapeDownstairs(retreats, situation),
  ]);
  if (cost >= WORTH_SPENDING) consider(spendSupplies(fight));

  const isGrave = cost >= GRAVE;
  const finalists = candidates.slice(0, isGrave ? 2 * FINALISTS : FINALISTS);
  for (const finalist of finalists)
    tryOut(finalist, forecasts * (isGrave ? 8 : cost >= WORTH_SPENDING ? 4 : 2));
  return finalists.sort(byCost)[0]!.plan;
}

function costOf({ total, trials, favor }: Candidate): number {
  return (total / trials) * favor;
}

function byCost(a: Candidate, b: Candidate): number {
  return costOf(a) - costOf(b);
}
