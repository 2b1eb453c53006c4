import { type Amount, familyOf } from "@amulets/content";
import { drawLoot } from "../../dungeon/loot.js";
import { wornBy } from "../../hero/outfit.js";
import { belongingsOf, choicesFor, isEnchantable } from "../../items/choosing.js";
import { amend, requiredKind, stacks } from "../../items/item.js";
import { charge, foundItem, heldPlus } from "../../items/making.js";
import { land } from "../../items/piles.js";
import { redress } from "../../items/wearing.js";
import type { Item } from "../../state.js";
import { ask } from "../../turn/outcome.js";
import { type EffectOf, type Handler, type Occasion, onHero, placeOf } from "../occasion.js";
import { rollAmount } from "../program.js";

export const identify: Handler<"identify"> = onHero(({ families }, { state }) => {
  const question = { type: "identify", ...(families && { families }) } as const;
  const hasUnknown = choicesFor(state, question).length > 0;
  if (hasUnknown) ask(state, question);
  return hasUnknown;
});

export const enchant: Handler<"enchant"> = onHero((effect, occasion, hero) => {
  const { state } = occasion;
  const { what, families } = effect;
  const candidates =
    what === "all" ? belongingsOf(hero) : [what === "chosen" ? occasion.item : hero.equipment[what]];
  const items = candidates
    .filter((item) => item !== undefined)
    .filter((item) => isEnchantable(item, families, state.program.behavior));
  for (const item of items) improve(item, effect, occasion);
  redress(state);
  return items.length > 0;
});

function improve(item: Item, effect: EffectOf<"enchant">, occasion: Occasion): void {
  const roll = (amount: Amount | undefined): number =>
    amount ? heldPlus(rollAmount(amount, occasion, Number.NEGATIVE_INFINITY)) : 0;
  const [amount, hitAmount] = [roll(effect.amount), roll(effect.hitAmount)];
  item.bonus = heldPlus(item.bonus + amount);
  if (amount >= 0 && hitAmount >= 0 && !effect.keepsCurse) item.cursed = false;
  const { hitPlus = 0, traits = [] } = item.particulars ?? {};
  if (hitAmount !== 0) amend(item, { hitPlus: heldPlus(hitPlus + hitAmount) || undefined });
  if (effect.trait !== undefined && !traits.includes(effect.trait))
    amend(item, { traits: [...traits, effect.trait] });
  if (item.kind.type !== "device") return;
  charge(occasion.state, item);
  const { charges = 0, mostCharges } = item.particulars!;
  const grown = amount * (item.kind.chargesPerPlus ?? 0);
  const most = mostCharges === undefined ? undefined : heldPlus(Math.max(0, mostCharges + grown));
  const filled = heldPlus(Math.max(0, charges + grown + roll(effect.charges)));
  amend(item, { charges: Math.min(filled, most ?? filled), mostCharges: most });
}

export const curse: Handler<"curse"> = onHero((_effect, { state }, hero) => {
  const isOpen = ({ kind, cursed }: Item): boolean =>
    !cursed && familyOf(kind, state.program.behavior).cursable;
  const victim = state.dice.pick(wornBy(hero).filter(isOpen));
  if (victim !== undefined) victim.cursed = true;
  return victim !== undefined;
});

export const uncurse: Handler<"uncurse"> = onHero(({ pack }, _occasion, hero) => {
  const cursed = (pack ? belongingsOf(hero) : wornBy(hero)).filter((item) => item.cursed);
  for (const item of cursed) item.cursed = false;
  return cursed.length > 0;
});

export const drop: Handler<"drop"> = (effect, occasion) => {
  const { state } = occasion;
  const cell = placeOf(effect, occasion);
  if (cell === undefined) return false;
  const items =
    effect.item === undefined
      ? drawLoot(state, effect.loot)
      : [foundItem(state, requiredKind(state.data, effect.item), effect.variant)];
  const lands = (item: Item): boolean => {
    const isCounted = item.kind.type === "gold" || stacks(item.kind, state.program.behavior);
    if (effect.count && isCounted) item.count = rollAmount(effect.count, occasion);
    return item.count > 0 && land(state, item, cell);
  };
  return items.map(lands).includes(true);
};
