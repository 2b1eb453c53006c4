import type { Missile } from "../knowledge/belongings.js";
import { isMoving } from "../knowledge/foe.js";
import type { Move } from "./moves.js";
import type { Fighter, Skirmish } from "./skirmish.js";
import { duelCost, isFirstInLine, isTarget, willReturn, worthOf } from "./targets.js";

/** A missile is kept for a monster that would take at least this part of the hero's health in a duel. */
const WORTH_A_MISSILE: number = 0.15;
const WORTH_A_SCARCE_ARROW: number = 0.35;
const FEW_ARROWS: number = 18;
const STEPS_TO_CHANGE_HANDS: number = 5;

export function shootMissile(fight: Skirmish): Move | undefined {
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

/** A bow that takes the weapon's place is worth two turns of changing only against a foe that is well away. */
export function changeHands(fight: Skirmish): Move | undefined {
  const { belongings, foes } = fight;
  if (belongings.handBow === undefined) return undefined;
  const arrows = belongings.missiles.find(({ slot }) => slot === undefined);
  const nearest = Math.min(
    ...foes.map((foe) => (foe.health > 0 && isMoving(foe) ? fight.stepsTo(foe) : Infinity)),
  );
  const hasArrows = arrows !== undefined && fight.left(arrows) > 0;
  if (fight.holdsBow)
    return (nearest <= 2 || !hasArrows) && fight.blade !== undefined
      ? { type: "wield", what: "weapon" }
      : undefined;
  const isMark = (foe: Fighter): boolean =>
    foe.mood === "hunting" &&
    isTarget(fight, foe, arrows!.range) &&
    isWorthAShot(fight, foe, arrows!) &&
    // One that is farther still will have come into line by then.
    (fight.stepsTo(foe) > STEPS_TO_CHANGE_HANDS || isFirstInLine(fight, foe));
  const hasTime = hasArrows && nearest >= STEPS_TO_CHANGE_HANDS && !belongings.handBow.isHidden;
  return hasTime && foes.some(isMark) ? { type: "wield", what: "bow" } : undefined;
}

export function missileFor(fight: Skirmish, foe: Fighter): Missile | undefined {
  for (const missile of fight.belongings.missiles) {
    if (missile.slot === undefined && fight.belongings.handBow !== undefined && !fight.holdsBow) continue;
    if (!isTarget(fight, foe, missile.range) || fight.left(missile) <= 0) continue;
    if (isWorthAShot(fight, foe, missile)) return isFirstInLine(fight, foe) ? missile : undefined;
  }
  return undefined;
}

/** Arrows break, so the last few are kept for what a blade can't reach, and for danger. */
function isWorthAShot(fight: Skirmish, foe: Fighter, missile: Missile): boolean {
  const isReserved = missile.slot === undefined && missile.count <= fight.arrowsReserved;
  if (isReserved) return foe.mood !== "fleeing" && duelCost(fight, foe) >= fight.health / 2;
  if (foe.nature.standsOff && foe.mood !== "fleeing") return true;
  if (foe.mood === "fleeing" && !willReturn(fight, foe))
    return foe.stoodStill || (missile.slot !== undefined && foe.odds.harm > 1);
  if (foe.mood === "fleeing")
    return foe.fear > 0 || foe.health <= foe.odds.hit(missile.damage).high + missile.damage.high / 2;
  // What is thrown can be picked up again, and all but the best can be spared.
  if (missile.slot !== undefined && missile !== fight.belongings.missiles[0] && !fight.losesMissiles)
    return true;
  // Where blows may miss, a fight that is cheap on average can still be lost to two unlucky ones.
  if (fight.behavior.combat?.hits !== undefined && foe.odds.worstBlow * 2 >= fight.health) return true;
  const isScarce = missile.slot === undefined && missile.count <= FEW_ARROWS;
  return duelCost(fight, foe) >= fight.health * (isScarce ? WORTH_A_SCARCE_ARROW : WORTH_A_MISSILE);
}

export function expectedHit(fight: Skirmish, missile: Missile, foe: Fighter): number {
  return foe.odds.hit(missile.damage).mean * foe.odds.chanceToHit(fight.stepsTo(foe));
}
