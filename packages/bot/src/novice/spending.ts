import { theName } from "@amulets/content";
import type { MonsterView } from "@amulets/engine";
import { flightOf, hasVerb } from "../appraisal/lore.js";
import { conditionOf } from "../expert/knowledge/condition.js";
import type { Supply } from "../expert/knowledge/supplies.js";
import type { Decision } from "../player.js";
import { isInLine, wouldStrike } from "./aiming.js";
import type { Scuffle } from "./scuffle.js";

/** A fight that should cost this part of the health that is left is worth an item. */
const HARD: number = 0.5;
/** What does no damage is given so many turns to work before the next is tried. */
const TIME_TO_WORK: number = 5;
/** What isn't aimed is wasted on a monster that is farther off. */
const NEAR: number = 2;

/** Heals when badly hurt. With nothing to heal by and death near, it flees, or tries what it doesn't know. */
export function clutchAtStraws(fight: Scuffle, healsBelow: number): Decision | undefined {
  const { hero, behavior } = fight.view;
  const { health, maxHealth, spell } = hero;
  const isBleedingOut = hero.statuses.length > 0 && -conditionOf(hero, behavior).toCome >= health;
  if (!isBleedingOut && (health * 100 >= maxHealth * healsBelow || fight.threats.length === 0))
    return undefined;
  if (hero.spellTimer === 0 && hasVerb(spell, ["heal"], behavior) && !flightOf(spell!, behavior))
    return { action: { type: "cast", target: hero.cell }, reason: "heals itself, badly hurt" };
  const { healers, escapes, gambles } = fight.aids;
  const { worstTurn } = fight;
  if (worstTurn === 0 && !isBleedingOut) return undefined;
  const wound = maxHealth - health;
  const healer = healers.findLast(({ healing }) => healing <= wound) ?? healers[0];
  const healing = healer && spend(fight, healer, "heals, badly hurt");
  if (healing !== undefined || (health * 200 >= maxHealth * healsBelow && health > worstTurn)) return healing;
  for (const supply of fight.threats.length > 0 ? [...escapes, ...gambles] : gambles) {
    const decision = spend(
      fight,
      supply,
      supply.escapes ? "escapes, near death" : `gambles on an ${supply.name}`,
    );
    if (decision !== undefined) return decision;
  }
  return undefined;
}

/** Spends what appraisal has found to help: in any fight if time brings it back, and otherwise in a hard one. */
export class Spender {
  #nextTrickOn: number = 0;

  next(fight: Scuffle): Decision | undefined {
    const { threats, view } = fight;
    if (threats.length === 0) return undefined;
    const { others } = fight.aids;
    if (others.length === 0) return undefined;
    const isHard = isHardFight(fight);
    for (const supply of others.length > 1 ? others.toSorted((a, b) => b.saving - a.saving) : others) {
      if (!isHard && !supply.renews) continue;
      const { how, effect, name } = supply;
      const isAttack =
        how !== "throw" && how !== "drop" && fight.oddsAgainst(threats[0]!).magic(effect!) !== undefined;
      if (!isAttack && (view.turn < this.#nextTrickOn || (!isHard && supply.how !== "ability"))) continue;
      if (supply.flight === undefined && fight.stepsTo(threats[0]!) > NEAR) continue;
      const isWorthIt = (foe: MonsterView): boolean => {
        if (!isAttack) return true;
        const odds = fight.oddsAgainst(foe);
        const damage = odds.magic(effect!)!.mean;
        return damage > (fight.stepsTo(foe) === 1 && supply.saving <= 0 ? odds.dealt : 0);
      };
      const verb = { use: "uses its", throw: "throws its", drop: "drops its", ability: "uses" }[how];
      const decision = spend(fight, supply, `${verb} ${name}`, isWorthIt);
      if (decision === undefined) continue;
      if (!isAttack) this.#nextTrickOn = view.turn + TIME_TO_WORK;
      return decision;
    }
    return undefined;
  }
}

/** A spell that does damage is cast at whatever it would hurt, and any other in a hard fight. */
export function castSpell(fight: Scuffle, marks: readonly MonsterView[]): Decision | undefined {
  const { view, threats } = fight;
  const { spell, spellTimer, cell } = view.hero;
  if (spell === undefined || spellTimer > 0) return undefined;
  const reason = `casts ${spell.replaceAll("_", " ")}`;
  if (flightOf(spell, view.behavior) === undefined) {
    const isDue = threats.length > 0 && fight.stepsTo(threats[0]!) <= NEAR && isHardFight(fight);
    const isForLater = hasVerb(spell, ["heal", "teleport", "fall"], view.behavior);
    return isDue && !isForLater ? { action: { type: "cast", target: cell }, reason } : undefined;
  }
  const foe = marks.find((mark) => {
    if (!wouldStrike(view, spell, mark)) return false;
    const damage = fight.oddsAgainst(mark).magic(spell);
    return damage ? damage.high > 0 : !mark.asleep && mark.statuses.length === 0;
  });
  return foe && { action: { type: "cast", target: foe.cell }, reason: `${reason} at ${theName(foe.kind)}` };
}

function isHardFight(fight: Scuffle): boolean {
  const { threats, view } = fight;
  const cost = threats.reduce((sum, foe) => sum + fight.costOf(foe), 0);
  return cost * (1 + (threats.length - 1) / 4) >= view.hero.health * HARD;
}

/** It is aimed at the worst monster that it would strike. Undefined if there is none, or the game has just refused it. */
function spend(
  fight: Scuffle,
  { how, slot, effect, flight }: Supply,
  reason: string,
  isWorthIt: (foe: MonsterView) => boolean = () => true,
): Decision | undefined {
  const { view, situation } = fight;
  if (situation.refusals.bars({ type: how, slot, target: view.hero.cell })) return undefined;
  if (flight === undefined && how !== "throw") return { action: { type: how, slot }, reason };
  const isStruck = (foe: MonsterView): boolean => {
    if (how !== "throw") return effect ? wouldStrike(view, effect, foe) : isInLine(view, "throw", foe);
    return (
      fight.stepsTo(foe) >= (flightOf(effect!, view.behavior)?.nearest ?? NEAR) && isInLine(view, "lob", foe)
    );
  };
  const [foe] = fight.threats
    .filter((threat) => isStruck(threat) && isWorthIt(threat))
    .sort((a, b) => fight.costOf(b) - fight.costOf(a));
  return (
    foe && { action: { type: how, slot, target: foe.cell }, reason: `${reason} at ${theName(foe.kind)}` }
  );
}
