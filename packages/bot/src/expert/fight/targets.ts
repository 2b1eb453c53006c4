import type { Effect } from "@amulets/content";
import type { Flight } from "../../appraisal/lore.js";
import { isBoobyTrap, isMoving } from "../knowledge/foe.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** A monster that has run for good is still finished off this near, where it may soon be in the way. */
const FINISHING_STEPS: number = 3;
/** The turns that it takes to corner a monster that keeps its distance. */
const CHASE_TURNS: number = 6;

/** The health that the hero can expect to lose in beating a monster alone. */
export function duelCost(fight: Skirmish, foe: Fighter): number {
  const { dealt, spellRate, regrowth } = foe.odds;
  const rate = Math.max(0.5, dealt + spellRate - regrowth);
  return (
    foe.odds.harm *
    (Math.max(1, fight.fightLeftIn(foe)) / rate + (foe.nature.keepsDistance ? CHASE_TURNS : 0))
  );
}

/** How much good it does to deal a monster some damage. */
export function worthOf(fight: Skirmish, foe: Fighter, damage: number): number {
  const isCornered = foe.stoodStill && fight.stepsTo(foe) === 1;
  if (foe.mood === "fleeing" && foe.fear === 0 && isCornered)
    return foe.odds.harm * Math.min(1, damage / foe.health);
  if (foe.mood === "fleeing" && foe.fear === 0)
    return (willReturn(fight, foe) ? 0.2 : 0.01) * Math.min(1, damage / foe.health);
  return (foe.odds.harm + 0.01) * Math.min(1, damage / Math.max(1, fight.fightLeftIn(foe)));
}

export function willReturn({ rules }: Skirmish, { nature, fear }: Fighter): boolean {
  return fear > 0 || nature.regenerates || rules.fleeingRecovers;
}

export function isTarget(fight: Skirmish, foe: Fighter, range: number): boolean {
  if (foe.health <= 0 || !isMoving(foe) || fight.stepsTo(foe) > range) return false;
  if (foe.mood === "fleeing" && !willReturn(fight, foe) && fight.stepsTo(foe) > FINISHING_STEPS) return false;
  if (foe.mood === "unaware" && isBestLeftAlone(fight, foe)) return false;
  return (!fight.condition.isBlind || fight.stepsTo(foe) === 1) && fight.isInView(foe);
}

/** A monster that hasn't seen the hero isn't worth a hard fight, or the waking of its company. */
function isBestLeftAlone(fight: Skirmish, foe: Fighter): boolean {
  const { chart, rules } = fight;
  if (fight.health - duelCost(fight, foe) < fight.maxHealth / 2 && !fight.canCast) return true;
  return fight.foes.some(
    ({ mood, cell }) => mood === "asleep" && chart.steps(cell, foe.cell) <= rules.fightLoudness,
  );
}

/** The monster to aim an effect at, for its damage to do the most good. */
export function bestTarget(fight: Skirmish, effect: Effect, flight: Flight): Fighter | undefined {
  let best: Fighter | undefined;
  let bestWorth = 0;
  for (const foe of fight.foes) {
    if (!isTarget(fight, foe, flight.range) || fight.stepsTo(foe) < flight.nearest) continue;
    if (foe.mood === "fleeing" && !willReturn(fight, foe) && (!foe.stoodStill || fight.stepsTo(foe) === 1))
      continue;
    let worth = 0;
    for (const struck of victimsOf(fight, foe, flight)) {
      const damage = struck.odds.magic(effect)?.mean ?? 0;
      if (isBoobyTrap(struck) && fight.stepsTo(struck) <= fight.rules.fireballRadius) worth -= damage;
      else if (isMoving(struck)) worth += worthOf(fight, struck, damage);
    }
    if (worth <= bestWorth) continue;
    best = foe;
    bestWorth = worth;
  }
  return best;
}

/** The monsters that would be struck by what is aimed at one of them. */
function victimsOf(fight: Skirmish, target: Fighter, { range, pierces, radius = 0 }: Flight): Fighter[] {
  if (!pierces && !isFirstInLine(fight, target)) return [];
  const cells = fight.here.rayThrough(target.cell)?.cells ?? [];
  return fight.foes.filter(
    (foe) =>
      foe.health > 0 &&
      (pierces
        ? fight.stepsTo(foe) <= range && cells.includes(foe.cell)
        : fight.chart.steps(foe.cell, target.cell) <= radius),
  );
}

/** Whether there is a line of fire between the hero and a monster, with no other in the way. */
export function isFirstInLine(fight: Skirmish, foe: Fighter): boolean {
  if (fight.stepsTo(foe) === 1) return true;
  const ray = fight.here.rayThrough(foe.cell);
  if (ray === null) return false;
  for (const cell of ray.cells) {
    if (cell === foe.cell) break;
    if (fight.foeAt(cell) !== undefined || fight.allies.some((ally) => ally.cell === cell)) return false;
  }
  return true;
}
