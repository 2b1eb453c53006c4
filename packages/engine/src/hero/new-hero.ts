import type { ClassKind, GameData } from "@amulets/content";
import { programOf } from "../behavior/program.js";
import { maxHealthOf } from "../creatures/stats.js";
import type { Dice } from "../dice.js";
import { newItem, requiredKind, stow } from "../items/item.js";
import { make } from "../items/making.js";
import { hasFreeSlotFor, putOn } from "../items/wearing.js";
import { QuickDice } from "../quick-dice.js";
import type { Hero } from "../state.js";
import { bareHero } from "./hero.js";
import { dress } from "./outfit.js";

/** A hero with its kit. Without `dice`, what is rolled in that always comes out the same. */
export function newHero(data: GameData, classKind: ClassKind, dice: Dice = new QuickDice()): Hero {
  const hero = bareHero(programOf(data), classKind);
  const { behavior } = hero.profile.program;
  for (const { id, count, variant } of classKind.kit) {
    const item = newItem(requiredKind(data, id), count);
    make({ data, dice, floor: { depth: 1 } }, item, variant);
    if (hasFreeSlotFor(hero, item.kind) && (item.count === 1 || item.kind.type === "missile"))
      putOn(hero, item);
    else stow(hero.pack, item, behavior);
  }
  dress(hero);
  hero.health = maxHealthOf(hero);
  return hero;
}
