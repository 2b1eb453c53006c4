import type { Amount, Behavior, GameData, ItemKind } from "@amulets/content";
import { familyOf } from "@amulets/content";
import type { EquipmentSlot, Item, Particulars } from "../state.js";
import type { ItemView } from "../view/view.js";

export function newItem(kind: ItemKind, count: number = 1): Item {
  return { kind, count, bonus: 0, cursed: "cursed" in kind && kind.cursed, particulars: undefined };
}

/** The kind with an id that checked content is sure to have. */
export function requiredKind(data: GameData, id: string): ItemKind {
  const kind = data.items.find((candidate) => candidate.id === id);
  if (kind === undefined) throw new RangeError(`No kind of item is called '${id}'.`);
  return kind;
}

/** Changes some of an item's particulars. Those that are undefined go, so that like items stay alike. */
export function amend(item: Item, changes: Particulars): void {
  const merged = { ...item.particulars, ...changes };
  const kept: Record<string, unknown> = {};
  for (const key of Object.keys(merged) as (keyof Particulars)[])
    if (merged[key] !== undefined) kept[key] = merged[key];
  item.particulars = Object.keys(kept).length === 0 ? undefined : kept;
}

/**
 * Where a kind is worn or held under the built-in families. For any family, see content's `slotOf`.
 * @internal
 */
export function equipmentSlotFor(kind: ItemKind): EquipmentSlot | undefined {
  if (kind.type === "missile") return kind.thrown ? undefined : "quiver";
  return kind.type === "weapon" || kind.type === "armor" || kind.type === "bow" ? kind.type : undefined;
}

/** @internal The damage that a kind does when thrown, if it is made to be. */
export function thrownDamageOf(kind: ItemKind): Amount | undefined {
  if (kind.type !== "weapon" && kind.type !== "missile" && kind.type !== "bow") return undefined;
  return kind.thrownDamage ?? (kind.type !== "bow" && kind.thrown ? kind.damage : undefined);
}

/** @internal How an item flies if it is thrown, as far as the hero knows. Undefined if it can't be. */
export function shotFor(
  item: Pick<ItemView, "type" | "family" | "kind">,
  behavior: Behavior,
): "throw" | "lob" | undefined {
  const kinds = item.kind ? [item.kind] : kinsOf(item, behavior);
  if (kinds.some((kind) => thrownDamageOf(kind) !== undefined)) return "throw";
  return kinds.some(({ onThrown }) => onThrown !== undefined) ? "lob" : undefined;
}

/** The kinds that an unknown item might be. */
export function kinsOf({ type, family }: Pick<ItemView, "type" | "family">, { items }: Behavior): ItemKind[] {
  return items.filter((kind) => kind.type === type && kind.family === family);
}

export function isOfFamily({ kind }: Item, families: readonly string[] | undefined): boolean {
  return families?.includes(kind.family ?? kind.type) ?? true;
}

export function isMagic({ kind, bonus, particulars }: Item, behavior: Behavior): boolean {
  return familyOf(kind, behavior).magic || bonus !== 0 || !!particulars?.hitPlus || !!particulars?.traits;
}

export function stacks(kind: ItemKind, behavior: Behavior): boolean {
  if (kind.type === "device" || kind.type === "gold" || kind.type === "amulet") return false;
  return familyOf(kind, behavior).stacks || (kind.type === "weapon" && kind.found !== undefined);
}

export function canJoin(stack: Item, item: Item, behavior: Behavior): boolean {
  if (stack.kind !== item.kind || stack.bonus !== item.bonus || stack.cursed !== item.cursed) return false;
  const [one, other] = [stack.particulars ?? {}, item.particulars ?? {}];
  const isAlike =
    one.hitPlus === other.hitPlus && one.isHidden === other.isHidden && `${one.traits}` === `${other.traits}`;
  return isAlike && stacks(item.kind, behavior);
}

/** Adds an item to a stack of its like, or else to a new last slot. */
export function stow(pack: Item[], item: Item, behavior: Behavior): void {
  const stack = pack.find((other) => canJoin(other, item, behavior));
  if (stack === undefined) pack.push(item);
  else stack.count += item.count;
}

/** Takes one from a slot. If that was the last, the gap closes. */
export function takeOne(pack: Item[], slot: number): Item {
  const stack = pack[slot]!;
  if (--stack.count === 0) pack.splice(slot, 1);
  return { ...stack, count: 1 };
}
