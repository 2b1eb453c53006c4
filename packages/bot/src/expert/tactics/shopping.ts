import type { Behavior } from "@amulets/content";
import type { Cell, PileView } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Belongings } from "../knowledge/belongings.js";
import { LAST_RESORT } from "../knowledge/ways.js";
import type { Situation, Tactic } from "../situation.js";
import { benefitOf } from "./worth.js";

export function hasPrices({ loots }: Behavior): boolean {
  for (const { price } of loots.values()) if (price !== undefined) return true;
  return false;
}

/** With the floor's gold gathered, it buys what does most good for its price, for as long as it can pay. */
export function shopping({ ways, view: { behavior } }: Situation): Tactic {
  if (!hasPrices(behavior)) return () => undefined;
  const guide = ways.newGuide();
  let judged: { readonly belongings: Belongings; readonly piles: number } | undefined;
  let goal: Cell[] = [];

  return (situation: Situation): Decision | undefined => {
    const { view, belongings } = situation;
    const { piles, hero } = view;
    if (belongings !== judged?.belongings || piles.length !== judged.piles) {
      judged = { belongings, piles: piles.length };
      goal = bargainsIn(situation, piles).slice(0, 1);
    }
    if (goal[0] !== hero.cell)
      return situation.stepTo(guide.aimAt(goal).next(hero.cell, LAST_RESORT - 1), "goes to buy something");
    if (view.canPickUp) return { action: { type: "pick_up" }, reason: "buys what's here" };
    situation.discarded.add(hero.cell);
    judged = undefined;
    return undefined;
  };
}

function bargainsIn(situation: Situation, piles: readonly PileView[]): Cell[] {
  const { view, discarded, chart } = situation;
  return piles
    .filter(
      ({ item, cell }) =>
        (item.price ?? Infinity) <= view.hero.gold && !discarded.has(cell) && !chart.perils.has(cell),
    )
    .map(({ item, cell }) => ({ cell, value: benefitOf(situation, item) / Math.max(1, item.price!) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .map(({ cell }) => cell);
}
