import { searchAround } from "../dungeon/traps.js";
import { tickConditions } from "../hero/conditions.js";
import { heal } from "../hero/hero.js";
import { settleDeaths } from "../monsters/attacks.js";
import { recover, takeTurn } from "../monsters/behavior.js";
import { admitArrival } from "../monsters/newcomers.js";
import type { GameState } from "../state.js";
import { endRun } from "./ending.js";

/** All that follows an action that costs a turn. The order is part of the rules. */
export function endTurn(state: GameState): void {
  const { hero, rules } = state;
  settleDeaths(state);
  if (hero.classKind.gifts.keenEyed && hero.health > 0) searchAround(state);
  if (hero.spellTimer > 0 && --hero.spellTimer === 0) state.emit({ type: "spell_ready" });
  moveMonsters(state);
  state.turn++;

  if (hero.health > 0) tickConditions(state);
  tendMonsters(state);
  if (hero.killedBy !== undefined) {
    endRun(state, { type: "died", cause: hero.killedBy });
    return;
  }
  if (state.turn % rules.healEvery === 0) heal(hero, 1);
  if (rules.arrivalsEvery > 0) admitArrival(state);
}

function moveMonsters(state: GameState): void {
  const { floor, hero } = state;
  floor.maps.locateHero(hero.cell);
  // One that is created during the round waits for the next.
  const count = floor.monsters.length;
  for (let index = 0; index < count && hero.health > 0; index++) {
    const monster = floor.monsters[index]!;
    if (monster.health > 0) takeTurn(state, monster);
    settleDeaths(state);
  }
}

function tendMonsters(state: GameState): void {
  const { floor } = state;
  let anyDied = false;
  for (const monster of floor.monsters) {
    if (monster.health > 0) recover(state, monster);
    else anyDied = true;
  }
  if (anyDied) floor.monsters = floor.monsters.filter((monster) => monster.health > 0);
}
