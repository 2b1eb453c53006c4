import { familyOf, type ItemKind, slotOf, USUAL_SPEED } from "@amulets/content";
import { adjustTo } from "../behavior/statuses.js";
import { dress, wornBy } from "../hero/outfit.js";
import type { EquipmentSlot, GameState, Hero, Item } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { hasRoomFor, loadOf } from "./handling.js";
import { canJoin, stow, takeOne } from "./item.js";
import { describeItem, learnByUse } from "./knowledge.js";

function isHeld(slot: string, hero: Hero): slot is EquipmentSlot {
  return Object.hasOwn(hero.equipment, slot);
}

/** What is worn where a kind would go. */
function rivalsOf(hero: Hero, kind: ItemKind): Item[] {
  const { behavior } = hero.profile.program;
  const slot = slotOf(kind, behavior)!;
  if (isHeld(slot, hero)) return [hero.equipment[slot] ?? []].flat();
  return hero.gear.filter((item) => slotOf(item.kind, behavior) === slot);
}

export function hasFreeSlotFor(hero: Hero, kind: ItemKind): boolean {
  const { behavior } = hero.profile.program;
  return (
    slotOf(kind, behavior) !== undefined && rivalsOf(hero, kind).length < (familyOf(kind, behavior).worn ?? 1)
  );
}

/** Its slot must be free. */
export function putOn(hero: Hero, item: Item): void {
  const slot = slotOf(item.kind, hero.profile.program.behavior)!;
  if (isHeld(slot, hero)) hero.equipment[slot] = item;
  else hero.gear = [...hero.gear, item];
}

function takeOff(hero: Hero, item: Item): void {
  for (const [slot, held] of Object.entries(hero.equipment))
    if (held === item && isHeld(slot, hero)) hero.equipment[slot] = undefined;
  hero.gear = hero.gear.filter((worn) => worn !== item);
}

/** Wears or wields the item in a slot of the pack. What it replaces goes last in the pack. */
export function equip(state: GameState, packSlot: number): Outcome {
  const { hero, rules } = state;
  const { behavior } = state.program;
  const { kind, count } = hero.pack[packSlot]!;
  const slot = slotOf(kind, behavior)!;
  const [old, ...others] = hasFreeSlotFor(hero, kind) ? [] : rivalsOf(hero, kind);
  if (others.length > 0) return "slots_full";
  if (old?.cursed) return "cursed";
  const splits = count > 1 && slot !== "quiver";
  const needsRoom = behavior.mechanics.wornFillsPack || (old !== undefined && !hasRoomFor(state, old));
  if (splits && needsRoom && loadOf(hero) >= rules.packSlots) return "pack_full";

  const item = splits ? takeOne(hero.pack, packSlot) : hero.pack.splice(packSlot, 1)[0]!;
  if (old !== undefined) {
    takeOff(hero, old);
    spendWearTurns(hero, old);
    if (slot === "quiver" && canJoin(old, item, behavior)) item.count += old.count;
    else stow(hero.pack, old, behavior);
  }
  putOn(hero, item);
  spendWearTurns(hero, item);
  const worn = describeItem(state, item);
  state.emit(
    isHeld(slot, hero) ? { type: "item_equipped", item: worn, slot } : { type: "gear_worn", item: worn },
  );
  learnByUse(state, item);
  redress(state);
  return "turn_spent";
}

export function unequip(state: GameState, wornSlot: number): Outcome {
  const { hero } = state;
  const { behavior } = state.program;
  const item = wornBy(hero)[wornSlot];
  if (item === undefined) return "empty_slot";
  if (item.cursed) return "cursed";
  const joins = hero.pack.some((stack) => canJoin(stack, item, behavior));
  if (!behavior.mechanics.wornFillsPack && !joins && loadOf(hero) >= state.rules.packSlots)
    return "pack_full";
  takeOff(hero, item);
  stow(hero.pack, item, behavior);
  spendWearTurns(hero, item);
  state.emit({ type: "item_removed", item: describeItem(state, item) });
  redress(state);
  return "turn_spent";
}

/** All but the first, which is the action's own. */
function spendWearTurns(hero: Hero, { kind }: Item): void {
  hero.energy -= (familyOf(kind, hero.profile.program.behavior).wearTurns - 1) * USUAL_SPEED;
}

/** The same in the course of play, where it may change what the hero sees or its most health. */
export function redress(state: GameState): void {
  const { hero } = state;
  const before = hero.profile;
  dress(hero);
  adjustTo(state, hero, before);
}
