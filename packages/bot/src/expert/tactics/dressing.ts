import { hasVerb } from "../../appraisal/lore.js";
import type { Decision } from "../../player.js";
import type { Foe } from "../knowledge/foe.js";
import type { Change } from "../knowledge/wardrobe.js";
import type { Situation } from "../situation.js";
import { using } from "./pack.js";

/** Gear is taken off only if it does plainly more harm than good. */
const PLAINLY_BAD: number = -0.005;
const STEPS_TO_UNDRESS: number = 3;
/** As a part of its health. */
const HARMLESS: number = 0.1;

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
  const { view, sightings, appraisal, chart } = situation;
  const { hero } = view;
  if (view.monsters.length === 0 || hero.equipment.armor?.cursed !== false) return undefined;
  const hunters = sightings.foes.filter(({ mood }) => mood === "hunting");
  const isNear = ({ cell }: Foe): boolean => chart.steps(cell, hero.cell) <= STEPS_TO_UNDRESS;
  if (!hunters.some((foe) => isNear(foe) && appraisal.wouldRust(hero, foe.kind))) return undefined;
  if (!hunters.every((foe) => situation.isEasy(foe, HARMLESS))) return undefined;
  const slot = hero.worn.findIndex(({ type }) => type === "armor");
  return { action: { type: "remove", slot }, reason: "takes off its armour, to keep it from rust" };
}

function liftCurse({ belongings, view }: Situation, reason: string): Decision | undefined {
  return using(
    belongings.slotWith((effect) => hasVerb(effect, ["uncurse"], view.behavior)),
    reason,
  );
}
