import type { Cell } from "@amulets/engine";
import { hasVerb } from "../../appraisal/lore.js";
import type { Supply } from "../knowledge/supplies.js";
import type { Situation } from "../situation.js";
import { castSpell } from "./instincts.js";
import type { Plan } from "./plan.js";
import { worstAt } from "./rescue.js";
import type { Retreats } from "./retreats.js";
import type { Fighter, Skirmish } from "./skirmish.js";
import { bestTarget, isFirstInLine } from "./targets.js";

const WORTH_A_REST: number = 0.8;
/** A way round a shut door that is longer than this won't be found in time. */
const LONGEST_WAY_ROUND: number = 14;

/** In a gap, a pack comes one at a time. */
export function backIntoGap(fight: Skirmish, retreats: Retreats, places: number): Plan[] {
  const rank = (cell: Cell): number =>
    retreats.exposureOf(cell) + retreats.stepsTo(cell) / 8 + 2 * fight.chart.strangeness(cell);
  return bestPlaces(fight, retreats.cells, rank, places).map((cell) => ({
    reason: "backs into a better place to fight",
    route: retreats.routeTo(cell),
  }));
}

/** Round a corner, a shooter has to come close. */
export function breakLineOfSight(fight: Skirmish, retreats: Retreats, places: number): Plan[] {
  const shooters = fight.threats.filter(({ kind }) => kind.ranged !== undefined);
  if (shooters.length === 0) return [];
  const hidden = retreats.cells.filter(
    (cell) => !shooters.some((foe) => fight.chart.from(foe.cell).sees(cell)),
  );
  const rank = (cell: Cell): number =>
    retreats.stepsTo(cell) + fight.chart.openSides(cell) + 3 * fight.chart.strangeness(cell);
  return bestPlaces(fight, hidden, rank, places + 1).map((cell) => ({
    reason: "gets out of a shooter's sight",
    route: retreats.routeTo(cell),
  }));
}

export function chargeShooter(fight: Skirmish): Plan[] {
  const isNeeded = fight.threats.some(({ nature }) => nature.standsOff);
  return isNeeded ? [{ reason: "charges a shooter", route: [], manner: "charge" }] : [];
}

/** A monster that follows can't strike, while health and the spell come back. */
export function runForTime(fight: Skirmish, retreats: Retreats, places: number): Plan[] {
  const rank = (cell: Cell): number =>
    10 * fight.chart.strangeness(cell) - retreats.stepsTo(cell) - retreats.leadAt(cell) / 4;
  return bestPlaces(fight, retreats.cells, rank, Math.max(1, places - 1)).map((cell) => ({
    reason: "runs, to gain time",
    route: retreats.routeTo(cell),
    manner: "run",
  }));
}

export function shutDoorOnThem(fight: Skirmish, retreats: Retreats, { view }: Situation): Plan[] {
  const { chart } = fight;
  const hunters = fight.threats;
  const hasUseForTime = fight.spellTimer > 0 || fight.health < fight.maxHealth * WORTH_A_REST;
  if (!hasUseForTime || view.hasDoorways || hunters.some(({ nature }) => nature.opensDoors)) return [];
  const plans: Plan[] = [];
  for (const door of chart.doors) {
    if (!chart.isGround(door) || retreats.stepsTo(door) < 0 || view.piles.some(({ cell }) => cell === door))
      continue;
    const behind = [fight.cell, ...chart.around(door)].find(
      (cell) => chart.steps(cell, door) === 1 && retreats.stepsTo(cell) >= 0 && retreats.isBehind(cell, door),
    );
    if (behind === undefined || hasWayRound(fight, behind, door, hunters)) continue;
    plans.push({
      reason: "shuts a door on them",
      route: retreats.routeTo(behind),
      finish: { type: "shut", cell: door },
    });
  }
  return plans;
}

/** A potion or scroll does more good early in a bad fight than at its end. */
export function spendSupplies(fight: Skirmish): Plan[] {
  const { healers, escapes, others, longShots, gambles } = fight.aids;
  // Healing waits until little of it would be wasted, or until it may be too late.
  const isUrgent = fight.health <= 1.5 * worstAt(fight, fight.cell);
  const isDue = (supply: Supply): boolean =>
    isUrgent ||
    fight.maxHealth - fight.health >=
      Math.min(supply.healing, fight.maxHealth * (fight.isSpare(supply) ? 0.4 : 0.75));
  const items = others.filter((supply) => !isCheap(fight, supply));
  return [...items, ...escapes, ...healers.filter(isDue), ...longShots, ...gambles].flatMap((supply) =>
    spending(fight, supply),
  );
}

/** What costs next to nothing is weighed in any fight that is worth a thought. */
export function spendFreely(fight: Skirmish): Plan[] {
  return fight.aids.others
    .filter((supply) => isCheap(fight, supply))
    .flatMap((supply) => spending(fight, supply));
}

function isCheap(fight: Skirmish, supply: Supply): boolean {
  return supply.renews || fight.isSpare(supply);
}

export function spending(fight: Skirmish, supply: Supply): Plan[] {
  if (fight.left(supply) <= 0) return [];
  const isForThoseInSight = supply.flight === undefined && hasVerb(supply.effect, ["each"], fight.behavior);
  if (isForThoseInSight && fight.threats.every(({ unseenFor }) => unseenFor > 0)) return [];
  // An unknown scroll may turn out to need a target.
  const isUnknown = supply.effect === undefined && supply.how === "use" && supply.flight === undefined;
  const foes = isUnknown ? [fight.threats.find((foe) => foe.unseenFor === 0)] : targetsFor(fight, supply);
  return foes.map((foe) => ({ reason: "", route: [], finish: { type: "use", supply, foe } }));
}

/** Instinct casts only for damage. Whether a spell does any other good is for the forecasts to say. */
export function castOtherSpell(fight: Skirmish): Plan[] {
  const { spell, canCast } = fight;
  if (spell === undefined || !canCast || castSpell(fight) !== undefined) return [];
  return targetsFor(fight, spell)
    .filter((foe) => foe?.odds.magic(spell.effect) === undefined)
    .map((foe) => ({ reason: "", route: [], finish: { type: "cast", foe } }));
}

/** Whom an effect is worth trying on. One that isn't aimed is tried on no one. */
function targetsFor(
  fight: Skirmish,
  { effect, flight }: Pick<Supply, "effect" | "flight">,
): (Fighter | undefined)[] {
  if (flight === undefined) return [undefined];
  const best = flight.pierces && effect ? bestTarget(fight, effect, flight) : undefined;
  if (best !== undefined) return [best];
  return fight.threats.filter(
    (foe) =>
      foe.unseenFor === 0 &&
      fight.stepsTo(foe) <= flight.range &&
      isFirstInLine(fight, foe) &&
      (flight.radius === undefined || fight.here.rayThrough(foe.cell)?.aim === foe.cell),
  );
}

/** The few cells of lowest rank, no two of them side by side. */
function bestPlaces(
  { chart }: Skirmish,
  cells: readonly Cell[],
  rank: (cell: Cell) => number,
  count: number,
): Cell[] {
  const ranks = cells.map(rank);
  const places: Cell[] = [];
  while (places.length < count) {
    const best = ranks.indexOf(Math.min(...ranks));
    if (best < 0 || ranks[best] === Infinity) break;
    places.push(cells[best]!);
    cells.forEach((cell, index) => {
      if (chart.steps(cell, cells[best]!) <= 1) ranks[index] = Infinity;
    });
  }
  return places;
}

function hasWayRound({ chart }: Skirmish, from: Cell, door: Cell, hunters: readonly Fighter[]): boolean {
  const steps = new Map([[from, 0]]);
  for (const [cell, taken] of steps) {
    if (taken === LONGEST_WAY_ROUND) break;
    for (const next of chart.exits(cell)) {
      if (next !== door && chart.isGround(next) && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return hunters.some(({ cell }) => steps.has(cell));
}
