import { squareAround } from "../combat/line-of-fire.js";
import { pileAt } from "../dungeon/floor.js";
import { monsterQuota } from "../dungeon/population.js";
import { isOpenGround, randomGround } from "../dungeon/site.js";
import { isGround } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import { refTo } from "../hero/perception.js";
import type { GameState } from "../state.js";
import { addMonster, monsterKindsOn } from "./spawning.js";

/** Makes a monster near a cell, of the kind `kindId` or else of the floor. False if there is no room. */
export function createMonster(state: GameState, near: Cell, kindId: string | undefined): boolean {
  const { data, floor, hero, rules, dice } = state;
  // Without a limit, a monster that leaves another when it dies could bar a corridor for ever.
  if (floor.monstersCreated >= rules.createdMonstersMost) return false;
  const free = squareAround(floor.maps.grid, near, rules.createMonsterRadius).filter(
    (cell) =>
      isGround(floor.terrain[cell]) && cell !== hero.cell && !floor.occupants[cell] && !pileAt(floor, cell),
  );
  const cell = dice.pick(free);
  if (cell === undefined) return false;
  const kind = data.monsters.find(({ id }) => id === kindId) ?? dice.pick(monsterKindsOn(data, floor.depth));
  if (kind === undefined) return false;

  floor.monstersCreated++;
  const monster = addMonster(floor, { kind, cell, state: "wandering", pack: floor.packsMade++ });
  state.emit({ type: "monster_created", monster: refTo(state, monster) });
  return true;
}

/** Brings a monster onto the floor, out of sight, if the hero has lingered long enough. */
export function admitArrival(state: GameState): void {
  const { data, floor, hero, rules, dice } = state;
  const overdue = state.turn - floor.enteredOnTurn - rules.arrivalsAfter;
  if (overdue <= 0 || overdue % rules.arrivalsEvery !== 0) return;
  if (floor.monsters.length >= monsterQuota(rules, floor) + rules.createdMonstersMost) return;
  const kind = dice.pick(monsterKindsOn(data, floor.depth).filter(({ traits }) => !traits.stationary));
  if (kind === undefined) return;

  for (let tries = 0; tries < rules.placementTries; tries++) {
    const cell = randomGround(state);
    if (!isOpenGround(floor, cell) || floor.occupants[cell] || floor.maps.sight.has(cell)) continue;
    const monster = addMonster(floor, { kind, cell, state: "wandering", pack: floor.packsMade++ });
    if (rules.arrivalsHunt) monster.destination = hero.cell;
    return;
  }
}
