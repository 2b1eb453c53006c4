import { hasVerb } from "../../appraisal/lore.js";
import type { Decision } from "../../player.js";
import type { Foe } from "../knowledge/foe.js";
import { isHunting } from "../knowledge/foe.js";
import type { Change } from "../knowledge/wardrobe.js";
import type { Situation, Tactic } from "../situation.js";
import { using } from "./pack.js";

/** Gear is taken off only if it does plainly more harm than good. */
const PLAINLY_BAD: number = -0.005;
const STEPS_TO_UNDRESS: number = 3;
// As parts of its health.
const HARMLESS: number = 0.2;
const WORTH_ARMING: number = 0.4;
/** In percent. */
const TOO_LATE_TO_ARM: number = 50;

/** Wears the best that it has, lifting a curse first if one is in the way. */
export function wearTheBest(situation: Situation): Decision | undefined {
  const { view, belongings, wardrobe } = situation;
  const { hero } = view;
  const changes: (Change & { readonly slot: number })[] = [];
  belongings.pack.forEach((item, slot) => {
    const change = wardrobe.changeFor(item, hero);
    if (change !== undefined) changes.push({ ...change, slot });
  });
  for (const { slot, replaces, isOneOfMany } of changes.sort((a, b) => b.gain - a.gain)) {
    if (replaces !== undefined && hero.worn[replaces]!.cursed) {
      const cure = liftCurse(situation, "lifts a curse, to change its gear");
      if (cure !== undefined) return cure;
    } else if (replaces !== undefined && isOneOfMany) {
      return {
        action: { type: "remove", slot: replaces },
        reason: "takes something off, to make way for better",
      };
    } else {
      return using(slot, "equips something better");
    }
  }
  return undefined;
}

export function takeOffTheBad(situation: Situation): Decision | undefined {
  const { view, wardrobe } = situation;
  for (const [slot, item] of view.hero.worn.entries()) {
    if (item.type === "missile" || wardrobe.edgeOfWorn(item) > PLAINLY_BAD) continue;
    if (!item.cursed)
      return { action: { type: "remove", slot }, reason: "takes off what does more harm than good" };
    const cure = liftCurse(situation, "lifts a curse, to change its gear");
    if (cure !== undefined) return cure;
  }
  return undefined;
}

/** Takes off its armour for a monster that would spoil it, if it can win the fight without. */
export function spareTheArmor(situation: Situation): Decision | undefined {
  const { view, sightings, appraisal } = situation;
  const { hero } = view;
  if (view.monsters.length === 0 || hero.equipment.armor?.cursed !== false) return undefined;
  if (!rustersNear(situation).some(({ kind }) => appraisal.wouldRust(hero, kind))) return undefined;
  if (sightings.foes.some((foe) => foe.mood === "hunting" && !situation.isEasy(foe, HARMLESS)))
    return undefined;
  const slot = hero.worn.findIndex(({ type }) => type === "armor");
  return { action: { type: "remove", slot }, reason: "takes off its armour, to keep it from rust" };
}

/** One that can't get at the hero would have it dress and undress for ever. */
export function unlessRustIsNear(tactic: Tactic): Tactic {
  return (situation: Situation): Decision | undefined =>
    situation.view.monsters.length > 0 && rustersNear(situation).length > 0 ? undefined : tactic(situation);
}

function rustersNear({ sightings, appraisal, chart, view }: Situation): Foe[] {
  return sightings.foes.filter(
    ({ mood, kind, cell }) =>
      mood === "hunting" &&
      chart.steps(cell, view.hero.cell) <= STEPS_TO_UNDRESS &&
      appraisal.rusters.includes(kind),
  );
}

/** Its armour goes back on for a hard fight, rust or no rust. */
export function armForAFight(situation: Situation): Decision | undefined {
  const { view, sightings, belongings, wardrobe } = situation;
  const { hero } = view;
  if (view.monsters.length === 0 || hero.equipment.armor !== undefined) return undefined;
  const hunters = sightings.foes.filter(isHunting);
  if (hunters.every((foe) => situation.isEasy(foe, WORTH_ARMING))) return undefined;
  const gains = belongings.pack.map((item) =>
    item.type === "armor" && !item.isHidden ? (wardrobe.changeFor(item, hero)?.gain ?? 0) : 0,
  );
  const slot = gains.indexOf(Math.max(...gains));
  return gains[slot]! > 0 && !situation.isBelow(TOO_LATE_TO_ARM)
    ? using(slot, "puts its armour back on")
    : undefined;
}

function liftCurse({ belongings, view }: Situation, reason: string): Decision | undefined {
  return using(
    belongings.slotWith((effect) => hasVerb(effect, ["uncurse"], view.behavior)),
    reason,
  );
}
