import type { TerrainName } from "@amulets/engine/inspect";
import type { Feature, Sprite } from "@amulets/renderers";
import type { Subject } from "../check/subject.js";

/** A floor or a vault with nothing hidden. It is plain data. A cell is y × width + x. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** By cell. Rock that touches nothing but rock is `outside`. */
  readonly terrain: readonly (TerrainName | "outside")[];
  /** The cells that are of some `[terrain]`. */
  readonly features?: readonly PlanFeature[];
  /** The cells that have no light. */
  readonly dark?: readonly number[];
  /** Its open doors have no door in them. */
  readonly hasDoorways?: boolean;
  /** In drawing order. */
  readonly things: readonly PlanThing[];
}

export interface PlanFeature extends PlanThing {
  readonly sprite: Feature;
}

/** Something that stands or lies on a plan. */
export interface PlanThing {
  readonly cell: number;
  readonly name: string;
  readonly sprite: Sprite;
  /** Its record, if it has one. */
  readonly subject?: Subject | undefined;
}
