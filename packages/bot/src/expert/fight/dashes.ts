import { type Cell, NO_CELL } from "@amulets/engine";
import type { Situation } from "../situation.js";
import { chaseBy, MOST_CHASERS } from "./chase.js";
import { stepRound } from "./instincts.js";
import type { Plan } from "./plan.js";
import type { Retreats } from "./retreats.js";
import type { Skirmish } from "./skirmish.js";

const LONGEST_DASH: number = 60;
const AT_ITS_HEELS: number = 4;

/** No monster follows down the stairs. */
export function escapeDownstairs(fight: Skirmish, { quest: { wayOn }, isDiving }: Situation): Plan[] {
  const route =
    wayOn === undefined ? undefined : routeTo(fight, wayOn, isDiving ? LONGEST_DASH : LONGEST_DASH / 4);
  return route ? [byTheStairs(fight, route)] : [];
}

/** With monsters at its heels, the way to the stairs or the last Amulet that takes fewest blows, however long. */
export function outrunToSafety(fight: Skirmish, { quest: { wayOn, lastAmulet } }: Situation): Plan[] {
  const goal = lastAmulet ?? wayOn;
  const near = fight.threats.filter((foe) => !foe.nature.keepsDistance && fight.stepsTo(foe) <= AT_ITS_HEELS);
  if (goal === undefined || near.length === 0 || near.length > MOST_CHASERS) return [];
  const route = chaseBy(fight, near)
    .to(goal)
    ?.positions.map(({ hero }) => hero);
  if (route === undefined) return [];
  return [lastAmulet === undefined ? byTheStairs(fight, route) : forTheAmulet(route)];
}

function byTheStairs({ isClimbing }: Skirmish, route: readonly Cell[]): Plan {
  return { reason: `escapes ${isClimbing ? "up" : "down"} the stairs`, route, finish: { type: "descend" } };
}

function forTheAmulet(route: readonly Cell[]): Plan {
  return { reason: "dashes for the last Amulet", route, finish: { type: "take_amulet" } };
}

/** The last Amulet wins at once, whatever stands beside it. */
export function dashForAmulet(fight: Skirmish, { quest: { lastAmulet } }: Situation): Plan[] {
  const route = lastAmulet === undefined ? undefined : routeTo(fight, lastAmulet, LONGEST_DASH);
  return route ? [forTheAmulet(route)] : [];
}

/** A guardian that bars the way can be drawn into the open, and run round. */
export function lureAndDash(fight: Skirmish, retreats: Retreats, situation: Situation): Plan[] {
  if (situation.quest.lastAmulet === undefined) return [];
  const { chart } = fight;
  const open = retreats.cells.find(
    (cell) => chart.openSides(cell) === 8 && chart.around(cell).every((next) => chart.openSides(next) >= 5),
  );
  const sequel = (later: Skirmish): Plan | undefined =>
    later.threats.some((foe) => later.stepsTo(foe) <= 2) ? dashForAmulet(later, situation)[0] : undefined;
  return open === undefined
    ? []
    : [{ reason: "draws a monster into the open, to run round it", route: retreats.routeTo(open), sequel }];
}

/** A shortest way, beside as few monsters as may be. */
function routeTo(fight: Skirmish, goal: Cell, mostSteps: number): Cell[] | undefined {
  const { chart, foes } = fight;
  const { distances } = chart.from(goal);
  if (distances.within(fight.cell, mostSteps) > mostSteps) return undefined;
  const isOpen = (cell: Cell): boolean => fight.isFree(cell) || chart.isClosedDoor(cell);
  const isClear = (cell: Cell): boolean =>
    isOpen(cell) && foes.every((foe) => chart.steps(foe.cell, cell) > 1);
  const route = [fight.cell];
  for (let cell = fight.cell; cell !== goal; route.push(cell)) {
    let next = distances.downhill(cell, isClear);
    if (next === NO_CELL) next = distances.downhill(cell, isOpen);
    if (next === NO_CELL) next = stepRound(fight, cell, distances) ?? NO_CELL;
    if (next === NO_CELL) return undefined;
    cell = next;
  }
  return route;
}
