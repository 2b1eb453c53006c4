import { isHero, isMonster } from "../../creatures/creature.js";
import { raiseStat } from "../../creatures/raise-stat.js";
import { heal as restore } from "../../creatures/stats.js";
import { climbLevels } from "../../hero/levels.js";
import { refTo } from "../../hero/perception.js";
import { type Handler, onLiving } from "../occasion.js";
import { rollAmount } from "../program.js";
import { adjustTo, endStatus, giveStatus } from "../statuses.js";
import { inflict } from "./inflict.js";

export const heal: Handler<"heal"> = onLiving(({ amount }, occasion, target) => {
  const { state, source, self } = occasion;
  const gained = restore(target, rollAmount(amount, occasion));
  if (gained > 0 && source === "onHit" && target === self && isMonster(target))
    state.emit({ type: "monster_drained", monster: refTo(state, target), amount: gained });
  return true;
});

export const give: Handler<"give"> = onLiving(({ status, turns }, occasion, target) => {
  const { state } = occasion;
  return giveStatus(state, target, state.program.behavior.statuses.get(status)!, rollAmount(turns, occasion));
});

export const cure: Handler<"cure"> = onLiving(({ status }, { state }, target) =>
  status.map((id) => endStatus(state, target, id)).includes(true),
);

export const raise: Handler<"raise"> = onLiving((effect, occasion, target) => {
  const amount = rollAmount(effect.amount, occasion, Number.NEGATIVE_INFINITY);
  if (effect.stat === "health") {
    if (amount < 0) inflict({ type: "hurt" }, occasion, target, -amount);
    return amount <= 0 || restore(target, amount) > 0;
  }
  const before = target.profile;
  const hasChanged = raiseStat(target, effect.stat, amount);
  adjustTo(occasion.state, target, before);
  if (effect.stat === "xp" && amount > 0 && isHero(target)) climbLevels(occasion.state);
  return hasChanged;
});
