import { DISGUISED, INVISIBLE, NEARSIGHTED, SEES_INVISIBLE, SIGHTLESS } from "../behavior/qualities.js";
import { isShown, roomsAt } from "../dungeon/light.js";
import { cellsOf, withWalls } from "../dungeon/rect.js";
import type { MonsterRef } from "../events.js";
import type { Cell } from "../grid/index.js";
import { describeItem } from "../items/knowledge.js";
import type { Floor, GameState, Monster, Pile, Trap } from "../state.js";
import { isCovered } from "../terrain/footing.js";

/** Line of sight is not perception: a blind hero sees nothing, and is still seen. */
export function canSee(state: GameState, cell: Cell): boolean {
  const { floor, hero } = state;
  const { is, sight } = hero.profile;
  const light = floor.plot?.light;
  if (is & SIGHTLESS || !(light === undefined ? floor.maps.sight.has(cell) : isShown(state, light, cell)))
    return false;
  return !(is & NEARSIGHTED) || floor.maps.grid.distanceSquared(hero.cell, cell) <= sight * (sight + 1);
}

/** A quick test that most cells fail. Only where there is darkness can sight go beyond its lines. */
export function mayBeSeen({ plot, maps }: Floor, cell: Cell): boolean {
  return plot !== undefined || maps.sight.has(cell);
}

export function canSeeMonster(state: GameState, monster: Monster): boolean {
  return (
    canSee(state, monster.cell) &&
    !isHiding(monster) &&
    (state.floor.ground === undefined || !isCovered(state.floor, monster, state.hero.cell)) &&
    (!(monster.profile.is & INVISIBLE) || (state.hero.profile.is & SEES_INVISIBLE) !== 0)
  );
}

/** Works out sight again, and learns what it shows. */
export function lookAround(state: GameState): void {
  const { floor, hero } = state;
  const { is, sight } = hero.profile;
  floor.maps.sight.compute(hero.cell, Math.max(sight, state.rules.sightRadius));
  if (is & NEARSIGHTED || floor.plot?.light !== undefined) rememberSeen(state);
  else if (!(is & SIGHTLESS)) floor.known.rememberAll(floor.maps.sight, floor.terrain);
  for (const pile of floor.piles) {
    if (!pile.seen && mayBeSeen(floor, pile.cell) && (pile.cell === hero.cell || canSee(state, pile.cell)))
      revealPile(state, pile);
  }
  if (floor.plot?.plainTraps !== undefined) noticeTraps(state);
}

function rememberSeen(state: GameState): void {
  // An imagined world remembers nothing, and works out sight only if it is asked.
  if (state.leave !== undefined) return;
  const { maps, known, terrain, plot, ground } = state.floor;
  const remember = (cell: Cell): void => {
    if ((ground !== undefined || known.remembered[cell] !== terrain[cell]) && canSee(state, cell))
      known.remember(cell, terrain[cell]!);
  };
  for (let index = 0; index < maps.sight.count; index++) remember(maps.sight.cellAt(index));
  if (!plot?.light?.byRooms) return;
  for (const room of roomsAt(plot.light.rooms, maps.grid, state.hero.cell))
    for (const cell of cellsOf(withWalls(room), maps.grid.width)) remember(cell);
}

function noticeTraps(state: GameState): void {
  const { traps, plot } = state.floor;
  for (const trap of traps) {
    if (!trap.known && plot?.plainTraps?.includes(trap.cell) && canSee(state, trap.cell))
      findTrap(state, trap);
  }
}

export function revealPile(state: GameState, pile: Pile): void {
  if (pile.seen) return;
  pile.seen = true;
  state.emit({ type: "item_seen", item: describeItem(state, pile.item), cell: pile.cell });
}

/** Gives an id to each monster that is in sight for the first time. */
export function noticeMonsters(state: GameState): void {
  // Whatever the action was, it may have changed the hero's own light.
  if (state.floor.plot?.light !== undefined && state.program.behavior.mechanics.lightStat !== undefined)
    lookAround(state);
  const { floor } = state;
  for (const monster of floor.monsters) {
    if (monster.id === 0 && mayBeSeen(floor, monster.cell) && canSeeMonster(state, monster))
      refTo(state, monster);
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

export function findTrap(state: GameState, trap: Trap): void {
  markKnown(state, trap);
  state.emit({ type: "trap_found", cell: trap.cell, trap: trap.kind });
}

export function markKnown({ floor }: GameState, trap: Trap): void {
  trap.known = true;
  floor.known.avoid(trap.cell);
}

export function isHiding({ guise, profile }: Monster): boolean {
  return guise !== undefined && (profile.is & DISGUISED) !== 0;
}
