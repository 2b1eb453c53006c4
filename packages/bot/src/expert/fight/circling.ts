import type { Cell } from "@amulets/engine";
import type { Plan } from "./plan.js";
import type { Skirmish } from "./skirmish.js";

/** A run that can be kept up this long can nearly always be kept up for good. */
const STEPS_AHEAD: number = 16;
const MOST_PLACES_TRIED: number = 300;
const WORTH_HEALING: number = 0.75;

/** A monster at the hero's heels spends each turn following. Given room to turn, the hero can run until healed. */
export function circleToHeal(fight: Skirmish): Plan[] {
  const { chart, threats } = fight;
  const [chaser] = threats;
  if (chaser === undefined || threats.length > 1 || fight.stepsTo(chaser) > 1 || fight.confused > 0)
    return [];
  if (chaser.mood !== "hunting" || chaser.kind.ranged || fight.health > fight.maxHealth * WORTH_HEALING)
    return [];

  const others = fight.foes.filter((foe) => foe !== chaser);
  const isSafe = (cell: Cell): boolean =>
    chart.isGround(cell) && !chart.traps.has(cell) && others.every((foe) => chart.steps(foe.cell, cell) > 1);
  const deadEnds = new Set<number>();
  const route = [fight.cell];
  const runOn = (hero: Cell, foe: Cell): boolean => {
    if (route.length > STEPS_AHEAD) return true;
    const position = hero * chart.grid.size + foe;
    if (deadEnds.has(position) || deadEnds.size > MOST_PLACES_TRIED) return false;
    const ways = chart.around(hero).filter((cell) => chart.steps(cell, foe) === 2 && isSafe(cell));
    for (const next of ways.sort((a, b) => chart.strangeness(a) - chart.strangeness(b))) {
      route.push(next);
      const follows = chart.around(foe).find((cell) => chart.isGround(cell) && chart.steps(cell, next) === 1);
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
