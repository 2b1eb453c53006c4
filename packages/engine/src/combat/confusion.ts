import { STAGGERING } from "../behavior/qualities.js";
import type { Cell } from "../grid/index.js";
import { cellAlong } from "../navigation/directions.js";
import type { Creature, GameState } from "../state.js";

/** Among compass indices, the ninth way: nowhere. */
export const ON_THE_SPOT: number = 8;

/** The compass index that a confused creature goes in instead of `intended`, or undefined if it keeps its feet. */
export function confusedDirection({ rules, dice }: GameState, intended: number): number | undefined {
  if (!dice.oneIn(rules.staggerOneIn)) return undefined;
  return rules.confusionStyle === "reverse" ? (intended + 4) % 8 : dice.roll(0, 7);
}

/** The same for one with `strays`, which may also come to ON_THE_SPOT. */
export function strayDirection({ dice }: GameState, { profile }: Creature): number | undefined {
  return dice.percent(profile.strays) ? dice.roll(0, ON_THE_SPOT) : undefined;
}

/** Where a staggering hero's shot goes instead of `aim`, as far off in any direction; or undefined if it flies true. */
export function strayAim({ hero, floor, dice, program }: GameState, aim: Cell): Cell | undefined {
  const { misaims } = program.behavior.mechanics;
  if (misaims === undefined || !(hero.profile.is & STAGGERING) || !dice.percent(misaims)) return undefined;
  const { grid } = floor.maps;
  return cellAlong(grid, hero.cell, dice.roll(0, 7), grid.steps(hero.cell, aim));
}
