import { NO_CELL } from "../grid/index.js";
import { refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";

export function seesHero({ floor: { maps }, hero }: GameState, monster: Monster): boolean {
  const { sight } = monster.kind;
  return (
    maps.sight.has(monster.cell) && maps.grid.distanceSquared(monster.cell, hero.cell) <= sight * (sight + 1)
  );
}

export function isBadlyWounded({ rules }: GameState, monster: Monster): boolean {
  return 3 * monster.health < rules.fleeBelowThirds * monster.kind.hp;
}

/** Sets a monster hunting, with the hero's cell fresh in its mind. */
export function startHunting({ hero }: GameState, monster: Monster): void {
  monster.state = "hunting";
  monster.lastKnown = hero.cell;
  monster.searchCount = 0;
  monster.patience = 0;
}

export function startFleeing(state: GameState, monster: Monster): void {
  monster.state = "fleeing";
  monster.patience = 0;
  // One that will come back needs to know where to.
  monster.lastKnown = state.rules.fleeingRecovers ? monster.cell : NO_CELL;
  state.emit({ type: "monster_fled", monster: refTo(state, monster) });
}

/** The monster has been attacked, or has spotted the hero from its sleep. */
export function alert(state: GameState, monster: Monster): void {
  if (monster.health === 0 || monster.state === "fleeing") return;
  if (monster.state === "hunting") {
    if (state.rules.huntersPersist) startHunting(state, monster);
    return;
  }
  if (monster.state === "asleep") state.emit({ type: "monster_woke", monster: refTo(state, monster) });
  startHunting(state, monster);
  wakePack(state, monster);
}

/** Every member still asleep, however far away, takes up what this one is doing. */
export function wakePack({ floor }: GameState, waker: Monster): void {
  for (const member of floor.monsters) {
    if (member.pack !== waker.pack || member.state !== "asleep") continue;
    member.state = waker.state;
    member.destination = waker.destination;
    member.lastKnown = waker.lastKnown;
  }
}

/** Frightens the monsters in line of sight. False if none could be. */
export function frightenMonsters(state: GameState): boolean {
  const { floor } = state;
  const victims = floor.monsters.filter(
    ({ kind: { traits }, cell, health }) =>
      health > 0 && !traits.stationary && !traits.neverFlees && floor.maps.sight.has(cell),
  );
  for (const monster of victims) {
    monster.fear = Math.max(monster.fear, state.rules.fearTurns);
    startFleeing(state, monster);
  }
  return victims.length > 0;
}

/** Turns every monster on the floor against the hero for good. */
export function aggravateMonsters({ floor, hero }: GameState): void {
  for (const monster of floor.monsters) {
    monster.aggravated = true;
    monster.rallied = true;
    monster.destination = hero.cell;
    if (monster.state !== "hunting" && monster.fear === 0) monster.state = "wandering";
  }
}
