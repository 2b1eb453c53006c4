import { theName } from "@amulets/content";
import type { MonsterView } from "@amulets/engine";
import { roughly } from "../appraisal/lore.js";
import { type Missile, mean } from "../expert/knowledge/belongings.js";
import { wearTheBest } from "../expert/tactics/dressing.js";
import { using } from "../expert/tactics/pack.js";
import type { Decision } from "../player.js";
import { isInLine } from "./aiming.js";
import type { Scuffle } from "./scuffle.js";

/** At a neighbour, a missile has to be this many times as good as a blow. */
const POINT_BLANK: number = 1.3;
const STEPS_TO_CHANGE_HANDS: number = 5;

/** Shoots or throws at the first of the marks that something would reach. */
export function shoot(fight: Scuffle, marks: readonly MonsterView[]): Decision | undefined {
  const { view, situation } = fight;
  const { missiles, handBow } = situation.belongings;
  if (missiles.length === 0) return undefined;
  const isBowAway = handBow !== undefined && view.hero.equipment.weapon?.type !== "bow";
  for (const foe of marks) {
    const steps = fight.stepsTo(foe);
    const isFit = (missile: Missile): boolean => {
      const { slot, range } = missile;
      if (steps > range) return false;
      if (slot === undefined && isBowAway) return hasTimeForBow(fight, foe);
      return steps > 1
        ? isInLine(view, slot === undefined ? "arrow" : "throw", foe)
        : beatsABlow(fight, missile, foe);
    };
    const missile = enoughFor(fight, foe, missiles.filter(isFit));
    if (missile === undefined && steps === 1) return undefined;
    if (missile === undefined) continue;
    const { slot } = missile;
    const { cell: target, kind } = foe;
    if (slot !== undefined)
      return { action: { type: "throw", slot, target }, reason: `throws at ${theName(kind)}` };
    if (isBowAway) return using(situation.belongings.pack.indexOf(handBow), "takes up its bow");
    return { action: { type: "fire", target }, reason: `shoots at ${theName(kind)}` };
  }
  return undefined;
}

/** A bow that is in the weapon's place makes way for it as a monster comes close. */
export function drawWeapon(fight: Scuffle): Decision | undefined {
  const { threats, view, situation } = fight;
  if (situation.belongings.handBow === undefined || view.hero.equipment.weapon?.type !== "bow")
    return undefined;
  if (threats.length === 0 || fight.stepsTo(threats[0]!) > 2) return undefined;
  const change = wearTheBest(situation)?.action;
  const isWeapon = change?.type === "use" && situation.belongings.pack[change.slot]!.type === "weapon";
  return isWeapon ? { action: change, reason: "takes up its weapon" } : undefined;
}

/** The least that should finish it, or else the hardest hitting. */
function enoughFor(fight: Scuffle, foe: MonsterView, fit: readonly Missile[]): Missile | undefined {
  if (fit.length < 2 || fit[1]!.damage.high * 2 < foe.health) return fit[0];
  const odds = fight.oddsAgainst(foe);
  return fit.findLast(({ damage }) => odds.hit(damage).mean >= foe.health) ?? fit[0];
}

function hasTimeForBow(fight: Scuffle, foe: MonsterView): boolean {
  const { belongings, chart, view } = fight.situation;
  if (belongings.handBow!.isHidden || foe !== fight.threats[0]) return false;
  // The view gives no line for an arrow until the bow is in hand.
  return (
    fight.stepsTo(foe) >= STEPS_TO_CHANGE_HANDS && chart.from(view.hero.cell).rayThrough(foe.cell) !== null
  );
}

function beatsABlow(fight: Scuffle, { damage }: Missile, foe: MonsterView): boolean {
  const weapon = fight.view.hero.equipment.weapon?.kind;
  if (weapon?.type === "weapon" && mean(damage) <= roughly(weapon.damage) * POINT_BLANK) return false;
  const odds = fight.oddsAgainst(foe);
  return odds.dealt < foe.health && odds.hit(damage).mean * odds.chanceToHit(1) > odds.dealt * POINT_BLANK;
}
