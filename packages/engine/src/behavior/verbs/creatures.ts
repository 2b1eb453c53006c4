import { removeMonster } from "../../combat/harm.js";
import {
  ALL_READY,
  isMonster,
  NO_STATUSES,
  NOTHING_RAISED,
  refreshProfile,
} from "../../creatures/creature.js";
import { rollHealth } from "../../creatures/health.js";
import { relocate, teleport as sendAway, teleportBeside } from "../../creatures/places.js";
import { maxHealthOf } from "../../creatures/stats.js";
import { isQuarry } from "../../dungeon/quest.js";
import { NO_CELL } from "../../grid/index.js";
import { refTo } from "../../hero/perception.js";
import { isMagic, isOfFamily, newItem, requiredKind, takeOne } from "../../items/item.js";
import { describeItem } from "../../items/knowledge.js";
import { startHunting } from "../../monsters/alertness.js";
import { MOST_LOOT } from "../../monsters/monster.js";
import { summonBand } from "../../monsters/newcomers.js";
import { monsterKindsOn } from "../../monsters/spawning.js";
import { compassIndexToward } from "../../navigation/directions.js";
import type { GameState, Item } from "../../state.js";
import { canShove } from "../../terrain/footing.js";
import { runAll } from "../effects.js";
import {
  type EffectOf,
  type Handler,
  type Occasion,
  onHero,
  onLiving,
  onMonster,
  onVictim,
  originOf,
} from "../occasion.js";
import { rollAmount } from "../program.js";
import { ROOTED, STATIONARY } from "../qualities.js";

const MOST_SUMMONED: number = 100;

export const push: Handler<"push"> = onLiving((effect, occasion, target) => {
  const { state, self, other } = occasion;
  const { grid } = state.floor.maps;
  const pusher = target === self ? other : self;
  if (!pusher || pusher.cell === target.cell || target.profile.is & (ROOTED | STATIONARY)) return false;
  const steps = rollAmount(effect.steps, occasion, Number.NEGATIVE_INFINITY);
  const from = target.cell;
  let to = from;
  for (let left = Math.abs(steps); left > 0 && to !== pusher.cell; left--) {
    const direction =
      steps > 0 ? compassIndexToward(grid, pusher.cell, from) : compassIndexToward(grid, to, pusher.cell);
    if (!canShove(state, target, to, grid.neighbor(to, direction))) break;
    to = grid.neighbor(to, direction);
  }
  if (to === from) return false;
  state.emit({ type: "pushed", from, to, ...(isMonster(target) ? { monster: refTo(state, target) } : {}) });
  relocate(state, target, to);
  return true;
});

export const teleport: Handler<"teleport"> = onLiving(({ beside }, { state, self, other }, target) => {
  if (!beside) return sendAway(state, target);
  const host = target === self ? other : self;
  return host !== undefined && teleportBeside(state, target, host);
});

export const summon: Handler<"summon"> = (effect, occasion) => {
  const { state, self } = occasion;
  const near = originOf(effect, occasion);
  if (near === undefined) return false;
  const { spawn, radius, elsewhere, state: mind } = effect;
  const kindId = effect.monster ?? (isMonster(self) ? self.kind.summons : undefined);
  const count = Math.min(MOST_SUMMONED, rollAmount(effect.count, occasion));
  for (let made = 0; made < count; made++) {
    const band = summonBand(state, { near, kindId, spawn, radius, elsewhere, mind });
    if (band.length === 0) return made > 0;
    for (const monster of band) {
      if (effect.health)
        monster.health = Math.min(monster.health, Math.max(1, rollAmount(effect.health, occasion)));
      if (effect.each) runAll(effect.each, onVictim(occasion, monster));
    }
  }
  return count > 0;
};

export const transform: Handler<"transform"> = onMonster((effect, { state }, monster) => {
  const { data, floor, dice } = state;
  const from = monster.kind;
  const kinds = effect.anyFloor
    ? data.monsters
    : monsterKindsOn(data, floor.depth).filter((each) => each !== from);
  const kind = data.monsters.find(({ id }) => id === effect.monster) ?? dice.pick(kinds);
  if (kind === undefined || (kind === from && !effect.anyFloor) || isQuarry(state, monster)) return false;
  const share = effect.fresh ? 1 : monster.health / maxHealthOf(monster);
  floor.maps.forget(monster);
  Object.assign(monster, { kind, windup: undefined, guise: undefined });
  if (effect.fresh)
    Object.assign(monster, {
      state: "asleep",
      statuses: NO_STATUSES,
      raised: NOTHING_RAISED,
      readyAt: ALL_READY,
      aggravated: false,
    });
  refreshProfile(monster);
  rollHealth(monster, state);
  monster.health = Math.max(1, Math.round(monster.health * share));
  state.emit({ type: "monster_transformed", monster: refTo(state, monster), from });
  return true;
});

export const rouse: Handler<"rouse"> = onMonster((effect, { state }, monster) => {
  if (monster.state === effect.state) return false;
  if (effect.state === "hunting") startHunting(state, monster);
  else
    Object.assign(monster, {
      state: effect.state,
      aggravated: false,
      destination: NO_CELL,
      lastKnown: NO_CELL,
    });
  return true;
});

export const steal: Handler<"steal"> = onHero((effect, occasion) => {
  const { state, self: thief } = occasion;
  if (!isMonster(thief) || thief.health === 0 || thief.loot.length >= MOST_LOOT) return false;
  const item = effect.what === "gold" ? takeGold(effect, occasion) : takeFromPack(effect, state);
  if (item === undefined) return false;
  thief.loot = [...thief.loot, item];
  state.emit({ type: "stolen", monster: refTo(state, thief), item: describeItem(state, item) });
  return true;
});

function takeGold({ amount }: EffectOf<"steal">, occasion: Occasion): Item | undefined {
  const { hero, data } = occasion.state;
  const count = Math.min(hero.gold, amount ? rollAmount(amount, occasion) : hero.gold);
  if (count <= 0) return undefined;
  hero.gold -= count;
  return newItem(requiredKind(data, "gold"), count);
}

function takeFromPack(
  { what, families }: EffectOf<"steal">,
  { hero: { pack }, dice, program }: GameState,
): Item | undefined {
  const item = dice.pick(
    pack.filter((each) => isOfFamily(each, families) && (what === "item" || isMagic(each, program.behavior))),
  );
  return item && takeOne(pack, pack.indexOf(item));
}

export const vanish: Handler<"vanish"> = onMonster((_effect, { state }, monster) => {
  if (isQuarry(state, monster)) return false;
  state.emit({ type: "monster_vanished", monster: refTo(state, monster) });
  removeMonster(state, monster);
  return true;
});
