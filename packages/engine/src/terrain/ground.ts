import type { Cell } from "../grid/index.js";
import type { Floor } from "../state.js";

// Where terrain and fields join the turn, the verbs and storage.
export type { Ground } from "./cover.js";
export { conducted, touchGround } from "./elements.js";
export { canShove, isCovered } from "./footing.js";
export { type GroundSnapshot, groundFacts, groundSnapshot, restoreGround } from "./storage.js";
export { catchUpGround, tendGround } from "./tending.js";

/** Whether a cell is of a terrain, or holds a field, with this id. */
export function holdsGround({ ground }: Floor, cell: Cell, id: string): boolean {
  if (ground === undefined) return false;
  return (
    ground.kindAt(cell)?.id === id ||
    ground.layers.some(({ kind, strengths }) => kind.id === id && strengths[cell]! > 0)
  );
}
