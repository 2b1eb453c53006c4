import { type Action, type Cell, COMPASS, type Direction, NO_CELL } from "@amulets/engine";
import type { Situation } from "../expert/situation.js";
import type { Decision } from "../player.js";

const FARTHEST_DODGE: number = 6;

/** Gets out of fire and the like, and off cells that a wind-up has marked. */
export function stepClear(situation: Situation): Decision | undefined {
  const { view, marks, isBraving } = situation;
  const { map, hero } = view;
  const isInHarm = marks.has(hero.cell) || (!isBraving && isHarmful(situation, hero.cell));
  if (!isInHarm || hero.is("rooted")) return undefined;
  const taken = new Set([...view.monsters, ...view.traps].map(({ cell }) => cell));
  const reached = new Map<Cell, { readonly first?: Direction; readonly steps: number }>([
    [hero.cell, { steps: 0 }],
  ]);
  for (const [cell, { first, steps }] of reached) {
    if (first !== undefined && !marks.has(cell) && map.footingAt(cell) === "firm")
      return { action: { type: "step", direction: first }, reason: "gets out of harm's way" };
    for (const { name } of steps < FARTHEST_DODGE ? COMPASS : []) {
      const next = map.neighbor(cell, name);
      if (next === NO_CELL || reached.has(next) || taken.has(next) || !map.canReach(cell, next)) continue;
      const footing = map.footingAt(next);
      // More of what it is already in is no worse, but other bad ground may be.
      const isOpen =
        footing === "firm" || (footing === "harmful" && map.featureAt(next) === map.featureAt(hero.cell));
      if (isOpen) reached.set(next, { first: first ?? name, steps: steps + 1 });
    }
  }
  return undefined;
}

/** What is wrong with the cell that an action would step onto, if anything. */
export function faultOf(situation: Situation, action: Action): "marked" | "harmful" | undefined {
  const { view, marks } = situation;
  if (action.type !== "step" || (marks.size === 0 && !hasBadGround(situation))) return undefined;
  const next = view.map.neighbor(view.hero.cell, action.direction);
  if (next === NO_CELL || view.monsters.some(({ cell }) => cell === next)) return undefined;
  return marks.has(next) ? "marked" : isHarmful(situation, next) ? "harmful" : undefined;
}

function isHarmful(situation: Situation, cell: Cell): boolean {
  return hasBadGround(situation) && situation.view.map.footingAt(cell) === "harmful";
}

function hasBadGround({ view: { behavior } }: Situation): boolean {
  return behavior.fields.size + behavior.terrains.size > 0;
}
