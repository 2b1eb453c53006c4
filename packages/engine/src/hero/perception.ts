import type { MonsterRef } from "../events.js";
import type { Cell } from "../grid/index.js";
import { describeItem } from "../items/looks.js";
import type { GameState, Monster, Pile } from "../state.js";

/** Line of sight is not perception: a blind hero sees nothing, and is still seen. */
export function canSee({ floor, hero }: GameState, cell: Cell): boolean {
  return hero.conditions.blind === 0 && floor.maps.sight.has(cell);
}

/** Works out sight again, and learns what it shows. */
export function lookAround(state: GameState): void {
  const { floor, hero } = state;
  floor.maps.sight.compute(hero.cell, state.rules.sightRadius);
  if (hero.conditions.blind === 0) floor.known.rememberAll(floor.maps.sight, floor.terrain);
  for (const pile of floor.piles) {
    if (!pile.seen && (pile.cell === hero.cell || canSee(state, pile.cell))) revealPile(state, pile);
  }
}

export function revealPile(state: GameState, pile: Pile): void {
  if (pile.seen) return;
  pile.seen = true;
  state.emit({ type: "item_seen", item: describeItem(state, pile.item), cell: pile.cell });
}

/** Gives an id to each monster that is in sight for the first time. */
export function noticeMonsters(state: GameState): void {
  for (const monster of state.floor.monsters) {
    if (monster.id === 0 && canSee(state, monster.cell)) refTo(state, monster);
  }
}

/** A monster as an event names it. */
export function refTo(state: GameState, monster: Monster): MonsterRef {
  const { kind, cell } = monster;
  if (!canSee(state, cell)) return { id: 0, kind, cell };
  if (monster.id === 0) {
    monster.id = ++state.monstersSeen;
    state.emit({ type: "monster_seen", monster: { id: monster.id, kind, cell } });
  }
  return { id: monster.id, kind, cell };
}
