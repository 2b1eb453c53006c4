import { magicDamage } from "@amulets/engine";
import { mean } from "../knowledge/belongings.js";
import { isBoobyTrap, isMoving } from "../knowledge/foe.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** A monster that has run for good is still finished off this near, where it may soon be in the way. */
const FINISHING_STEPS: number = 3;
/** The turns that it takes to corner a monster that keeps its distance. */
const CHASE_TURNS: number = 6;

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
export function worthOf(fight: Skirmish, foe: Fighter, damage: number): number {
  const isCornered = foe.stoodStill && fight.stepsTo(foe) === 1;
  if (foe.mood === "fleeing" && foe.fear === 0 && isCornered)
    return foe.odds.harm * Math.min(1, damage / foe.health);
  if (foe.mood === "fleeing" && foe.fear === 0)
    return (willReturn(fight, foe) ? 0.2 : 0.01) * Math.min(1, damage / foe.health);
  return (foe.odds.harm + 0.01) * Math.min(1, damage / Math.max(1, fight.fightLeftIn(foe)));
}

export function willReturn({ rules }: Skirmish, { kind, fear }: Fighter): boolean {
  return fear > 0 || kind.traits.regenerates || rules.fleeingRecovers;
}

export function isTarget(fight: Skirmish, foe: Fighter, range: number): boolean {
  if (foe.health <= 0 || !isMoving(foe) || fight.stepsTo(foe) > range) return false;
  if (foe.mood === "fleeing" && !willReturn(fight, foe) && fight.stepsTo(foe) > FINISHING_STEPS) return false;
  if (foe.mood === "unaware" && isBestLeftAlone(fight, foe)) return false;
  return (fight.blind === 0 || fight.stepsTo(foe) === 1) && fight.isInView(foe);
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

/** The monsters that lightning aimed through one of them would strike. */
export function inLineWith(fight: Skirmish, target: Fighter): Fighter[] {
  const cells = fight.here.rayThrough(target.cell)?.cells ?? [];
  const { lightningRange } = fight.rules;
  return fight.foes.filter(
    (foe) => foe.health > 0 && fight.stepsTo(foe) <= lightningRange && cells.includes(foe.cell),
  );
}

/** Whether there is a line of fire between the hero and a monster, with no other in the way. */
export function isFirstInLine(fight: Skirmish, foe: Fighter): boolean {
  if (fight.stepsTo(foe) === 1) return true;
  const ray = fight.here.rayThrough(foe.cell);
  if (ray === null) return false;
  for (const cell of ray.cells) {
    if (cell === foe.cell) break;
    if (fight.foeAt(cell) !== undefined) return false;
  }
  return true;
}
