import type { Effect } from "@amulets/content";
import { equipmentSlotFor } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Belongings } from "../knowledge/belongings.js";
import type { Situation, Tactic } from "../situation.js";
import { gainFrom, worthOf } from "./worth.js";

/** Skips a tactic while the pack and floor are as they were when it last had nothing to do. */
export function whenPackChanges(tactic: Tactic): Tactic {
  let idleWith: Belongings | undefined;
  let idleOn = 0;
  return (situation: Situation): Decision | undefined => {
    if (situation.belongings === idleWith && situation.view.depth === idleOn) return undefined;
    const decision = tactic(situation);
    idleWith = decision === undefined ? situation.belongings : undefined;
    idleOn = situation.view.depth;
    return decision;
  };
}

function using(slot: number | undefined, reason: string): Decision | undefined {
  return slot === undefined ? undefined : { action: { type: "use", slot }, reason };
}

/** Wears the best that it has, lifting a curse first if one is in the way. */
export function wearTheBest({ view, belongings }: Situation): Decision | undefined {
  for (const [slot, item] of belongings.pack.entries()) {
    if (gainFrom(view, item) <= 0) continue;
    if (!view.hero.equipment[equipmentSlotFor(item.kind!)!]?.cursed)
      return using(slot, "equips something better");
    const cure = belongings.slotOf("remove_curse");
    if (cure !== undefined) return using(cure, "lifts a curse, to change its gear");
  }
  return undefined;
}

/** Uses at once what helps for good. */
export function takeLastingGains({ view, belongings }: Situation): Decision | undefined {
  const { weapon, armor } = view.hero.equipment;
  const slotIf = (isUseful: unknown, effect: Effect): number | undefined =>
    isUseful ? belongings.slotOf(effect) : undefined;
  return (
    using(belongings.slotOf("strengthen"), "grows stronger") ??
    using(slotIf(weapon, "enchant_weapon") ?? slotIf(armor, "enchant_armor"), "enchants its gear") ??
    using(
      slotIf((weapon?.cursed || armor?.cursed) && view.rules.cursePenalty > 0, "remove_curse"),
      "lifts a curse",
    ) ??
    using(
      slotIf(
        (belongings.unknownSlot("potion") ?? belongings.unknownSlot("scroll")) !== undefined,
        "identify",
      ),
      "identifies something",
    )
  );
}

/** Maps are kept for the floors that it dives through. */
export function readTheMap(situation: Situation): Decision | undefined {
  const { view, belongings, needsAmulet } = situation;
  const lacksAmulet = needsAmulet && situation.amulet === undefined;
  if (!situation.isDiving || situation.isMapped || (!lacksAmulet && view.stairs !== undefined))
    return undefined;
  const slot =
    belongings.slotOf("map_floor") ?? (lacksAmulet ? belongings.slotOf("detect_amulet") : undefined);
  return using(slot, "looks for the shortest way");
}

/** Learns potions and scrolls by trying them, when it is fit enough for the worst and nothing is in sight. */
export function tryTheUnknown(situation: Situation): Decision | undefined {
  const { view, belongings, options } = situation;
  if (view.monsters.length > 0 || situation.isBelow(Math.min(90, options.rest_below))) return undefined;
  const { depth, rules, hero } = view;
  const potion = belongings.unknownSlot("potion");
  const isTime = depth * 100 >= rules.lastFloor * options.taste_percent;
  // A scroll is tried with a potion in the pack, in case it is one that identifies.
  const scroll =
    isTime || (potion !== undefined && belongings.couldHave("scroll", "identify"))
      ? belongings.unknownSlot("scroll")
      : undefined;
  if (scroll !== undefined) return using(scroll, "tries an unknown scroll");
  if (potion === undefined || hero.health <= rules.poisonTurns * rules.poisonDamage * 2) return undefined;
  return isTime ? using(potion, "tries an unknown potion") : undefined;
}

/** Keeps a slot free for the next find. */
export function dropJunk({ view, belongings: { pack } }: Situation): Decision | undefined {
  if (pack.length < view.rules.packSlots || view.itemHere !== undefined) return undefined;
  const worths = pack.map((item) => worthOf(view, item));
  const least = Math.min(...worths);
  if (least > 1) return undefined;
  return { action: { type: "drop", slot: worths.indexOf(least) }, reason: "drops what it needs least" };
}
