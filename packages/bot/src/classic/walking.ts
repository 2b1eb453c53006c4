import type { Cell, Direction, GameView } from "@amulets/engine";
import type { Decision } from "../player.js";

export function stepping(direction: Direction | undefined, reason: string): Decision | undefined {
  return direction === undefined ? undefined : { action: { type: "step", direction }, reason };
}

/** The first step of the route to a cell, if there is one. */
export function walkTo({ map }: GameView, cell: Cell, reason: string): Decision | undefined {
  return stepping(map.stepToward(cell), reason);
}

/** A cell as reasons write it: "(12,7)". */
export function place({ map }: GameView, cell: Cell): string {
  return `(${map.xOf(cell)},${map.yOf(cell)})`;
}
