import type { Cell } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { wayClear } from "../fight/dodging.js";
import type { Situation } from "../situation.js";

/** Gets out of what has come upon it, and off cells that something out of sight is about to strike. */
export function keepClear(situation: Situation): Decision | undefined {
  const { view, chart, marks } = situation;
  const { perils } = chart;
  const { cell: here } = view.hero;
  const isInHarm = perils.lingersAt(here) && !situation.isBraving;
  if ((!isInHarm && !marks.has(here)) || view.hero.is("rooted")) return undefined;
  const isOpen = (cell: Cell): boolean =>
    chart.isPassable(cell) && (!perils.has(cell) || perils.lingersAt(cell));
  const way = wayClear(chart, here, isOpen, (cell) => !perils.has(cell) && !marks.has(cell));
  // A blow that can't be escaped is no reason to give ground.
  if (way === undefined || (!isInHarm && way.steps > marks.get(here)!)) return undefined;
  const direction = chart.directionOf(here, way.first);
  return { action: { type: "step", direction }, reason: "gets out of harm's way" };
}
