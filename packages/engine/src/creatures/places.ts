import { PLAY_LIMITS } from "@amulets/content";
import { airspaceOf, shotLine } from "../combat/line-of-fire.js";
import { roomsOf } from "../dungeon/light.js";
import { contains } from "../dungeon/rect.js";
import { randomGround } from "../dungeon/site.js";
import { trapMonster } from "../dungeon/traps.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { lookAround, refTo } from "../hero/perception.js";
import type { Creature, GameState } from "../state.js";
import { enterGround } from "../terrain/contact.js";
import { isFirm } from "../terrain/footing.js";
import { isSafeWay } from "../terrain/safety.js";
import { isMonster } from "./creature.js";

/** Ground that nobody stands on, and that is safe for a creature: by default, for a plain walker. */
export function isFree({ floor, hero }: GameState, cell: Cell, creature?: Creature): boolean {
  return isFirm(floor, cell, creature) && cell !== hero.cell && floor.occupants[cell] === undefined;
}

export function hasClearLine({ floor, rules }: GameState, from: Cell, to: Cell): boolean {
  const air = airspaceOf(floor);
  const isClear = (cell: Cell): boolean =>
    air.isClear(cell) && (cell === to || !floor.ground?.isOpaque(cell));
  return from === to || shotLine(air, rules, from, to).every(isClear);
}

/** A room counts its doorways. Where there are no rooms, a clear line stands for one. */
export function areInSameRoom(state: GameState, one: Cell, other: Cell): boolean {
  const { grid } = state.floor.maps;
  if (grid.steps(one, other) <= 1) return true;
  const rooms = roomsOf(state.floor);
  if (rooms.length === 0) return hasClearLine(state, one, other);
  return rooms.some(({ x, y, width, height }) => {
    const walled = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
    return [one, other].every((cell) => contains(walled, grid.xOf(cell), grid.yOf(cell)));
  });
}

/** Puts a creature on a free cell, by no step of its own. The ground has its way, but the hero springs no trap. */
export function relocate(state: GameState, creature: Creature, cell: Cell): void {
  const { occupants, maps, ground } = state.floor;
  if (isMonster(creature)) {
    occupants[creature.cell] = undefined;
    occupants[cell] = creature;
    creature.cell = cell;
  } else {
    creature.cell = cell;
    lookAround(state);
    // A blow may have done this, with other monsters still to move.
    maps.locateHero(cell);
  }
  if (ground !== undefined) enterGround(state, ground, creature, false);
  if (!isMonster(creature) || !state.program.behavior.mechanics.monstersSpringTraps) return;
  // One trap may send it to another, and that one back.
  if (creature.cell !== cell || state.nesting >= PLAY_LIMITS.nesting) return;
  state.nesting++;
  trapMonster(state, creature);
  state.nesting--;
}

/** Moves a creature to a random cell. False if no free one turned up. */
export function teleport(state: GameState, creature: Creature): boolean {
  if (!isMonster(creature)) state.leave?.("teleport");
  for (let tries = 0; tries < state.rules.teleportTries; tries++) {
    const cell = randomGround(state);
    if (cell === NO_CELL || !isFree(state, cell, creature)) continue;
    // A monster may be at home where no walker is, but the hero's wings may not last.
    if (!(isFirm(state.floor, cell) ? mayLandOn(state, cell) : isMonster(creature))) continue;
    jump(state, creature, cell);
    return true;
  }
  return false;
}

/** Moves a creature to the free cell beside another that is nearest to it. False if there is none. */
export function teleportBeside(state: GameState, creature: Creature, { cell: host }: Creature): boolean {
  const { maps } = state.floor;
  const remoteness = (cell: Cell): number => maps.grid.distanceSquared(cell, creature.cell);
  const [cell] = maps
    .around(host)
    .filter((each) => isFree(state, each, creature))
    .sort((a, b) => remoteness(a) - remoteness(b));
  if (cell === undefined || maps.grid.steps(host, creature.cell) <= 1) return false;
  jump(state, creature, cell);
  return true;
}

export function jump(
  state: GameState,
  creature: Creature,
  cell: Cell,
  how?: { readonly isRush: true },
): void {
  if (isMonster(creature))
    state.emit({ type: "monster_teleported", monster: refTo(state, creature), ...how });
  else state.emit({ type: "teleported", from: creature.cell, to: cell, ...how });
  relocate(state, creature, cell);
}

/** With `fair_secret_doors`, a teleport never ends behind a door that the hero hasn't found; nor ever on what may turn, or beyond a lake or a lock. */
export function mayLandOn({ floor, rules }: Pick<GameState, "floor" | "rules">, cell: Cell): boolean {
  if (!isSafeWay(floor, cell)) return false;
  const isCareful = rules.fairSecretDoors || floor.ground !== undefined;
  return !isCareful || floor.maps.distancesFrom(floor.start).at(cell) !== UNREACHABLE;
}
