import { revealSecretDoor } from "../../dungeon/doors.js";
import { isGround, SECRET_DOOR } from "../../dungeon/terrain.js";
import { searchAround } from "../../dungeon/traps.js";
import { findTrap, revealPile } from "../../hero/perception.js";
import { isMagic, isOfFamily } from "../../items/item.js";
import { aggravateMonsters } from "../../monsters/alertness.js";
import { makeNoise } from "../../monsters/noise.js";
import type { GameState, Pile } from "../../state.js";
import { type EffectOf, type Handler, onHero, originOf, targetOf } from "../occasion.js";

/** Each says whether there was anything of its sort. */
const REVEALERS: Readonly<
  Record<
    EffectOf<"reveal">["what"][number],
    (state: GameState, families: readonly string[] | undefined) => boolean
  >
> = {
  layout({ floor: { terrain, known, maps } }): boolean {
    for (let cell = 0; cell < terrain.length; cell++) {
      if (!isGround(terrain[cell])) continue;
      for (const near of [cell, ...maps.around(cell)]) known.remember(near, terrain[near]!);
    }
    return true;
  },
  items: (state, families) => revealPiles(state, ({ item }) => isOfFamily(item, families)),
  magic: (state, families) =>
    revealPiles(state, ({ item }) => isOfFamily(item, families) && isMagic(item, state.program.behavior)),
  gold: (state) => revealPiles(state, ({ item }) => item.kind.type === "gold"),
  amulet: (state) => revealPiles(state, ({ item }) => item.kind.type === "amulet"),
  traps(state): boolean {
    for (const trap of state.floor.traps) if (!trap.known) findTrap(state, trap);
    return state.floor.traps.length > 0;
  },
  doors(state): boolean {
    const { terrain, known } = state.floor;
    const doors = [...terrain.keys()].filter((cell) => terrain[cell] === SECRET_DOOR);
    for (const cell of doors) {
      revealSecretDoor(state, cell);
      known.remember(cell, terrain[cell]!);
    }
    return doors.length > 0;
  },
};

function revealPiles(state: GameState, isWanted: (pile: Pile) => boolean): boolean {
  const found = state.floor.piles.filter(isWanted);
  for (const pile of found) revealPile(state, pile);
  return found.length > 0;
}

export const reveal: Handler<"reveal"> = onHero(({ what, families }, { state }) =>
  what.map((each) => REVEALERS[each](state, families)).includes(true),
);

export const aggravate: Handler<"aggravate"> = (effect, occasion) => {
  if (targetOf(effect, occasion) === undefined) return false;
  aggravateMonsters(occasion.state);
  return true;
};

export const noise: Handler<"noise"> = (effect, occasion) => {
  const source = originOf(effect, occasion);
  if (source !== undefined) makeNoise(occasion.state, source, effect.loudness);
  return source !== undefined;
};

export const search: Handler<"search"> = onHero((_effect, { state }) => {
  searchAround(state);
  return true;
});
