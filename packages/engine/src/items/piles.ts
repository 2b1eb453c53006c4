import { pileAt } from "../dungeon/floor.js";
import { isGround } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import { canSee } from "../hero/perception.js";
import type { GameState, Item } from "../state.js";
import { amend, canJoin } from "./item.js";

/** Those that effects and deaths would add beyond this are lost. */
const MOST_PILES: number = 5000;

/** Lays an item on empty ground, or on a stack that it can join. False if the cell is neither. */
export function putDown(state: GameState, item: Item, cell: Cell): boolean {
  const { floor, hero, program } = state;
  const pile = pileAt(floor, cell);
  if (!isGround(floor.terrain[cell]) || (pile && !canJoin(pile.item, item, program.behavior))) return false;
  // A price is for a whole stack, so nothing may be added to one.
  if (pile && (pile.item.particulars?.price ?? item.particulars?.price)) return false;
  if (pile === undefined) {
    floor.piles.push({ item, cell, seen: cell === hero.cell || canSee(state, cell) });
  } else {
    pile.item.count += item.count;
    if (item.particulars?.wasDropped) amend(pile.item, { wasDropped: true });
  }
  return true;
}

/** With no room on the cell or around it, the item is lost. */
export function land(state: GameState, item: Item, near: Cell): boolean {
  const { piles, maps } = state.floor;
  return piles.length < MOST_PILES && [near, ...maps.around(near)].some((cell) => putDown(state, item, cell));
}

/** Whether an item lies on a cell that keeps the hero's enemies off it. */
export function isWarded({ floor, program }: GameState, cell: Cell): boolean {
  return program.hasWards && pileAt(floor, cell)?.item.kind.wards === true;
}
