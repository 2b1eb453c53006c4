import type { Floor } from "../state.js";
import { roomsOf } from "./light.js";
import { middleOf, type Rect } from "./rect.js";

/** What a newly built floor has. */
export interface Census {
  /** With the mazes among them. A cave has none. */
  readonly rooms: number;
  readonly darkRooms: number;
  readonly mazes: number;
  readonly monsters: number;
  /** The piles that aren't gold. What monsters carry isn't counted. */
  readonly items: number;
  readonly goldPiles: number;
  readonly gold: number;
  readonly traps: number;
}

export function censusOf(floor: Floor): Census {
  const { plot, piles, style, maps } = floor;
  const rooms = roomsOf(floor);
  const isDark = (room: Rect): boolean =>
    plot?.light?.isDark(maps.grid.cellAt(middleOf(room).x, middleOf(room).y)) ?? false;
  const mazeAreas = plot?.mazes?.length ?? 0;
  const gold = piles.filter(({ item }) => item.kind.type === "gold");
  return {
    rooms: rooms.length + (style === "cave" ? 0 : mazeAreas),
    darkRooms: rooms.filter(isDark).length,
    mazes: style === "cave" ? Math.min(1, mazeAreas) : mazeAreas,
    monsters: floor.monsters.length,
    items: piles.length - gold.length,
    goldPiles: gold.length,
    gold: gold.reduce((sum, { item }) => sum + item.count, 0),
    traps: floor.traps.length,
  };
}
