import { removeMonster } from "../../combat/harm.js";
import { isMonster, refreshProfile } from "../../creatures/creature.js";
import { rollHealth } from "../../creatures/health.js";
import { isFree, relocate, teleport as sendAway } from "../../creatures/places.js";
import { maxHealthOf } from "../../creatures/stats.js";
import { refTo } from "../../hero/perception.js";
import { newItem, requiredKind, takeOne } from "../../items/item.js";
import { describeItem } from "../../items/looks.js";
import { createMonster } from "../../monsters/newcomers.js";
import { monsterKindsOn } from "../../monsters/spawning.js";
import { compassIndexToward } from "../../navigation/directions.js";
import type { GameState, Item } from "../../state.js";
import { type EffectOf, type Handler, type Occasion, onHero, onLiving, onMonster } from "../occasion.js";
import { rollAmount } from "../program.js";
import { ROOTED, STATIONARY } from "../qualities.js";

const MOST_SUMMONED: number = 100;
const MOST_LOOT: number = 50;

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
    if (!isFree(state, grid.neighbor(to, direction))) break;
    to = grid.neighbor(to, direction);
  }
  if (to === from) return false;
  state.emit({ type: "pushed", from, to, ...(isMonster(target) ? { monster: refTo(state, target) } : {}) });
  relocate(state, target, to);
  return true;
});

export const teleport: Handler<"teleport"> = onLiving((_effect, { state }, target) =>
  sendAway(state, target),
);

export const summon: Handler<"summon"> = (effect, occasion) => {
  const { state, self } = occasion;
  const near = effect.to === "other" ? occasion.other : self;
  if (near === undefined) return false;
  const kindId = effect.monster ?? (isMonster(self) ? self.kind.summons : undefined);
  const count = Math.min(MOST_SUMMONED, rollAmount(effect.count, occasion));
  for (let made = 0; made < count; made++) {
    const monster = createMonster(state, near.cell, kindId, effect.radius);
    if (monster === undefined) return made > 0;
    if (effect.health)
      monster.health = Math.min(monster.health, Math.max(1, rollAmount(effect.health, occasion)));
  }
  return count > 0;
};

export const transform: Handler<"transform"> = onMonster((effect, { state }, monster) => {
  const { data, floor, dice } = state;
  const from = monster.kind;
  const kind =
    data.monsters.find(({ id }) => id === effect.monster) ??
    dice.pick(monsterKindsOn(data, floor.depth).filter((each) => each !== from));
  if (kind === undefined || kind === from) return false;
  const share = monster.health / maxHealthOf(monster);
  floor.maps.forget(monster);
  monster.kind = kind;
  refreshProfile(monster);
  rollHealth(monster, state);
  monster.health = Math.max(1, Math.round(monster.health * share));
  state.emit({ type: "monster_transformed", monster: refTo(state, monster), from });
  return true;
});

export const steal: Handler<"steal"> = onHero((effect, occasion) => {
  const { state, self: thief } = occasion;
  if (!isMonster(thief) || thief.health === 0 || thief.loot.length >= MOST_LOOT) return false;
  const item = effect.what === "gold" ? takeGold(effect, occasion) : takeFromPack(state);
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

function takeFromPack({ hero: { pack }, dice }: GameState): Item | undefined {
  return pack.length === 0 ? undefined : takeOne(pack, dice.roll(0, pack.length - 1));
}

export const vanish: Handler<"vanish"> = onMonster((_effect, { state }, monster) => {
  state.emit({ type: "monster_vanished", monster: refTo(state, monster) });
  removeMonster(state, monster);
  return true;
});
