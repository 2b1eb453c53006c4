import type { Cell } from "../grid/index.js";
import type { Works } from "./blueprint.js";
import { roomsOf } from "./light.js";
import { comesUp } from "./odds.js";
import { amendPlot } from "./plot.js";
import { cellsOf, type Rect, withWalls } from "./rect.js";
import type { Site } from "./site.js";

/** Darkens what a floor's plan says. `told` has the rooms whose darkness is given, and not left to the odds. */
export function lightFloor(works: Site & Pick<Works, "plan">, told: ReadonlyMap<Rect, boolean>): void {
  const { plan, floor } = works;
  const byRooms = plan.sight === "rooms";
  if (!byRooms && told.size === 0 && (plan.darkRooms ?? plan.darkCorridors ?? plan.darkSight) === undefined)
    return;
  const rooms = roomsOf(floor);
  const blocks = floor.style === "cave" ? floor.areas : [];
  const dark = new Uint8Array(floor.terrain.length).fill(Number(byRooms || (plan.darkCorridors ?? false)));
  const shades = [...blocks, ...rooms].map((area, index) => ({
    bounds: index < blocks.length ? area : withWalls(area),
    isDark: told.get(area) ?? (plan.darkRooms !== undefined && comesUp(works, plan.darkRooms)),
  }));
  // A wall between a dark room and a lit one is lit.
  for (const { bounds, isDark } of shades.sort((a, b) => Number(b.isDark) - Number(a.isDark)))
    for (const cell of cellsOf(bounds, floor.maps.grid.width)) dark[cell] = Number(isDark);
  amendPlot(floor, {
    light: { byRooms, reach: plan.darkSight ?? 1, rooms, isDark: (cell: Cell): boolean => dark[cell] === 1 },
  });
}
