import type { Cell } from "@amulets/engine";
import type { Chart } from "../knowledge/chart.js";
import { cellAfter, type Move, WAIT } from "./moves.js";
import type { Skirmish } from "./skirmish.js";

const FARTHEST_DODGE: number = 8;

/** The first step of the shortest way to a cell that is clear, and that way's length. */
export function wayClear(
  chart: Chart,
  from: Cell,
  isOpen: (cell: Cell) => boolean,
  isClear: (cell: Cell) => boolean,
): { readonly first: Cell; readonly steps: number } | undefined {
  const reached = new Map([[from, { first: from, steps: 0 }]]);
  for (const [cell, { first, steps }] of reached) {
    if (steps > 0 && isClear(cell)) return { first, steps };
    for (const next of steps < FARTHEST_DODGE ? chart.exits(cell) : [])
      if (!reached.has(next) && isOpen(next))
        reached.set(next, { first: steps === 0 ? next : first, steps: steps + 1 });
  }
  return undefined;
}

/** A step in place of a move that would leave the hero where a wind-up will strike, or in gas or fire. */
export function dodgeFrom(fight: Skirmish, move: Move): Move | undefined {
  const { chart, marks, cell: here } = fight;
  const { perils } = chart;
  if ((marks.size === 0 && !perils.lingersAt(here)) || fight.condition.isHeld) return undefined;
  if (move.type === "descend" || move.type === "take_amulet") return undefined;
  const end = cellAfter(move, here);
  const isClear = (cell: Cell): boolean => !marks.has(cell) && !perils.has(cell);
  if (
    isClear(end) ||
    (move.type === "strike" && move.foe.odds.surelyDealt >= move.foe.health && move.foe.windup)
  )
    return undefined;
  if (isClear(here)) return WAIT;
  const isOpen = (cell: Cell): boolean =>
    chart.isGround(cell) &&
    (!perils.has(cell) || perils.all.get(cell) === perils.all.get(here)) &&
    !fight.foeAt(cell);
  const way = wayClear(chart, here, isOpen, isClear);
  if (way === undefined) return undefined;
  // While there is time to get clear later, blows come free.
  const actionsLeft = perils.lingersAt(here) ? 0 : marks.get(here)!;
  if (actionsLeft > way.steps + 1 || (actionsLeft > 0 && actionsLeft < way.steps)) return undefined;
  return { type: "dodge", cell: way.first };
}
