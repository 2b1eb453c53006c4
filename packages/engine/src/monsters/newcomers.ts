import { STATIONARY } from "../behavior/qualities.js";
import { squareAround } from "../combat/line-of-fire.js";
import { isFree } from "../creatures/places.js";
import { pileAt } from "../dungeon/floor.js";
import { monsterQuota } from "../dungeon/population.js";
import { isOpenGround, randomGround } from "../dungeon/site.js";
import type { Cell } from "../grid/index.js";
import { refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";
import { addMonster, monsterKindsOn, profileOfKind } from "./spawning.js";

/** Makes a monster near a cell, of the kind `kindId` or else of the floor. Undefined if there is no room. */
export function createMonster(
  state: GameState,
  near: Cell,
  kindId: string | undefined,
  radius: number = state.rules.createMonsterRadius,
): Monster | undefined {
  const { data, floor, rules, dice } = state;
  // Without a limit, a monster that leaves another when it dies could bar a corridor for ever.
  if (floor.monstersCreated >= rules.createdMonstersMost) return undefined;
  const free = squareAround(floor.maps.grid, near, radius).filter(
    (cell) => isFree(state, cell) && !pileAt(floor, cell),
  );
  const cell = dice.pick(free);
  if (cell === undefined) return undefined;
  const kind = data.monsters.find(({ id }) => id === kindId) ?? dice.pick(monsterKindsOn(data, floor.depth));
  if (kind === undefined) return undefined;

  floor.monstersCreated++;
  const monster = addMonster(state, { kind, cell, state: "wandering", pack: floor.packsMade++ });
  state.emit({ type: "monster_created", monster: refTo(state, monster) });
  return monster;
}

/** Brings a monster onto the floor, out of sight, if the hero has lingered long enough. */
export function admitArrival(state: GameState): void {
  const { data, floor, hero, rules, dice } = state;
  const overdue = state.turn - floor.enteredOnTurn - rules.arrivalsAfter;
  if (overdue <= 0 || overdue % rules.arrivalsEvery !== 0) return;
  if (floor.monsters.length >= monsterQuota(rules, floor) + rules.createdMonstersMost) return;
  const kind = dice.pick(
    monsterKindsOn(data, floor.depth).filter((each) => !(profileOfKind(data, each).is & STATIONARY)),
  );
  if (kind === undefined) return;

  for (let tries = 0; tries < rules.placementTries; tries++) {
    const cell = randomGround(state);
    if (!isOpenGround(floor, cell) || floor.occupants[cell] || floor.maps.sight.has(cell)) continue;
    const monster = addMonster(state, { kind, cell, state: "wandering", pack: floor.packsMade++ });
    if (rules.arrivalsHunt) monster.destination = hero.cell;
    return;
  }
}
