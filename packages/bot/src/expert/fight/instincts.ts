import { afterDefense, type Cell, hitChance, magicDamage, NO_CELL } from "@amulets/engine";
import { type Missile, mean } from "../knowledge/belongings.js";
import { isBoobyTrap, isMoving } from "../knowledge/foe.js";
import { isFirstInLine } from "./foe-turns.js";
import { inLineWith, type Move, WAIT } from "./moves.js";
import { meanAfter } from "./odds.js";
import type { Fighter, Skirmish, Supply } from "./skirmish.js";

/** In the order that they are reached for. */
const RESCUES: readonly Supply[] = [
  "heal",
  "heal_fully",
  "frighten",
  "teleport",
  "dizzy_teleport",
  "potion",
  "scroll",
];
/** A missile is kept for a monster that would take at least this part of the hero's health in a duel. */
const WORTH_A_MISSILE: number = 0.15;
const WORTH_A_SCARCE_ARROW: number = 0.35;
const FEW_ARROWS: number = 18;
/** A monster that has run for good is still finished off this near, where it may soon be in the way. */
const FINISHING_STEPS: number = 3;
/** The turns that it takes to corner a monster that keeps its distance. */
const CHASE_TURNS: number = 6;

/** What the hero does with no plan: it strikes what it can, and lets the rest come. */
export function instinct(fight: Skirmish, charges: boolean = false): Move {
  const attack = castSpell(fight) ?? dodgeSlowFoe(fight) ?? strikeNeighbor(fight);
  return attack ?? (charges ? undefined : shootMissile(fight)) ?? closeOnShooter(fight, charges) ?? WAIT;
}

/** A potion or scroll in place of a move that might be the hero's last. */
export function rescueFrom(fight: Skirmish, move: Move): Move | undefined {
  if (move.type === "descend" || move.type === "take_amulet") return undefined;
  const cell = move.type !== "shut" && "cell" in move && fight.confused === 0 ? move.cell : fight.cell;
  if (fight.health > fight.worstTurn || fight.health > worstAt(fight, cell, surelyKilledBy(fight, move)))
    return undefined;
  const supply = RESCUES.find((rescue) => fight.left(rescue) > 0 && helps(fight, rescue));
  return supply && { type: "use", supply };
}

function helps({ health, maxHealth, foes }: Skirmish, supply: Supply): boolean {
  if (supply === "frighten")
    return foes.some((foe) => foe.health > 0 && foe.mood === "hunting" && !foe.kind.traits.neverFlees);
  return (supply !== "heal" && supply !== "heal_fully") || health * 3 < maxHealth * 2;
}

/** The most that the hero could lose in the coming turn, on a cell. */
export function worstAt(fight: Skirmish, cell: Cell, slain?: Fighter): number {
  let worst = fight.poisoned > 0 ? fight.rules.poisonDamage : 0;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || foe === slain || !isMoving(foe) || !fight.acts(foe)) continue;
    const steps = fight.chart.steps(cell, foe.cell);
    const canShoot = foe.mood === "hunting" && foe.cooldown <= 1 && steps <= (foe.kind.ranged?.range ?? 0);
    const shot = canShoot && fight.chart.from(cell).sees(foe.cell) ? foe.odds.worstShot : 0;
    worst += Math.max(shot, steps === 1 ? foe.odds.worstBlow : 0);
  }
  return worst;
}

function surelyKilledBy(fight: Skirmish, move: Move): Fighter | undefined {
  const { rules } = fight;
  if (move.type === "cast")
    return magicDamage(rules, fight.classKind, rules.lightningDamage.low) >= move.foe.health
      ? move.foe
      : undefined;
  if (move.type !== "strike" || fight.confused > 0) return undefined;
  return afterDefense(rules, fight.damage.low, move.foe.kind.defense) >= move.foe.health
    ? move.foe
    : undefined;
}

/** The health that the hero can expect to lose in beating a monster alone. */
export function duelCost(fight: Skirmish, foe: Fighter): number {
  const { traits } = foe.kind;
  const regrowth = traits.regenerates ? fight.rules.monsterRegeneration : 0;
  const rate = Math.max(0.5, foe.odds.dealt + fight.spellRate - regrowth);
  return (
    foe.odds.harm * (Math.max(1, fight.fightLeftIn(foe)) / rate + (traits.keepsDistance ? CHASE_TURNS : 0))
  );
}

/** How much good it does to deal a monster some damage. */
function worthOf(fight: Skirmish, foe: Fighter, damage: number): number {
  const isCornered = foe.stoodStill && fight.stepsTo(foe) === 1;
  if (foe.mood === "fleeing" && foe.fear === 0 && isCornered)
    return foe.odds.harm * Math.min(1, damage / foe.health);
  if (foe.mood === "fleeing" && foe.fear === 0)
    return (willReturn(fight, foe) ? 0.2 : 0.01) * Math.min(1, damage / foe.health);
  return (foe.odds.harm + 0.01) * Math.min(1, damage / Math.max(1, fight.fightLeftIn(foe)));
}

function willReturn({ rules }: Skirmish, { kind, fear }: Fighter): boolean {
  return fear > 0 || kind.traits.regenerates || rules.fleeingRecovers;
}

function isTarget(fight: Skirmish, foe: Fighter, range: number): boolean {
  if (foe.health <= 0 || !isMoving(foe) || fight.stepsTo(foe) > range) return false;
  if (foe.mood === "fleeing" && !willReturn(fight, foe) && fight.stepsTo(foe) > FINISHING_STEPS) return false;
  if (foe.mood === "unaware" && isBestLeftAlone(fight, foe)) return false;
  return (fight.blind === 0 || fight.stepsTo(foe) === 1) && fight.here.sees(foe.cell);
}

/** A monster that hasn't seen the hero isn't worth a hard fight, or the waking of its company. */
function isBestLeftAlone(fight: Skirmish, foe: Fighter): boolean {
  const { chart, rules } = fight;
  if (fight.health - duelCost(fight, foe) < fight.maxHealth / 2 && !fight.canCast) return true;
  return fight.foes.some(
    ({ mood, cell }) => mood === "asleep" && chart.steps(cell, foe.cell) <= rules.fightLoudness,
  );
}

/** The monster to aim lightning through, to do the most good. */
export function lightningTarget(fight: Skirmish): Fighter | undefined {
  const { rules } = fight;
  const damage = magicDamage(rules, fight.classKind, mean(rules.lightningDamage));
  let best: Fighter | undefined;
  let bestWorth = 0;
  for (const foe of fight.foes) {
    if (!isTarget(fight, foe, rules.lightningRange)) continue;
    if (foe.mood === "fleeing" && !willReturn(fight, foe) && (!foe.stoodStill || fight.stepsTo(foe) === 1))
      continue;
    let worth = 0;
    for (const struck of inLineWith(fight, foe)) {
      if (isBoobyTrap(struck) && fight.stepsTo(struck) <= rules.fireballRadius) worth -= damage;
      else if (isMoving(struck)) worth += worthOf(fight, struck, damage);
    }
    if (worth <= bestWorth) continue;
    best = foe;
    bestWorth = worth;
  }
  return best;
}

export function castSpell(fight: Skirmish): Move | undefined {
  const foe = fight.canCast ? lightningTarget(fight) : undefined;
  return foe && { type: "cast", foe };
}

/** A slow monster that must spend its turn following never gets to strike. */
function dodgeSlowFoe(fight: Skirmish): Move | undefined {
  const { chart, foes } = fight;
  let isMenaced = false;
  for (const foe of foes) {
    if (foe.health <= 0 || foe.mood !== "hunting" || fight.stepsTo(foe) > 1) continue;
    if (!foe.kind.traits.slow || fight.rules.slowEvery === 1) return undefined;
    isMenaced ||=
      fight.acts(foe) && afterDefense(fight.rules, fight.damage.low, foe.kind.defense) < foe.health;
  }
  if (!isMenaced || fight.confused > 0) return undefined;
  let best: Cell = NO_CELL;
  for (const cell of chart.around(fight.cell)) {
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
  const blow = fight.confused > 0 ? best.odds.dealt / 2 : best.odds.dealt;
  if (missile !== undefined && blow < best.health && expectedHit(fight, missile, best) > blow * 1.15)
    return { type: "shoot", foe: best, missile };
  return { type: "strike", foe: best };
}

function shootMissile(fight: Skirmish): Move | undefined {
  if (fight.belongings.missiles.length === 0) return undefined;
  let best: Move | undefined;
  let bestWorth = 0;
  for (const foe of fight.foes) {
    const missile = foe.health > 0 && isMoving(foe) ? missileFor(fight, foe) : undefined;
    if (missile === undefined) continue;
    const worth = worthOf(fight, foe, expectedHit(fight, missile, foe));
    if (worth <= bestWorth) continue;
    best = { type: "shoot", foe, missile };
    bestWorth = worth;
  }
  return best;
}

function missileFor(fight: Skirmish, foe: Fighter): Missile | undefined {
  for (const missile of fight.belongings.missiles) {
    if (!isTarget(fight, foe, missile.range) || fight.left(missile) <= 0) continue;
    return isWorthAShot(fight, foe, missile) && isFirstInLine(fight, foe) ? missile : undefined;
  }
  return undefined;
}

/** Arrows break, so the last few are kept for what a blade can't reach, and for danger. */
function isWorthAShot(fight: Skirmish, foe: Fighter, missile: Missile): boolean {
  const isReserved = missile.slot === undefined && missile.count <= fight.arrowsReserved;
  if (isReserved) return foe.mood !== "fleeing" && duelCost(fight, foe) >= fight.health / 2;
  if (foe.kind.traits.keepsDistance && foe.mood !== "fleeing") return true;
  if (foe.mood === "fleeing" && !willReturn(fight, foe))
    return foe.stoodStill || (missile.slot !== undefined && foe.odds.harm > 1);
  if (foe.mood === "fleeing")
    return foe.fear > 0 || foe.health <= 1.5 * missile.damage.high - foe.kind.defense;
  const isScarce = missile.slot === undefined && missile.count <= FEW_ARROWS;
  return duelCost(fight, foe) >= fight.health * (isScarce ? WORTH_A_SCARCE_ARROW : WORTH_A_MISSILE);
}

function expectedHit(fight: Skirmish, missile: Missile, foe: Fighter): number {
  const { rules } = fight;
  return (meanAfter(rules, missile.damage, foe.kind.defense) * hitChance(rules, fight.stepsTo(foe))) / 100;
}

/** A monster that keeps its distance never comes, and holds its fire only while it backs away. */
function closeOnShooter(fight: Skirmish, charges: boolean): Move | undefined {
  let shooter: Fighter | undefined;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || foe.mood !== "hunting") continue;
    if (!foe.kind.traits.keepsDistance) {
      if (!charges && !foe.stoodStill && fight.stepsTo(foe) <= fight.rules.keepDistance.low) return undefined;
    } else if (charges || (fight.isSeenBy(foe) && fight.stepsTo(foe) <= (foe.kind.ranged?.range ?? 0))) {
      if (shooter === undefined || fight.stepsTo(foe) < fight.stepsTo(shooter)) shooter = foe;
    }
  }
  if (shooter === undefined) return undefined;
  const { distances } = fight.chart.from(shooter.cell);
  let cell = distances.downhill(fight.cell, (next) => fight.isFree(next));
  if (cell === NO_CELL) cell = distances.downhill(fight.cell);
  const blocker = fight.foeAt(cell);
  if (blocker !== undefined) return isBoobyTrap(blocker) ? undefined : { type: "strike", foe: blocker };
  return cell !== NO_CELL && fight.isFree(cell) ? { type: "close_in", cell } : undefined;
}
