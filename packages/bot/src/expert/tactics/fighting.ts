import type { Cell, GameEvent } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { choosePlan } from "../fight/choose-plan.js";
import { decisionFor } from "../fight/decisions.js";
import type { Move } from "../fight/moves.js";
import { type Plan, PlanFollower, STAND } from "../fight/plan.js";
import { Retreats } from "../fight/retreats.js";
import { Skirmish } from "../fight/skirmish.js";
import { isMoving } from "../knowledge/foe.js";
import type { Situation, Tactic } from "../situation.js";

/** Sleepers farther off than this play no part in a fight. */
const ARENA_STEPS: number = 14;
const MOST_FOES: number = 12;
/** After this many turns of moving about with no blow landed, it stops manoeuvring. */
const LONGEST_DANCE: number = 150;
const LONGEST_CHASE: number = 40;

/** Fights whatever is awake, by the plan that looks best. It leaves a fight that is getting nowhere. */
export function fighting({ chart }: Situation): Tactic {
  const retreats = new Retreats(chart);
  let plan = STAND;
  let waited = 0;
  let danced = 0;
  let chased = 0;
  let lastTurn = 0;

  const isGettingNowhere = (move: Move, situation: Situation): boolean => {
    if (move.type === "wait") return ++waited > situation.options.patience;
    if (move.type === "close_in") return ++chased > LONGEST_CHASE;
    if (move.type === "walk") danced++;
    return false;
  };

  return (situation: Situation): Decision | undefined => {
    const { view, sightings, events } = situation;
    const { hero, turn } = view;
    if (!sightings.foes.some(isMoving) && hero.conditions.poisoned * view.rules.poisonDamage < hero.health) {
      plan = STAND;
      return undefined;
    }
    if (events.some(isHit) || turn - lastTurn > LONGEST_CHASE) waited = danced = chased = 0;
    if (events.some(({ type }) => type === "monster_seen")) waited = 0;
    if (events.some(({ type }) => type === "hero_hurt" || type === "hero_missed")) waited = chased = 0;
    lastTurn = turn;

    const near = sightings.foes.filter(({ cell }) => chart.steps(cell, hero.cell) <= ARENA_STEPS);
    if (near.length > MOST_FOES) {
      near.sort((a, b) => chart.steps(a.cell, hero.cell) - chart.steps(b.cell, hero.cell)).length = MOST_FOES;
    }
    const fight = new Skirmish(situation, near);
    const isHunted = near.some(({ mood }) => mood === "hunting");
    const mayThink = isHunted && danced <= LONGEST_DANCE && !events.some(({ type }) => type === "refused");
    plan = mayThink ? choosePlan(fight, restOf(plan, hero.cell), retreats, situation) : STAND;
    const move = new PlanFollower(plan).next(fight);
    if (move.type === "wait" && !isHunted) return undefined;
    return isGettingNowhere(move, situation) ? undefined : decisionFor(move, plan, fight, situation);
  };
}

function isHit(event: GameEvent): boolean {
  return event.type === "monster_hurt";
}

/** What is left of a plan that the hero has been following. */
function restOf(plan: Plan, cell: Cell): Plan | undefined {
  if (plan.manner === "charge") return plan;
  const hasMore = plan.route.length > 2 || plan.finish !== undefined;
  return plan.route[1] === cell && hasMore ? { ...plan, route: plan.route.slice(1) } : undefined;
}
