import type { MonsterView } from "@amulets/engine";
import { flightOf, hasVerb } from "../appraisal/lore.js";
import { conditionOf } from "../expert/knowledge/condition.js";
import type { Supply } from "../expert/knowledge/supplies.js";
import type { Decision } from "../player.js";
import type { Scuffle } from "./scuffle.js";
import { spend } from "./spending.js";

/** Heals when badly hurt. With nothing to heal by and death near, it flees, or tries what it doesn't know. */
export function clutchAtStraws(fight: Scuffle, healsBelow: number): Decision | undefined {
  const { hero, behavior } = fight.view;
  const { health, maxHealth, spell } = hero;
  const isBleedingOut = hero.statuses.length > 0 && -conditionOf(hero, behavior).toCome >= health;
  if (!isBleedingOut && health * 100 >= maxHealth * healsBelow) return undefined;
  const { isBesetInTheDark, worstTurn } = fight;
  const isAttacked = isBesetInTheDark || fight.threats.length > 0;
  if (!isBleedingOut && !isAttacked) return undefined;
  if (hero.spellTimer === 0 && hasVerb(spell, ["heal"], behavior) && !flightOf(spell!, behavior))
    return { action: { type: "cast", target: hero.cell }, reason: "heals itself, badly hurt" };
  const isUponIt = isBesetInTheDark || worstTurn > 0 || fight.isAnyNear;
  if (!isUponIt && !isBleedingOut) return undefined;
  const healer = healerFor(fight);
  const healing = healer && spend(fight, healer, "heals, badly hurt");
  if (healing !== undefined || (health * 200 >= maxHealth * healsBelow && health > worstTurn)) return healing;
  const { escapes, longShots, gambles } = fight.aids;
  const hopes = longShots.filter((supply) => fight.threats.some((foe) => mayWork(fight, supply, foe)));
  for (const supply of isAttacked ? [...escapes, ...hopes, ...gambles] : gambles) {
    const reason = supply.escapes
      ? "escapes, near death"
      : `gambles on ${supply.effect ? "its" : "an"} ${supply.name}`;
    const decision = spend(fight, supply, reason);
    if (decision !== undefined) return decision;
  }
  return undefined;
}

/** What a monster turns into is beyond any trial. */
function mayWork(
  { situation, view }: Scuffle,
  { slot, effect }: Supply,
  { kind, maxHealth }: MonsterView,
): boolean {
  const { appraisal, belongings } = situation;
  return (
    hasVerb(effect, ["transform"], view.behavior) ||
    appraisal.helpsIn({ kind, maxHealth, steps: 1 }, belongings.pack[slot]!.kind!)
  );
}

/** What time brings back, or else the strongest that wouldn't be wasted. None that heals less than the turn would cost. */
function healerFor(fight: Scuffle): Supply | undefined {
  const { usualTurn, view } = fight;
  const wound = view.hero.maxHealth - view.hero.health;
  const healers = fight.aids.healers.filter(({ healing }) => healing > usualTurn);
  return (
    healers.findLast(({ renews }) => renews) ??
    healers.findLast(({ healing }) => healing <= wound) ??
    healers[0]
  );
}
