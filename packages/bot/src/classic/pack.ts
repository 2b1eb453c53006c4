import { type Blows, EFFECTS, type Effect, slotOf } from "@amulets/content";
import type { GameView, HeroView, ItemView } from "@amulets/engine";

/** What it would take in a quiet moment. */
export interface Pastimes {
  /** The view gives the same list for as long as the pack stays the same. */
  readonly pack: HeroView["pack"];
  readonly strength: number | undefined;
  readonly unknown: number | undefined;
}

export function pastimesOf(hero: HeroView, last: Pastimes | undefined): Pastimes {
  const { pack } = hero;
  if (pack === last?.pack) return last;
  const unknown = unknownSlot(hero, "potion") ?? unknownSlot(hero, "scroll");
  return { pack, strength: knownSlot(hero, "potion", "strengthen"), unknown };
}

/** The first slot with a known item of this type and effect. */
export function knownSlot(hero: HeroView, type: "potion" | "scroll", effect: Effect): number | undefined {
  return firstSlot(hero, ({ kind }) => kind?.type === type && kind.effect === effect);
}

/** The first slot with a known potion or scroll whose effect is the game's own, and suits. */
export function novelSlot(hero: HeroView, suits: (effect: Effect) => boolean): number | undefined {
  return firstSlot(
    hero,
    ({ kind }) =>
      (kind?.type === "potion" || kind?.type === "scroll") &&
      !Object.hasOwn(EFFECTS, kind.effect) &&
      suits(kind.effect),
  );
}

/** The first slot with an unknown item of this type. */
export function unknownSlot(hero: HeroView, type: "potion" | "scroll"): number | undefined {
  return firstSlot(hero, (item) => item.type === type && item.kind === undefined);
}

/** The first slot with something better than what is equipped. */
export function upgradeSlot(view: GameView): number | undefined {
  return firstSlot(view.hero, (item) => isUpgrade(view, item));
}

function isUpgrade({ hero, rules, behavior }: GameView, { kind, bonus }: ItemView): boolean {
  const { weapon, armor, bow } = hero.equipment;
  switch (kind?.type) {
    case "weapon": {
      const wielded = weapon?.kind?.type === "weapon" ? weapon.kind.damage : rules.fistDamage;
      return !weapon?.cursed && heft(kind.damage, bonus) > heft(wielded, weapon?.bonus ?? 0);
    }
    case "armor": {
      const worn = armor?.kind?.type === "armor" ? armor.kind.defense + armor.bonus : 0;
      return !armor?.cursed && kind.defense + bonus > Math.max(0, worn);
    }
    case "bow":
      if (slotOf(kind, behavior) !== "bow") return false;
      return bow?.kind?.type !== "bow" || kind.damage.high > bow.kind.damage.high;
    case "missile":
      return !kind.thrown;
    default:
      return false;
  }
}

/** What a weapon seems to be worth, from the numbers on it. */
function heft(blows: Blows, bonus: number): number {
  return [blows, ...(blows.further ?? [])].reduce((sum, { low, high }) => sum + low + high + 2 * bonus, 0);
}

function firstSlot({ pack }: HeroView, matches: (item: ItemView) => boolean): number | undefined {
  const slot = pack.findIndex(matches);
  return slot < 0 ? undefined : slot;
}
