import { HELPLESS, INVISIBLE, NEARSIGHTED, SEES_INVISIBLE, SIGHTLESS } from "../behavior/qualities.js";
import { fire } from "../behavior/triggers.js";
import { isAlly } from "../creatures/teams.js";
import type { MonsterRef } from "../events.js";
import type { Cell } from "../grid/index.js";
import { describeItem } from "../items/knowledge.js";
import { isHiding } from "../monsters/disguise.js";
import type { GameState, Monster, Pile } from "../state.js";

/** Line of sight is not perception: a blind hero sees nothing, and is still seen. */
export function canSee({ floor, hero }: GameState, cell: Cell): boolean {
  const { is, sight } = hero.profile;
  if (is & SIGHTLESS || !floor.maps.sight.has(cell)) return false;
  return !(is & NEARSIGHTED) || floor.maps.grid.distanceSquared(hero.cell, cell) <= sight * (sight + 1);
}

export function canSeeMonster(state: GameState, monster: Monster): boolean {
  return (
    canSee(state, monster.cell) &&
    !isHiding(monster) &&
    (!(monster.profile.is & INVISIBLE) || (state.hero.profile.is & SEES_INVISIBLE) !== 0)
  );
}

/** Works out sight again, and learns what it shows. */
export function lookAround(state: GameState): void {
  const { floor, hero } = state;
  const { is, sight } = hero.profile;
  floor.maps.sight.compute(hero.cell, Math.max(sight, state.rules.sightRadius));
  if (is & NEARSIGHTED) rememberNearby(state);
  else if (!(is & SIGHTLESS)) floor.known.rememberAll(floor.maps.sight, floor.terrain);
  for (const pile of floor.piles) {
    if (!pile.seen && (pile.cell === hero.cell || canSee(state, pile.cell))) revealPile(state, pile);
  }
}

function rememberNearby(state: GameState): void {
  const { maps, known, terrain } = state.floor;
  for (let index = 0; index < maps.sight.count; index++) {
    const cell = maps.sight.cellAt(index);
    if (canSee(state, cell)) known.remember(cell, terrain[cell]!);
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
    if (monster.id === 0 && canSeeMonster(state, monster)) refTo(state, monster);
  }
}

/** Runs the hero's `on_see` for each monster in sight that it hasn't yet been run for. */
export function greetMonsters(state: GameState): void {
  const { floor, hero } = state;
  if (hero.profile.onSee.length === 0 || hero.profile.is & HELPLESS) return;
  for (const monster of [...floor.monsters]) {
    if (monster.wasGreeted || monster.health === 0 || isAlly(monster) || !canSeeMonster(state, monster))
      continue;
    monster.wasGreeted = true;
    fire(state, hero, hero.profile.onSee, monster);
  }
}

/** A monster as an event names it. */
export function refTo(state: GameState, monster: Monster): MonsterRef {
  const { kind, cell } = monster;
  if (!canSeeMonster(state, monster)) return { id: 0, kind, cell };
  if (monster.id === 0) {
    monster.id = ++state.monstersSeen;
    state.emit({ type: "monster_seen", monster: { id: monster.id, kind, cell } });
  }
  return { id: monster.id, kind, cell };
}
