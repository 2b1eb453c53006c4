import { familyOf } from "@amulets/content";
import { ALOFT, KNOWS_SCROLLS } from "../behavior/qualities.js";
import { pileAt } from "../dungeon/floor.js";
import { closeChoice } from "../dungeon/spoils.js";
import { wornBy } from "../hero/outfit.js";
import type { GameState, Hero, Item } from "../state.js";
import { takeAmulet } from "../turn/floors.js";
import type { Outcome } from "../turn/outcome.js";
import { amend, canJoin, stow } from "./item.js";
import { describeItem, identify } from "./knowledge.js";
import { putDown } from "./piles.js";

/** How much of `pack_slots` is taken. */
export function loadOf(hero: Hero): number {
  const { behavior } = hero.profile.program;
  const worn = behavior.mechanics.wornFillsPack ? wornBy(hero).length : 0;
  return hero.pack.reduce(
    (load, { kind, count }) => load + (familyOf(kind, behavior).bulky ? count : 1),
    worn,
  );
}

/** Gold and Amulets are only counted, so they always fit. */
export function hasRoomFor({ hero, rules, program: { behavior } }: GameState, item: Item): boolean {
  if (item.kind.type === "gold" || item.kind.type === "amulet") return true;
  if (familyOf(item.kind, behavior).bulky) return loadOf(hero) + item.count <= rules.packSlots;
  const { quiver } = hero.equipment;
  if (loadOf(hero) < rules.packSlots || (quiver && canJoin(quiver, item, behavior))) return true;
  return hero.pack.some((stack) => canJoin(stack, item, behavior));
}

export function canAfford({ hero }: GameState, { particulars }: Item): boolean {
  return (particulars?.price ?? 0) <= hero.gold;
}

export function pickUp(state: GameState): Outcome {
  const { floor, hero } = state;
  const { behavior } = state.program;
  const pile = pileAt(floor, hero.cell);
  if (pile === undefined) return "nothing_here";
  if (hero.profile.is & ALOFT) return "out_of_reach";
  const { item } = pile;
  if (!hasRoomFor(state, item)) return "pack_full";
  if (!canAfford(state, item)) return "too_dear";
  floor.piles.splice(floor.piles.indexOf(pile), 1);
  if (item.particulars?.wasDropped) {
    amend(item, { wasDropped: undefined });
    if (item.kind.crumbles) {
      state.emit({ type: "item_crumbled", item: describeItem(state, item) });
      return "turn_spent";
    }
  }
  if (item.kind.type === "scroll" && hero.profile.is & KNOWS_SCROLLS) identify(state, item);
  state.emit({ type: "item_picked_up", item: describeItem(state, item) });
  if (item.particulars?.price !== undefined) {
    hero.gold -= item.particulars.price;
    amend(item, { price: undefined });
  }
  closeChoice(state, pile.cell);
  if (item.kind.type === "amulet") return takeAmulet(state);
  const { quiver } = hero.equipment;
  if (item.kind.type === "gold") hero.gold += item.count;
  else if (quiver && canJoin(quiver, item, behavior)) quiver.count += item.count;
  else stow(hero.pack, item, behavior);
  return "turn_spent";
}

/** Picks up what the hero has stepped on, in a game where steps do that. */
export function gatherUnderfoot(state: GameState): Outcome {
  const item = pileAt(state.floor, state.hero.cell)?.item;
  const { wasDropped, price } = item?.particulars ?? {};
  const isTaken = item !== undefined && !wasDropped && !price && pickUp(state) === "turn_cut_short";
  return isTaken ? "turn_cut_short" : "turn_spent";
}

/** Drops a whole stack, or one of a bulky one. */
export function drop(state: GameState, slot: number): Outcome {
  const { hero } = state;
  const { behavior } = state.program;
  const stack = hero.pack[slot];
  if (stack === undefined) return "empty_slot";
  const item = { ...stack, count: familyOf(stack.kind, behavior).bulky ? 1 : stack.count };
  // Marking only those that crumble would tell an unknown one from its kin.
  const isMarked =
    behavior.mechanics.picksUp === "on_step" || behavior.items.some(({ crumbles }) => crumbles);
  if (isMarked) amend(item, { wasDropped: true });
  if (!putDown(state, item, hero.cell)) return "no_room_to_drop";
  stack.count -= item.count;
  if (stack.count === 0) hero.pack.splice(slot, 1);
  state.emit({ type: "item_dropped", item: describeItem(state, item) });
  return "turn_spent";
}
