import { mergePlans, stairsUpUnder } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import { roomsAt } from "./light.js";
import { lightFloor } from "./lighting.js";
import { choosePlans } from "./plans.js";
import { amendPlot } from "./plot.js";
import { holdsKind } from "./quest.js";
import type { Rect } from "./rect.js";
import type { Site } from "./site.js";
import { SECRET_DOOR } from "./terrain.js";

/** A room of a drawing, without its walls. */
export interface DrawnRoom extends Rect {
  readonly dark?: boolean;
}

/**
 * Gives a drawn floor what the plans for its depth say of doors, stairs, tables and a guardian. If it has `rooms`,
 * which must be its areas, it gets their light too, and a secret door outside them is a secret passage.
 */
export function plotDrawing(site: Site, rooms: readonly DrawnRoom[], stairsUp: Cell): void {
  const { floor, data } = site;
  const plans = choosePlans(site);
  const plan = mergePlans(plans);
  const up = stairsUp === NO_CELL && stairsUpUnder(plan, data.game) === "same" ? floor.stairs : stairsUp;
  if (up !== NO_CELL) amendPlot(floor, { stairsUp: up });
  if (plans.length > 0) {
    amendPlot(floor, {
      plans: plans.map(({ id }) => id),
      hasDoorways: plan.doors === "doorways",
      startsAnywhere: plan.start === "anywhere",
      guardian: holdsKind(floor, plan.guardian) ? plan.guardian : undefined,
    });
  }
  if (rooms.length === 0) return;
  const isPassage = (cell: Cell): boolean =>
    floor.terrain[cell] === SECRET_DOOR && roomsAt(rooms, floor.maps.grid, cell).length === 0;
  amendPlot(floor, { passages: [...floor.terrain.keys()].filter(isPassage) });
  lightFloor({ ...site, plan }, new Map(rooms.map((room) => [room, room.dark ?? false])));
}
