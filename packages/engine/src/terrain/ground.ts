import type { Cell } from "../grid/index.js";
import type { Floor } from "../state.js";

// What the rest of the engine needs of terrain and fields.
export { type Ground, setFeature } from "./cover.js";
export { conducted, touchGround } from "./elements.js";
export { canShove, isCovered, isFirm } from "./footing.js";
export { isRoundCorner } from "./passage.js";
export { placePatches } from "./patches.js";
export { isSafeWay, keyAt, mayStand } from "./safety.js";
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
