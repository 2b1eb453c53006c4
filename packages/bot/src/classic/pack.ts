import type { Effect } from "@amulets/content";
import type { HeroView, ItemView } from "@amulets/engine";

/** The first slot with a known item of this type and effect. */
export function knownSlot(hero: HeroView, type: "potion" | "scroll", effect: Effect): number | undefined {
  return firstSlot(hero, ({ kind }) => kind?.type === type && kind.effect === effect);
}

/** The first slot with an unknown item of this type. */
export function unknownSlot(hero: HeroView, type: "potion" | "scroll"): number | undefined {
  return firstSlot(hero, (item) => item.type === type && item.kind === undefined);
}

/** The first slot with something better than what is equipped. */
export function upgradeSlot(hero: HeroView): number | undefined {
  return firstSlot(hero, (item) => isUpgrade(hero, item));
}

function isUpgrade(hero: HeroView, { kind, bonus }: ItemView): boolean {
  const { weapon, armor, bow } = hero.equipment;
  switch (kind?.type) {
    case "weapon": {
      const wielded = hero.damage.low + hero.damage.high - 2 * hero.strength;
      return !weapon?.cursed && kind.damage.low + kind.damage.high + 2 * bonus > wielded;
    }
    case "armor":
      return !armor?.cursed && kind.defense + bonus > hero.defense - hero.classKind.defense;
    case "bow":
      return bow?.kind?.type !== "bow" || kind.damage.high > bow.kind.damage.high;
    case "missile":
      return !kind.thrown;
    default:
      return false;
  }
}

function firstSlot({ pack }: HeroView, matches: (item: ItemView) => boolean): number | undefined {
  const slot = pack.findIndex(matches);
  return slot < 0 ? undefined : slot;
}
