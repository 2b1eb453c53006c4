import { type Level, wornTraitsOf } from "@amulets/content";
import { NO_OUTFIT, type Part } from "../behavior/profile.js";
import { refreshProfile } from "../creatures/creature.js";
import { baseOf } from "../creatures/stats.js";
import type { Hero, Item } from "../state.js";

/** All that the hero wears and wields, in the order that `remove` counts it. */
export function wornBy({ equipment: { weapon, armor, bow, quiver }, gear }: Hero): Item[] {
  return [weapon, armor, bow, quiver, ...gear].filter((item) => item !== undefined);
}

/** To be called after what the hero wears, or its level, has changed. */
export function dress(hero: Hero): void {
  const { program } = hero.profile;
  const { behavior, levels } = program;
  const keys: string[] = [];
  const parts: Part[] = [];
  const addTraits = (traits: Level["traits"] = [], plus: number = 0): void => {
    for (const { id, amount } of traits) {
      keys.push(`${id}:${amount}+${plus}`);
      parts.push({ bundle: behavior.traits.get(id)!, given: amount, plus });
    }
  };
  for (const { kind, bonus, particulars } of wornBy(hero)) {
    const bundle = program.worn(kind, bonus);
    if (bundle !== undefined) {
      keys.push(`${kind.id}+${bonus}`);
      parts.push({ bundle, given: 0, plus: bonus });
    }
    addTraits(wornTraitsOf(kind, particulars?.traits), bonus);
  }
  for (const { id, traits } of levels) if (traits && Number(id) <= baseOf(hero, "level")) addTraits(traits);
  refreshProfile(hero, parts.length === 0 ? NO_OUTFIT : { key: keys.join(), parts });
}
