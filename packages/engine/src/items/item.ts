import type { Amount, GameData, ItemKind } from "@amulets/content";
import type { EquipmentSlot, Item } from "../state.js";

export function newItem(kind: ItemKind, count: number = 1): Item {
  return { kind, count, bonus: 0, cursed: (kind.type === "weapon" || kind.type === "armor") && kind.cursed };
}

/** The kind with an id that checked content is sure to have. */
export function requiredKind(data: GameData, id: string): ItemKind {
  const kind = data.items.find((candidate) => candidate.id === id);
  if (kind === undefined) throw new RangeError(`No kind of item is called '${id}'.`);
  return kind;
}

/** Where a kind is worn or held, if it is equipment. */
export function equipmentSlotFor(kind: ItemKind): EquipmentSlot | undefined {
  if (kind.type === "missile") return kind.thrown ? undefined : "quiver";
  return kind.type === "weapon" || kind.type === "armor" || kind.type === "bow" ? kind.type : undefined;
}

/** The damage that a kind does when thrown, if it is made to be. */
export function thrownDamageOf(kind: ItemKind): Amount | undefined {
  return (kind.type === "weapon" || kind.type === "missile") && kind.thrown ? kind.damage : undefined;
}

export function canJoin(stack: Item, item: Item): boolean {
  const { type } = item.kind;
  return stack.kind === item.kind && (type === "potion" || type === "scroll" || type === "missile");
}

/** Adds an item to the stack of its kind, or else to a new last slot. */
export function stow(pack: Item[], item: Item): void {
  const stack = pack.find((other) => canJoin(other, item));
  if (stack === undefined) pack.push(item);
  else stack.count += item.count;
}

/** Takes one from a slot. If that was the last, the gap closes. */
export function takeOne(pack: Item[], slot: number): Item {
  const stack = pack[slot]!;
  if (--stack.count === 0) pack.splice(slot, 1);
  return { ...stack, count: 1 };
}
