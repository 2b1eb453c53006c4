import { type Cell, UNREACHABLE } from "../grid/index.js";
import { refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";
import { alert, wakePack } from "./alertness.js";

/** Draws the wanderers within earshot to `source`, and the sleepers that it is loud enough to wake. */
export function makeNoise(state: GameState, source: Cell, loudness: number): void {
  const { maps, monsters } = state.floor;
  const earshot = maps.earshotOf(source);
  for (const monster of monsters) {
    const isAsleep = monster.state === "asleep";
    if (monster.health === 0 || !(isAsleep || monster.state === "wandering")) continue;
    const reach = isAsleep ? loudness - state.rules.wakeLoudness : loudness;
    if (maps.grid.steps(source, monster.cell) > reach || earshot.within(monster.cell, reach) === UNREACHABLE)
      continue;

    monster.destination = source;
    if (!isAsleep) continue;
    monster.state = "wandering";
    state.emit({ type: "monster_woke", monster: refTo(state, monster) });
    wakePack(state, monster);
  }
}

/** The noise of the hero's attack, and the alerting of the victims that survive it. */
export function disturb(state: GameState, victims: readonly Monster[], source: Cell, loudness: number): void {
  // When the noise comes first, it has already woken the victim's pack as wanderers, not hunters.
  if (!state.rules.alertBeforeNoise) makeNoise(state, source, loudness);
  for (const victim of victims) alert(state, victim);
  if (state.rules.alertBeforeNoise) makeNoise(state, source, loudness);
}
