import { isKnown } from "../../items/looks.js";
import type { Hero, Item } from "../../state.js";
import { ask } from "../../turn/outcome.js";
import { type Handler, onHero } from "../occasion.js";
import { rollAmount } from "../program.js";

const MOST_BONUS: number = 1_000_000;

export const identify: Handler<"identify"> = onHero((_effect, { state }, hero) => {
  const hasUnknown = hero.pack.some(({ kind }) => !isKnown(state, kind));
  if (hasUnknown) ask(state, { type: "identify" });
  return hasUnknown;
});

export const enchant: Handler<"enchant"> = onHero((effect, occasion, hero) => {
  const item = hero.equipment[effect.what];
  if (item === undefined) return false;
  const amount = rollAmount(effect.amount, occasion, -MOST_BONUS);
  item.bonus = Math.max(-MOST_BONUS, Math.min(MOST_BONUS, item.bonus + amount));
  if (amount >= 0) item.cursed = false;
  return true;
});

export const curse: Handler<"curse"> = onHero((_effect, { state }, hero) => {
  const victim = state.dice.pick(wornItems(hero).filter((item) => !item.cursed));
  if (victim !== undefined) victim.cursed = true;
  return victim !== undefined;
});

export const uncurse: Handler<"uncurse"> = onHero((_effect, _occasion, hero) => {
  const cursed = wornItems(hero).filter((item) => item.cursed);
  for (const item of cursed) item.cursed = false;
  return cursed.length > 0;
});

function wornItems({ equipment }: Hero): Item[] {
  return [equipment.weapon, equipment.armor].filter((item) => item !== undefined);
}
