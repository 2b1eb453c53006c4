import type { Behavior, ItemKind } from "@amulets/content";
import { familyOf } from "@amulets/content";
import { wornBy } from "../hero/outfit.js";
import type { GameState, Item, Particulars } from "../state.js";
import type { ItemView } from "../view/view.js";
import { amend } from "./item.js";

type Draft = { -readonly [Key in keyof ItemView]: ItemView[Key] };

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
export function identify(
  state: GameState,
  item: Item,
  { kind = true, plusses = true }: { kind?: boolean; plusses?: boolean } = {},
): void {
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
  if (!particulars?.isHidden) return withFacts(view, kind.family, particulars ?? {});
  const { isHidden, wasDropped, price } = particulars;
  view.bonus = 0;
  return withFacts(view, kind.family, { isHidden, wasDropped, price });
}

/** Key by key, since spreading is slow, and gives each view a shape of its own, which slows all that read a pack. */
function withFacts(view: Draft, family: string | undefined, facts: Particulars): ItemView {
  const { isHidden, hitPlus, traits, charges, mostCharges, wasDropped, price } = facts;
  view.family = family;
  if (isHidden !== undefined) view.isHidden = isHidden;
  if (hitPlus !== undefined) view.hitPlus = hitPlus;
  if (traits !== undefined) view.traits = traits;
  if (charges !== undefined) view.charges = charges;
  if (mostCharges !== undefined) view.mostCharges = mostCharges;
  if (wasDropped !== undefined) view.wasDropped = wasDropped;
  if (price !== undefined) view.price = price;
  return view;
}

/** The same item with its kind left out, unless the hero knows it. */
export function disguised(state: GameState, item: ItemView): ItemView {
  return item.kind === undefined || isKnown(state, item.kind) ? item : withoutKind(item);
}

function withoutKind(item: ItemView): ItemView {
  const { type, look, count, bonus, cursed } = item;
  const view = { type, kind: undefined, look, count, bonus, cursed };
  return "family" in item ? withFacts(view, item.family, item) : view;
}
