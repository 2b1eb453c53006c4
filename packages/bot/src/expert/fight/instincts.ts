import { type Cell, NO_CELL } from "@amulets/engine";
import type { DistanceMap } from "@amulets/engine/grid";
import { hasShotReady, isBoobyTrap, isMoving } from "../knowledge/foe.js";
import { type Move, WAIT } from "./moves.js";
import { changeHands, expectedHit, missileFor, shootMissile } from "./shooting.js";
import type { Fighter, Skirmish } from "./skirmish.js";
import { bestTarget, isFirstInLine, isTarget, worthOf } from "./targets.js";

/** What the hero does with no plan: it strikes what it can, and lets the rest come. */
export function instinct(fight: Skirmish, charges: boolean = false): Move {
  const attack =
    castSpell(fight) ??
    useAttack(fight) ??
    changeHands(fight) ??
    dodgeSlowFoe(fight) ??
    strikeNeighbor(fight) ??
    strikeAtLength(fight);
  return attack ?? (charges ? undefined : shootMissile(fight)) ?? closeOnShooter(fight, charges) ?? WAIT;
}

export function castSpell(fight: Skirmish): Move | undefined {
  const { spell, canCast } = fight;
  const foe = canCast && spell?.flight ? bestTarget(fight, spell.effect, spell.flight) : undefined;
  return foe && { type: "cast", foe };
}

/** An ability that does damage is as free as a spell. */
function useAttack(fight: Skirmish): Move | undefined {
  for (const supply of fight.aids.others) {
    const { how, effect, flight } = supply;
    const foe =
      how === "ability" && flight && fight.left(supply) > 0 ? bestTarget(fight, effect!, flight) : undefined;
    if (foe && (fight.stepsTo(foe) > 1 || foe.odds.magic(effect!)!.mean > foe.odds.dealt))
      return { type: "use", supply, foe };
  }
  return undefined;
}

/** A slow monster that must spend its turn following never gets to strike. */
function dodgeSlowFoe(fight: Skirmish): Move | undefined {
  const { chart, foes } = fight;
  let isMenaced = false;
  for (const foe of foes) {
    if (foe.health <= 0 || foe.mood !== "hunting" || fight.stepsTo(foe) > 1) continue;
    if (foe.nature.actsEvery === 1 || !foe.odds.isSlower) return undefined;
    // One with a shot ready has no need to follow.
    if (hasShotReady(foe)) return undefined;
    isMenaced ||= fight.acts(foe) && foe.odds.surelyDealt < foe.health;
  }
  if (!isMenaced || fight.condition.isConfused || fight.condition.isHeld) return undefined;
  let best: Cell = NO_CELL;
  for (const cell of chart.exits(fight.cell)) {
    if (!fight.isFree(cell) || foes.some((foe) => foe.health > 0 && chart.steps(cell, foe.cell) === 1))
      continue;
    if (best === NO_CELL || chart.openSides(cell) > chart.openSides(best)) best = cell;
  }
  return best === NO_CELL ? undefined : { type: "sidestep", cell: best };
}

/** Hits the neighbour whose loss would spare the hero the most. One that flees counts: cornered, it strikes. */
function strikeNeighbor(fight: Skirmish): Move | undefined {
  let best: Fighter | undefined;
  let bestWorth = -1;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || !isMoving(foe) || fight.stepsTo(foe) !== 1) continue;
    const worth = worthOf(fight, foe, foe.odds.dealt);
    if (worth <= bestWorth) continue;
    best = foe;
    bestWorth = worth;
  }
  if (best === undefined) return undefined;
  const missile = missileFor(fight, best);
  const blow = fight.condition.isConfused ? best.odds.dealt / 2 : best.odds.dealt;
  if (missile !== undefined && blow < best.health && expectedHit(fight, missile, best) > blow * 1.15)
    return { type: "shoot", foe: best, missile };
  return { type: "strike", foe: best };
}

/** A long weapon lands a blow while the monster is still coming. */
function strikeAtLength(fight: Skirmish): Move | undefined {
  const { reach, chart, cell } = fight;
  if (reach === 1 || fight.holdsBow || fight.condition.isConfused) return undefined;
  const foe = fight.foes.find(
    (other) =>
      other.mood === "hunting" &&
      isTarget(fight, other, reach) &&
      chart.areInLine(cell, other.cell) &&
      isFirstInLine(fight, other),
  );
  return foe && { type: "strike", foe };
}

/** A monster that stands off never comes, so waiting for it only gives it more shots. */
function closeOnShooter(fight: Skirmish, charges: boolean): Move | undefined {
  let shooter: Fighter | undefined;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || foe.mood !== "hunting") continue;
    if (!foe.nature.standsOff) {
      if (!charges && !foe.stoodStill && fight.stepsTo(foe) <= fight.rules.keepDistance.low) return undefined;
    } else if (charges || (fight.isSeenBy(foe) && fight.stepsTo(foe) <= (foe.kind.ranged?.range ?? 0))) {
      if (shooter === undefined || fight.stepsTo(foe) < fight.stepsTo(shooter)) shooter = foe;
    }
  }
  if (shooter === undefined) return undefined;
  const straight = stepStraightAt(fight, shooter);
  if (straight !== undefined) return { type: "close_in", cell: straight };
  const { distances } = fight.chart.from(shooter.cell);
  let cell = distances.downhill(fight.cell, (next) => fight.isFree(next));
  if (cell === NO_CELL) cell = distances.downhill(fight.cell);
  if (fight.chart.perils.has(cell)) cell = stepRound(fight, fight.cell, distances) ?? cell;
  const blocker = fight.foeAt(cell);
  if (blocker !== undefined) return isBoobyTrap(blocker) ? undefined : { type: "strike", foe: blocker };
  return cell !== NO_CELL && fight.isFree(cell) ? { type: "close_in", cell } : undefined;
}

/** A step that comes no nearer to a goal, but from which a free one does. */
export function stepRound(fight: Skirmish, from: Cell, distances: DistanceMap): Cell | undefined {
  const isFree = (cell: Cell): boolean => fight.isFree(cell) || fight.chart.isClosedDoor(cell);
  return fight.chart
    .exits(from)
    .find(
      (side) =>
        isFree(side) &&
        distances.at(side) === distances.at(from) &&
        distances.downhill(side, isFree) !== NO_CELL,
    );
}

function stepStraightAt(fight: Skirmish, foe: Fighter): Cell | undefined {
  if (!fight.isInView(foe)) return undefined;
  const cell = fight.here.rayThrough(foe.cell)?.cells[0];
  return cell !== undefined && fight.isFree(cell) && fight.chart.steps(fight.cell, cell) === 1
    ? cell
    : undefined;
}
