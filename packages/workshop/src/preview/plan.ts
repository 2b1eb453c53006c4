import type { TerrainName } from "@amulets/engine/inspect";
import type { Sprite } from "@amulets/renderers";
import type { Subject } from "../check/subject.js";

/** A floor or a vault with nothing hidden. It is plain data. A cell is y × width + x. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** By cell. Rock that touches nothing but rock is `outside`. */
  readonly terrain: readonly (TerrainName | "outside")[];
  /** In drawing order. */
  readonly things: readonly PlanThing[];
}

export interface PlanThing {
  readonly cell: number;
  readonly name: string;
  readonly sprite: Sprite;
  /** Its record, if it has one. */
  readonly subject?: Subject | undefined;
}
