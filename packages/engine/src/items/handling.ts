import { KNOWS_SCROLLS } from "../behavior/qualities.js";
import { amuletOn, pileAt } from "../dungeon/floor.js";
import { isGround } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import { canSee } from "../hero/perception.js";
import type { EquipmentSlot, GameState, Item } from "../state.js";
import { endRun } from "../turn/ending.js";
import type { Outcome } from "../turn/outcome.js";
import { canJoin, stow } from "./item.js";
import { describeItem, identify } from "./looks.js";

/** Gold and Amulets are only counted, so they always fit. */
export function hasRoomFor({ hero, rules }: GameState, item: Item): boolean {
  if (item.kind.type === "gold" || item.kind.type === "amulet") return true;
  if (hero.pack.length < rules.packSlots || hero.equipment.quiver?.kind === item.kind) return true;
  return hero.pack.some((stack) => canJoin(stack, item));
}

export function pickUp(state: GameState): Outcome {
  const { floor, hero } = state;
  const pile = pileAt(floor, hero.cell);
  if (pile === undefined) return "nothing_here";
  const { item } = pile;
  if (!hasRoomFor(state, item)) return "pack_full";

  floor.piles.splice(floor.piles.indexOf(pile), 1);
  if (item.kind.type === "scroll" && hero.profile.is & KNOWS_SCROLLS) identify(state, item);
  state.emit({ type: "item_picked_up", item: describeItem(state, item) });
  if (item.kind.type === "amulet") return takeAmulet(state);

  const { quiver } = hero.equipment;
  if (item.kind.type === "gold") hero.gold += item.count;
  else if (quiver?.kind === item.kind) quiver.count += item.count;
  else stow(hero.pack, item);
  return "turn_spent";
}

export function drop(state: GameState, slot: number): Outcome {
  const { hero } = state;
  const item = hero.pack[slot];
  if (item === undefined) return "empty_slot";
  if (!putDown(state, item, hero.cell)) return "no_room_to_drop";
  hero.pack.splice(slot, 1);
  state.emit({ type: "item_dropped", item: describeItem(state, item) });
  return "turn_spent";
}

/** Lays an item on empty ground, or on a stack that it can join. False if the cell is neither. */
function putDown(state: GameState, item: Item, cell: Cell): boolean {
  const { floor, hero } = state;
  const pile = pileAt(floor, cell);
  if (!isGround(floor.terrain[cell]) || (pile !== undefined && !canJoin(pile.item, item))) return false;
  if (pile === undefined) floor.piles.push({ item, cell, seen: cell === hero.cell || canSee(state, cell) });
  else pile.item.count += item.count;
  return true;
}

/** With no room on the cell or around it, the item is lost. */
export function land(state: GameState, item: Item, near: Cell): void {
  for (const cell of [near, ...state.floor.maps.around(near)]) {
    if (putDown(state, item, cell)) return;
  }
}

/** Equips the item in a slot of the pack. What it replaces goes last in the pack. */
export function equip(state: GameState, packSlot: number, slot: EquipmentSlot): Outcome {
  const { pack, equipment } = state.hero;
  const old = equipment[slot];
  if (old?.cursed) return "cursed";
  const item = pack.splice(packSlot, 1)[0]!;
  if (old !== undefined && canJoin(old, item)) item.count += old.count;
  else if (old !== undefined) stow(pack, old);
  equipment[slot] = item;
  state.emit({ type: "item_equipped", item: describeItem(state, item), slot });
  return "turn_spent";
}

function takeAmulet(state: GameState): Outcome {
  const { floor, hero, rules } = state;
  if (++hero.amulets >= rules.amuletFloors.length) {
    state.turn++;
    endRun(state, { type: "won" });
    return "turn_cut_short";
  }
  if (rules.amuletSealsStairs && amuletOn(floor) === undefined) state.emit({ type: "stairs_unsealed" });
  return "turn_spent";
}
