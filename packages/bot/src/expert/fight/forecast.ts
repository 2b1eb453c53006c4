import type { Supply } from "../knowledge/supplies.js";
import type { Situation } from "../situation.js";
import type { Move } from "./moves.js";
import { type Plan, PlanFollower } from "./plan.js";
import { rehearse, stageFor } from "./rehearsal.js";
import type { Fighter, Skirmish } from "./skirmish.js";
import { duelCost } from "./targets.js";

// Costs are rough percentages of the chance to win the run.
const DEATH: number = 100;
const VICTORY: number = -5;
const STEP: number = 0.012;
/** A turn beside the unseen, where a step or a noise may bring more monsters. */
const STRANGE_GROUND: number = 0.04;
const MISSILE: number = 0.015;
const ANY_LANDING: number = 3;
/** On a floor that it has yet to clear, a teleport often ends among worse. */
const LANDING_IN_THE_UNKNOWN: number = 5.5;
const UNFINISHED_FLOOR: number = 2;
const WORST_POSTPONED: number = 2;
/** A supply costs by what appraisal says it would save in another fight: so much for any, and more for a whole health. */
const ANY_SUPPLY: number = 0.5;
const WHOLE_HEALTH: number = 2.4;
/** Added for one that still works at the last moment. */
const LIFELINE: number = 0.9;
const RENEWED: number = 0.1;
const SPARE: number = 0.15;
/** What is to spare, and is no lifeline, is better used than kept. */
const GOOD_RIDDANCE: number = -0.15;
const LAST_CHANCE: number = -0.8;
/** A fight left to a rough guess is reckoned worse than its average, or putting it off would always look best. */
const BAD_LUCK: number = 1.25;
/** The chance that something else turns up before the hero has healed by running in circles. */
const INTERRUPTED: number = 0.33;
const LONGEST_FORECAST: number = 20;
/** With nothing after the hero for longer than this, the rest is only mopping up. */
const LONGEST_LULL: number = 2;
/** After so many turns of waiting unhurt for monsters that come no nearer, more would tell nothing. */
const LONGEST_STANDOFF: number = 3;

/** Plays a plan out once, with dice numbered `trial`, and says how badly it went. Leaves the skirmish as it was. */
export function forecast(fight: Skirmish, plan: Plan, trial: number, situation: Situation): number {
  fight.stage ??= stageFor(fight, situation);
  const world = fight.stage;
  world.rewind(trial);
  fight.isImagined = true;
  const follower = new PlanFollower(plan);
  const longest =
    plan.manner === "circle"
      ? plan.route.length - 1
      : Math.max(LONGEST_FORECAST, plan.route.length + 4) * (plan.sequel ? 3 : 1);
  let steps = 0;
  let exposure = 0;
  let lowest = fight.maxHealth;
  let lull = 0;
  let [standoff, nearest] = [0, Infinity];
  for (let turn = 0; turn < longest && fight.health > 0 && fight.exit === undefined; turn++) {
    if (turn > 0 && situation.imagination.isWeary) break;
    const move = follower.next(fight);
    if (
      move.type === "wait" &&
      fight.condition.bleeding === 0 &&
      fight.foes.every((foe) => isOutOfIt(fight, foe))
    )
      break;
    const { health } = fight;
    rehearse(fight, move, world, situation.imagination);
    if (move.type === "walk") steps++;
    if (move.type === "close_in") steps += 2;
    exposure += exposureOf(fight, move);
    if (fight.exit !== undefined) break;
    lowest = Math.min(lowest, fight.health);
    if (!fight.isLively && move.type === "wait" && fight.condition.bleeding === 0) break;
    lull = move.type === "walk" || isPressed(fight) ? 0 : lull + 1;
    if (lull > LONGEST_LULL) break;
    const isStill = move.type === "wait" && fight.health >= health && fight.marks.size === 0;
    const gap = isStill && world.monsters.every(({ statuses }) => statuses.length === 0) ? gapIn(fight) : -1;
    standoff = gap >= 0 && gap >= nearest ? standoff + 1 : 0;
    nearest = gap < 0 ? Infinity : Math.min(nearest, gap);
    if (standoff >= LONGEST_STANDOFF) break;
  }
  const closeCall = lowest > 0 ? weakness(fight, lowest) / 4 : 0;
  const company = exposure * STRANGE_GROUND * (1 + Math.min(4, 8 * closeCall));
  const isCircling =
    plan.manner === "circle" && fight.cell === plan.route.at(-1) && fight.threats.length === 1;
  const cost = outcomeOf(fight, isCircling, situation) + closeCall + steps * STEP + company;
  fight.rewind();
  return cost;
}

function isPressed({ foes, condition, marks }: Skirmish): boolean {
  for (const { health, mood, fear, nature } of foes)
    if (health > 0 && (mood === "hunting" || fear > 0 || nature.isTurret)) return true;
  return condition.bleeding > 0 || marks.size > 0;
}

/** The steps that all the hunters are away, added up. */
function gapIn(fight: Skirmish): number {
  let steps = 0;
  for (const foe of fight.foes) if (foe.health > 0 && foe.mood === "hunting") steps += fight.stepsTo(foe);
  return steps;
}

function isOutOfIt(fight: Skirmish, foe: Fighter): boolean {
  if (foe.health <= 0 || foe.mood === "rooted") return true;
  return foe.mood === "fleeing" && foe.fear === 0 && !foe.nature.regenerates && fight.stepsTo(foe) > 1;
}

/** Noise carries into the unseen, and walking right into it is worse. */
function exposureOf({ chart, cell }: Skirmish, { type }: Move): number {
  if (type === "wait") return 0;
  const strangeness = chart.strangeness(cell);
  return type === "walk" || type === "close_in"
    ? strangeness * (1 + 4 * strangeness * strangeness * strangeness)
    : 2 * strangeness;
}

function outcomeOf(fight: Skirmish, isCircling: boolean, situation: Situation): number {
  const { exit } = fight;
  // A later death, with fewer monsters left standing, is the more likely to be escaped by luck.
  if (fight.health <= 0)
    return (
      DEATH +
      Math.min(10, unfinishedBusiness(fight) / 10) -
      Math.min(10, (fight.turn - situation.view.turn) / 3)
    );
  if (exit === "victory") return VICTORY;
  // The imagined world stops at an exit, but poison doesn't.
  if (exit !== undefined && fight.health <= fight.condition.bleeding) return DEATH;
  let spent = 0;
  for (const used of fight.used) spent += "how" in used ? priceOf(fight, used, situation) : MISSILE;
  const health = Math.min(fight.maxHealth, fight.health + fight.condition.toCome);
  switch (exit) {
    case "teleport":
      return (
        spent +
        (fight.chart.frontier.length > 0 ? LANDING_IN_THE_UNKNOWN : ANY_LANDING) +
        1.5 * weakness(fight, health)
      );
    case "stairs":
      return spent + (situation.isDiving ? 0 : UNFINISHED_FLOOR) + weakness(fight, health);
    case "door": {
      const postponed = weakness(fight, fight.maxHealth - unfinishedBusiness(fight));
      return spent + weakness(fight, health) + Math.min(WORST_POSTPONED, postponed);
    }
    default: {
      const toCome = unfinishedBusiness(fight);
      const risk = weakness(fight, health - toCome);
      if (!isCircling) return spent + risk;
      return (
        spent +
        INTERRUPTED * risk +
        weakness(fight, health) / 2 +
        (1 - INTERRUPTED) * weakness(fight, fight.maxHealth - toCome)
      );
    }
  }
}

/** The health that the monsters still in the fight will cost. */
export function unfinishedBusiness(fight: Skirmish): number {
  let cost = 0;
  let count = 0;
  for (const foe of fight.foes) {
    if (foe.health <= 0) continue;
    if (foe.mood === "hunting" || foe.fear > 0) {
      cost += duelCost(fight, foe);
      count++;
    } else if (foe.mood === "fleeing" && foe.stoodStill && fight.chart.steps(foe.cell, fight.cell) <= 4) {
      // It is probably in the way, and will have the first blow next time.
      cost += foe.odds.harm * (1 + foe.health / Math.max(1, foe.odds.dealt));
    } else if (foe.mood === "unaware" || (foe.mood === "fleeing" && foe.nature.regenerates)) {
      cost += duelCost(fight, foe) / 2;
    }
  }
  return cost * BAD_LUCK * (1 + Math.max(0, count - 1) / 4);
}

/** The risk of meeting the next monster with so much health. It rises steeply when nothing is left to drink. */
function weakness(fight: Skirmish, health: number): number {
  const lost = 1 - health / fight.maxHealth;
  const rescues = lost < 0.3 ? 0 : fight.leftOf(fight.aids.healers) + fight.leftOf(fight.aids.escapes) / 2;
  const within = Math.min(1, lost);
  const squared = within * within;
  const risk = within + 2 * squared + (14 * squared * squared * within) / (1 + 2 * rescues);
  return Math.min(0.9 * DEATH, risk + (Math.max(0, lost - 1) * 80) / (1 + 3 * rescues));
}

/** The last of a kind is the dearest, and all are cheaper with the end in sight. */
function priceOf(fight: Skirmish, supply: Supply, { options, quest, view }: Situation): number {
  const isLastFloor = view.depth === view.rules.lastFloor;
  const scarcity =
    (0.6 + 0.8 / (1 + Math.max(0, fight.left(supply)))) * (quest.lastAmulet === undefined ? 1 : 0.6);
  const saving = Math.min(1, supply.healing > 0 ? supply.healing / fight.maxHealth : supply.saving);
  const lifeline = supply.healing > 0 ? LIFELINE : supply.shields ? LIFELINE / 2 : 0;
  if (supply.healing === 0 && !supply.renews && isLastFloor && fight.isSpare(supply)) return LAST_CHANCE;
  if (lifeline === 0 && fight.isSpare(supply)) return GOOD_RIDDANCE;
  const discount = supply.renews ? RENEWED : fight.isSpare(supply) ? SPARE : 1;
  const price = (ANY_SUPPLY + saving * WHOLE_HEALTH + lifeline) * discount;
  return (price * scarcity * options.thrift) / 100;
}
