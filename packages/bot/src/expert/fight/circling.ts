import type { Cell } from "@amulets/engine";
import type { Plan } from "./plan.js";
import type { Skirmish } from "./skirmish.js";

const STEPS_PLANNED: number = 12;
const LONGEST_LAP: number = 40;
const MOST_PLACES_TRIED: number = 300;
const WORTH_HEALING: number = 0.92;

/** A monster at the hero's heels spends each turn following. Given room to turn, the hero can run until healed. */
export function circleToHeal(fight: Skirmish): Plan[] {
  const { chart, threats } = fight;
  const [chaser] = threats;
  if (
    chaser === undefined ||
    threats.length > 1 ||
    fight.stepsTo(chaser) > 1 ||
    fight.condition.isConfused ||
    fight.condition.isHeld
  )
    return [];
  if (chaser.mood !== "hunting" || chaser.kind.ranged || fight.health > fight.maxHealth * WORTH_HEALING)
    return [];

  const others = fight.foes.filter((foe) => foe !== chaser);
  const isSafe = (cell: Cell): boolean =>
    chart.isGround(cell) && !chart.perils.has(cell) && others.every((foe) => chart.steps(foe.cell, cell) > 1);
  const deadEnds = new Set<number>();
  const stepOf = new Map<number, number>();
  const route = [fight.cell];
  const runOn = (hero: Cell, foe: Cell): boolean => {
    const position = hero * chart.grid.size + foe;
    if (deadEnds.has(position) || deadEnds.size > MOST_PLACES_TRIED || route.length > LONGEST_LAP)
      return false;
    const lapStart = stepOf.get(position);
    if (lapStart !== undefined) {
      // Both are back where they were, so the lap can be run again and again.
      for (let step = lapStart; route.length <= STEPS_PLANNED; step++) route.push(route[step]!);
      route.length = STEPS_PLANNED + 1;
      return true;
    }
    stepOf.set(position, route.length);
    const ways = chart.exits(hero).filter((cell) => chart.steps(cell, foe) === 2 && isSafe(cell));
    for (const next of ways.sort((a, b) => chart.strangeness(a) - chart.strangeness(b))) {
      route.push(next);
      const follows = chart.exits(foe).find((cell) => chart.isGround(cell) && chart.steps(cell, next) === 1);
      if (runOn(next, follows ?? hero)) return true;
      route.pop();
    }
    deadEnds.add(position);
    return false;
  };
  return runOn(fight.cell, chaser.cell)
    ? [{ reason: "runs in circles, to heal", route, manner: "circle" }]
    : [];
}
