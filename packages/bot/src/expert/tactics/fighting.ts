import type { GameEvent, GameView } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { decisionFor } from "../fight/decisions.js";
import type { Move } from "../fight/moves.js";
import { Outrunner } from "../fight/outrunning.js";
import { PlanFollower, STAND } from "../fight/plan.js";
import { Planner } from "../fight/planner.js";
import { Retreats } from "../fight/retreats.js";
import { Skirmish } from "../fight/skirmish.js";
import { conditionOf } from "../knowledge/condition.js";
import { type Foe, isMoving, isRouted } from "../knowledge/foe.js";
import type { Situation, Tactic } from "../situation.js";

/** Monsters farther off than this play no part in a fight. */
const ARENA_STEPS: number = 14;
const MOST_FOES: number = 12;
const SLOW_WEAR: number = 0.125;

/** Fights whatever is awake, by the plan that looks best. It leaves a fight that is getting nowhere. */
export function fighting({ chart }: Situation): Tactic {
  const planner = new Planner(new Retreats(chart));
  const outrunner = new Outrunner();
  let waited = 0;

  return (situation: Situation): Decision | undefined => {
    const { view, sightings, events, options } = situation;
    const { hero, rules } = view;
    const isActive = (foe: Foe): boolean =>
      isMoving(foe) &&
      !(isRouted(foe, rules) && (foe.unseenFor > 0 || chart.steps(foe.cell, hero.cell) > rules.throwRange));
    if (!sightings.foes.some(isActive) && !isBleedingToDeath(view)) {
      waited = 0;
      return undefined;
    }
    if (events.some(isSignOfLife)) waited = 0;

    const fight = new Skirmish(situation, foesNear(situation));
    const { threats } = fight;
    const ploy = situation.isHounded ? outrunner.ployFor(fight, situation) : undefined;
    if (ploy !== undefined && ploy.move.type !== "wait")
      return decisionFor(ploy.move, { reason: ploy.reason, route: [] }, fight, situation);
    const needsNoPlan = threats.length === 0 || situation.isRestless || ploy !== undefined;
    const plan = needsNoPlan ? STAND : planner.planFor(fight, threats, situation);
    const move = new PlanFollower(plan).next(fight);
    const isComing = (foe: Foe): boolean => foe.unseenFor === 0 && !foe.stoodStill && !foe.nature.isErratic;
    // One that moves may have business of its own, so even that wears its patience a little.
    if (move.type === "wait" && fight.foes.some(isMoving)) waited += threats.some(isComing) ? SLOW_WEAR : 1;
    if (move.type === "wait" && (threats.length === 0 || waited > options.patience)) return undefined;
    if (situation.isRestless && isManoeuvre(move)) return undefined;

    return decisionFor(move, plan, fight, situation);
  };
}

function foesNear({ sightings, chart, view: { hero, rules } }: Situation): Foe[] {
  const stepsTo = ({ cell }: Foe): number => chart.steps(cell, hero.cell);
  const near = sightings.foes.filter((foe) => stepsTo(foe) <= ARENA_STEPS);
  // Those that have run for good matter only when they are in the way.
  const active = near.filter((foe) => !isRouted(foe, rules) || stepsTo(foe) <= (foe.stoodStill ? 8 : 4));
  return active.length > MOST_FOES
    ? active.sort((a, b) => stepsTo(a) - stepsTo(b)).slice(0, MOST_FOES)
    : active;
}

function isBleedingToDeath({ hero, behavior }: GameView): boolean {
  if (hero.statuses.length === 0) return false;
  const { bleeding, toCome } = conditionOf(hero, behavior);
  return bleeding >= hero.health || -toCome >= hero.health;
}

function isSignOfLife({ type }: GameEvent): boolean {
  return type === "monster_hurt" || type === "monster_seen" || type === "hero_hurt" || type === "hero_missed";
}

function isManoeuvre({ type }: Move): boolean {
  return type === "wait" || type === "close_in" || type === "sidestep";
}
