import type { Behavior, ItemKind } from "@amulets/content";
import { familyOf } from "@amulets/content";
import { wornBy } from "../hero/outfit.js";
import type { GameState, Item } from "../state.js";
import type { ItemView } from "../view/view.js";
import { amend } from "./item.js";

export function isKnown({ looks, identified }: GameState, kind: ItemKind): boolean {
  return !looks.has(kind.id) || identified.has(kind.id);
}

export function hasSecrets(state: GameState, { kind, particulars }: Item): boolean {
  return !isKnown(state, kind) || particulars?.isHidden === true;
}

export function knownByOf(kind: ItemKind, behavior: Behavior): "use" | "success" | "identify" {
  return kind.knownBy ?? familyOf(kind, behavior).knownBy ?? "use";
}

/** Tells the hero an item's kind, its plusses, or both. */
export function identify(state: GameState, item: Item, { kind = true, plusses = true } = {}): void {
  const learnsKind = kind && !isKnown(state, item.kind);
  const learnsPlusses = plusses && item.particulars?.isHidden;
  if (learnsKind) state.identified.add(item.kind.id);
  if (learnsPlusses) amend(item, { isHidden: undefined });
  if (learnsKind || learnsPlusses) state.emit({ type: "item_identified", item: describeItem(state, item) });
}

/** What using an item tells of it, whatever comes of that. */
export function learnByUse(state: GameState, item: Item): void {
  const { behavior } = state.program;
  const plusses = familyOf(item.kind, behavior).plusKnownBy === "use";
  identify(state, item, { kind: knownByOf(item.kind, behavior) === "use", plusses });
}

export function learnBySuccess(state: GameState, item: Item): void {
  if (knownByOf(item.kind, state.program.behavior) === "success") identify(state, item, { plusses: false });
}

/** An item under its true kind. Only a worn one shows its curse. */
export function describeItem(state: GameState, item: Item): ItemView {
  const { kind, count, bonus, particulars } = item;
  const cursed = item.cursed && wornBy(state.hero).includes(item);
  const view = { type: kind.type, kind, look: state.looks.get(kind.id), count, bonus, cursed };
  if (particulars === undefined && kind.family === undefined) return view;
  const { turns: _turns, ...facts } = particulars ?? {};
  const { isHidden, wasDropped, price } = facts;
  return { ...view, family: kind.family, ...(isHidden ? { bonus: 0, isHidden, wasDropped, price } : facts) };
}

/** The same item with its kind left out, unless the hero knows it. */
export function disguised(state: GameState, item: ItemView): ItemView {
  return item.kind === undefined || isKnown(state, item.kind) ? item : withoutKind(item);
}

/** Spreading gives each view a shape of its own, which slows all that read a pack. */
function withoutKind(item: ItemView): ItemView {
  const { type, look, count, bonus, cursed } = item;
  return "family" in item
    ? { ...item, kind: undefined }
    : { type, kind: undefined, look, count, bonus, cursed };
}
