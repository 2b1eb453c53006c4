import type { FieldKind, TerrainKind } from "@amulets/content";
import type { Cell } from "../grid/index.js";

/** A field on a cell that is in sight. */
export interface FieldView {
  readonly kind: FieldKind;
  readonly cell: Cell;
  /** From 1 to 255. */
  readonly strength: number;
}

/** A terrain with a `cycle`, of which the hero knows some cell. */
export interface TideView {
  readonly kind: TerrainKind;
  /** Undefined for a bare floor or wall. */
  readonly becomes: TerrainKind | undefined;
  /** With 1, it turns as this turn ends. */
  readonly turnsLeft: number;
}

/** What a step onto a cell would meet. A closed door is `firm`, and so is a lock that the hero has the key to. */
export type Footing = "firm" | "harmful" | "barred";

/** The terrain and the fields, as the hero knows them. */
export interface GroundView {
  /** The `[terrain]` that a cell is remembered to be, if any. `terrainAt` gives what that is `over`. */
  featureAt(cell: Cell): TerrainKind | undefined;
  /** A number that changes whenever `featureAt` does for any cell of this floor. While it is 0, no cell has one. */
  featureChanges(): number;
  /** Empty for a cell out of sight. */
  fieldsAt(cell: Cell): readonly FieldView[];
  /** All that are in sight. */
  readonly fields: readonly FieldView[];
  readonly tides: readonly TideView[];
  /** For the hero as it is now, with its flight, its resistances and its keys. The unexplored is `barred`. */
  footingAt(cell: Cell): Footing;
  /** Whether two cells are neighbours, with no known corner to forbid a step or a blow between them. */
  canReach(from: Cell, to: Cell): boolean;
}
