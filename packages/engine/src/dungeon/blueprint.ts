import type { FloorPlan, Rules } from "@amulets/content";
import type { Floor } from "../state.js";
import type { Outlook } from "./odds.js";
import type { Site } from "./site.js";
import { CLOSED_DOOR, FLOOR, OPEN_DOOR, type Terrain } from "./terrain.js";

/** What a floor is laid out by. */
export interface Blueprint extends Outlook {
  readonly plan: FloorPlan;
  /** With the plan's own values. */
  readonly rules: Rules;
}

/** A floor that is being built. */
export interface Works extends Blueprint, Site {
  readonly floor: Floor;
  readonly budget: { left: number };
}

export function newDoor({ plan, rules, dice }: Blueprint): Terrain {
  if (plan.doors === "none") return FLOOR;
  return plan.doors !== "doorways" && dice.percent(rules.closedDoorPercent) ? CLOSED_DOOR : OPEN_DOOR;
}
