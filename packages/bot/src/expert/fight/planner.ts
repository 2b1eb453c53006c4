import type { Cell, GameEvent } from "@amulets/engine";
import type { Situation } from "../situation.js";
import { choosePlan } from "./choose-plan.js";
import { type Plan, STAND } from "./plan.js";
import type { Retreats } from "./retreats.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** The turns that a plan is followed without a second thought, if nothing happens. */
const PLAN_LIFE: number = 4;
/** The turns for which other places to fight, once weighed, aren't weighed again. */
const GLANCE_LIFE: number = 2;
const FOOTPRINTS_KEPT: number = 24;
const MOST_VISITS: number = 3;
const BOLD_TURNS: number = 16;
const BOLD_ABOVE: number = 75;

/** Keeps to a plan while things go as it expected, since thinking is what takes the time. */
export class Planner {
  readonly #retreats: Retreats;
  #plan: Plan = STAND;
  #madeOn: number = 0;
  #madeAgainst: string = "";
  /** When all plans were last weighed, and what the best was to cost. */
  #weighedOn: number = 0;
  #cost: number | undefined;
  #lookedRoundOn: number = -Infinity;
  /** Where the hero has stepped since it last landed a blow. */
  #footprints: Cell[] = [];
  #lastTurn: number = 0;
  #resolves: number = 0;
  #resolved: { readonly until: number; readonly threats: number; readonly isBold: boolean } | undefined;

  constructor(retreats: Retreats) {
    this.#retreats = retreats;
  }

  planFor(fight: Skirmish, threats: readonly Fighter[], situation: Situation): Plan {
    const resolve = this.#resolve(fight, threats.length, situation);
    if (resolve !== undefined) return resolve;
    const against = threats.map(({ id }) => id).join();
    const underWay = restOf(this.#plan, fight.cell);
    const isFresh =
      against === this.#madeAgainst &&
      fight.turn - this.#madeOn < PLAN_LIFE &&
      !situation.events.some(isUpset);
    if (isFresh && underWay !== undefined) {
      this.#plan = underWay;
    } else if (!isFresh || this.#plan !== STAND || threats.some((foe) => fight.stepsTo(foe) <= 2)) {
      const isSettled = this.#plan === STAND && against === this.#madeAgainst;
      const hasKeptToIt = against === this.#madeAgainst && (isSettled || underWay !== undefined);
      const expectedCost = hasKeptToIt && fight.turn - this.#weighedOn <= PLAN_LIFE ? this.#cost : undefined;
      const hasJustLookedRound = hasKeptToIt && fight.turn - this.#lookedRoundOn <= GLANCE_LIFE;
      const standing = { underWay, isSettled, expectedCost, hasJustLookedRound };
      const { plan, cost } = choosePlan(fight, standing, this.#retreats, situation);
      if (cost !== undefined) [this.#cost, this.#weighedOn] = [cost, fight.turn];
      if (cost !== undefined && !hasJustLookedRound) this.#lookedRoundOn = fight.turn;
      this.#plan = plan;
      this.#madeOn = fight.turn;
      this.#madeAgainst = against;
    }
    return this.#plan;
  }

  /**
   * Hiding can look best from the open, and attacking from cover. While it is fit, it settles that by attacking.
   * Otherwise it first sees one plan through. Undefined if it isn't dithering.
   */
  #resolve(fight: Skirmish, threats: number, situation: Situation): Plan | undefined {
    const { cell, turn } = fight;
    const isNewFight = turn - this.#lastTurn > BOLD_TURNS;
    this.#lastTurn = turn;
    if (isNewFight || situation.events.some(({ type }) => type === "monster_hurt")) {
      [this.#footprints, this.#resolves, this.#resolved] = [[], 0, undefined];
    } else if (this.#footprints.at(-1) !== cell && this.#plan.manner !== "circle") {
      this.#footprints = [...this.#footprints.slice(-FOOTPRINTS_KEPT), cell];
      if (this.#footprints.filter((other) => other === cell).length > MOST_VISITS) {
        const isBold = !situation.isBelow(BOLD_ABOVE) || this.#resolves++ % 2 === 1 || this.#plan === STAND;
        [this.#footprints, this.#resolved] = [[], { until: turn + BOLD_TURNS, threats, isBold }];
      }
    }
    const resolved = this.#resolved;
    if (resolved === undefined || turn >= resolved.until || threats > resolved.threats + 1) return undefined;
    const plan = resolved.isBold ? STAND : restOf(this.#plan, cell);
    if (plan === undefined) this.#resolved = undefined;
    else this.#plan = plan;
    return plan;
  }
}

function isUpset({ type }: GameEvent): boolean {
  return (
    type === "hero_hurt" ||
    type === "windup_began" ||
    type === "spell_ready" ||
    type === "trap_found" ||
    type === "trap_sprung"
  );
}

/** What is left of a plan that the hero has been following. */
function restOf(plan: Plan, cell: Cell): Plan | undefined {
  if (plan.manner === "charge") return plan;
  const hasMore = plan.route.length > 2 || plan.finish !== undefined;
  return plan.route[1] === cell && hasMore ? { ...plan, route: plan.route.slice(1) } : undefined;
}
