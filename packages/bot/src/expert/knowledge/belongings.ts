import { type Behavior, type Effect, type ItemKind, type Range, slotOf } from "@amulets/content";
import { type GameView, type HeroView, type ItemView, thrownDamageOf } from "@amulets/engine";
import { effectOf, readOnce, roughly, stingOf } from "../../appraisal/lore.js";
import type { Deductions } from "./deductions.js";
import type { Aids, Quartermaster } from "./supplies.js";

/** Something to shoot or throw. */
export interface Missile {
  /** Undefined for the bow. */
  readonly slot: number | undefined;
  readonly damage: Range;
  readonly range: number;
  readonly count: number;
}

/** A missile that does less than this part of what a blow does isn't worth fetching back. */
const FEEBLE: number = 0.3;

/** The pack, sorted by what each thing is good for. It is made anew when the pack changes. */
export class Belongings {
  /** With the kinds that it has worked out. */
  readonly pack: readonly ItemView[];
  /** The hardest hitting first. */
  readonly missiles: readonly Missile[];
  /** A bow that takes the place of the weapon, whether it is in hand or in the pack. */
  readonly handBow: ItemView | undefined;
  readonly #quartermaster: Quartermaster;
  #seen: Pick<HeroView, "pack" | "equipment">;
  #aids: Aids | undefined;

  constructor(view: GameView, quartermaster: Quartermaster, deductions: Deductions) {
    const { hero, behavior } = view;
    this.#quartermaster = quartermaster;
    this.#seen = { pack: hero.pack, equipment: hero.equipment };
    this.pack = hero.pack.map((item) => deductions.believed(item));
    const isHandBow = (item: ItemView | undefined): boolean =>
      item?.kind?.type === "bow" && slotOf(item.kind, behavior) === "weapon";
    const { weapon } = hero.equipment;
    this.handBow = isHandBow(weapon) ? weapon : weapon?.cursed ? undefined : this.pack.find(isHandBow);
    this.missiles = missilesOf(view, this.handBow).sort((a, b) => mean(b.damage) - mean(a.damage));
  }

  /** Time, rust and the like change things with no word said. */
  isOutOfDate({ pack, equipment }: HeroView): boolean {
    if (pack === this.#seen.pack) return false;
    const seen = this.#seen;
    const isSame =
      pack.length === seen.pack.length &&
      pack.every((item, slot) => areAlike(item, seen.pack[slot])) &&
      equipment.quiver?.kind === seen.equipment.quiver?.kind &&
      areAlike(equipment.armor, seen.equipment.armor) &&
      areAlike(equipment.weapon, seen.equipment.weapon);
    if (isSame) this.#seen = { pack, equipment };
    return !isSame;
  }

  get aids(): Aids {
    this.#aids ??= this.#quartermaster.aidsIn(this.pack);
    return this.#aids;
  }

  /** Where the first known item is whose use has such an effect. */
  slotWith(matches: (effect: Effect) => boolean): number | undefined {
    const slot = this.pack.findIndex(({ kind, charges }) => {
      const effect = effectOf(kind);
      return effect !== undefined && charges !== 0 && matches(effect);
    });
    return slot < 0 ? undefined : slot;
  }

  /** Where what is now in a slot has got to in an imagined pack. */
  findIn(later: readonly ItemView[], slot: number): number | undefined {
    const { kind, look, type, family } = this.pack[slot]!;
    const isSame = (item: ItemView | undefined): boolean =>
      look === undefined
        ? item?.kind === kind
        : item?.look?.name === look.name && item.type === type && item.family === family;
    const found = isSame(later[slot]) ? slot : later.findIndex(isSame);
    return found < 0 ? undefined : found;
  }

  /** Where the largest stack of an unknown kind of some type is. */
  unknownSlot(type: ItemView["type"]): number | undefined {
    let best: number | undefined;
    this.pack.forEach((item, slot) => {
      if (item.type !== type || item.kind !== undefined) return;
      if (best === undefined || item.count > this.pack[best]!.count) best = slot;
    });
    return best;
  }
}

function areAlike(a: ItemView | undefined, b: ItemView | undefined): boolean {
  return a?.kind === b?.kind && a?.count === b?.count && a?.bonus === b?.bonus && a?.charges === b?.charges;
}

export function mean({ low, high }: Range): number {
  return (low + high) / 2;
}

const strikeOf: (kind: ItemKind, behavior: Behavior) => Range | undefined = readOnce((kind, behavior) => {
  const damage = thrownDamageOf(kind);
  return damage && raisedBy(damage, stingOf(kind, behavior));
});

function raisedBy(damage: Range, amount: number): Range {
  return amount === 0 ? damage : { low: damage.low + amount, high: damage.high + amount };
}

/** What an item does when thrown, if that is worth doing. */
export function throwOf({ kind }: ItemView, { hero, rules, behavior }: GameView): Range | undefined {
  const damage = kind && strikeOf(kind, behavior);
  if (damage === undefined || !("thrownDamage" in kind!) || kind.thrownDamage === undefined) return damage;
  const weapon = hero.equipment.weapon?.kind;
  const isForAnotherUse = kind.type === "bow" || (kind.type === "missile" && !kind.thrown);
  const blow = weapon?.type === "weapon" ? roughly(weapon.damage) : mean(rules.fistDamage);
  return isForAnotherUse || mean(damage) <= blow * FEEBLE + 1 ? undefined : damage;
}

function missilesOf(view: GameView, handBow: ItemView | undefined): Missile[] {
  const { hero, rules, behavior } = view;
  const missiles: Missile[] = [];
  const { quiver } = hero.equipment;
  const bow = (hero.equipment.bow ?? handBow ?? hero.gear.find(({ type }) => type === "bow"))?.kind;
  if (bow?.type === "bow" && quiver !== undefined) {
    const damage = raisedBy(bow.damage, stingOf(quiver.kind, behavior));
    missiles.push({ slot: undefined, damage, range: bow.range, count: quiver.count });
  }
  hero.pack.forEach((item, slot) => {
    const damage = throwOf(item, view);
    if (damage !== undefined) missiles.push({ slot, damage, range: rules.throwRange, count: item.count });
  });
  return missiles;
}
