import { type Amount, behaviorOf, familyOf, type GameData, type ItemKind } from "@amulets/content";
import { programOf, rollAmount } from "../behavior/program.js";
import { scopeOf } from "../behavior/scope.js";
import type { Dice } from "../dice.js";
import { bareHero } from "../hero/hero.js";
import type { Item } from "../state.js";
import { amend, newItem, stacks } from "./item.js";

/** What is needed to make an item. A `Site` is one. */
export interface Forge {
  readonly data: GameData;
  readonly dice: Dice;
  readonly floor: { readonly depth: number };
}

const SIGNED: number = Number.NEGATIVE_INFINITY;

const MOST_PLUS: number = 1_000_000;

/** An item as it is found: its count, its variant, its curse and its charges are rolled, in that order. */
export function foundItem(forge: Forge, kind: ItemKind, variantId?: string): Item {
  const { data, dice } = forge;
  const { cursedPercent } = data.rules;
  const family = familyOf(kind, behaviorOf(data));
  const item = newItem(kind, "found" in kind && kind.found ? dice.within(kind.found) : 1);
  const weights = (kind.variants ?? family.variants)?.map(({ id, amount }) => ({ id, frequency: amount }));
  const variant = variantId ?? (weights && dice.pickByFrequency(weights)?.id);
  make(forge, item, variant);
  if (family.cursable && cursedPercent > 0 && dice.percent(cursedPercent)) item.cursed = true;
  if (family.plusKnownBy !== "sight") amend(item, { isHidden: true });
  return item;
}

/** Gives a new item what a variant says, and a device its charges. */
export function make(forge: Forge, item: Item, variantId: string | undefined): void {
  const behavior = behaviorOf(forge.data);
  const variant = variantId === undefined ? undefined : behavior.variants.get(variantId);
  if (variant !== undefined) {
    const { plus, hitPlus, cursed, traits, count } = variant;
    item.bonus = plus ? heldPlus(roll(forge, item, plus, SIGNED)) : 0;
    item.cursed ||= cursed;
    amend(item, { hitPlus: (hitPlus && heldPlus(roll(forge, item, hitPlus, SIGNED))) || undefined, traits });
    if (count && stacks(item.kind, behavior)) item.count = roll(forge, item, count, 1);
  }
  charge(forge, item);
}

/** Rolls the charges of a device that has none yet. */
export function charge(forge: Forge, item: Item): void {
  const { kind, bonus, particulars } = item;
  if (kind.type !== "device" || particulars?.charges !== undefined) return;
  const charges = Math.max(0, roll(forge, item, kind.charges, 0) + bonus * (kind.chargesPerPlus ?? 0));
  amend(item, { charges, mostCharges: kind.recharge && charges });
}

export function heldPlus(plus: number): number {
  return Math.max(-MOST_PLUS, Math.min(MOST_PLUS, plus));
}

/** There may be no hero yet, so a formula's `self` is a bare one of the first class. */
function roll(
  { data, dice, floor: { depth } }: Forge,
  { bonus }: Item,
  amount: Amount,
  least: number,
): number {
  const surroundings = { dice, turn: 0, floor: { depth, maps: { grid: { steps: (): number => 0 } } } };
  return rollAmount(
    amount,
    scopeOf(surroundings, bareHero(programOf(data), data.classes[0]!), undefined, bonus),
    least,
  );
}
