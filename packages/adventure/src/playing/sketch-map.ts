import type { Adventure } from "../adventure.js";
import type { Exchange } from "./history.js";
import { wordsOf } from "./play.js";

/** @internal */
export interface SketchedRoom {
  /** The room's index. */
  readonly room: number;
  readonly column: number;
  readonly row: number;
}

/** @internal */
export interface SketchedWay {
  readonly from: SketchedRoom;
  readonly to: SketchedRoom;
  /** What the player first said to go that way. */
  readonly verb: string;
  /** Where it turns, on the half columns and rows between rooms, if a straight line would cross a room. */
  readonly bends?: readonly { readonly column: number; readonly row: number }[];
}

/** @internal */
export interface SketchMap {
  readonly rooms: readonly SketchedRoom[];
  readonly ways: readonly SketchedWay[];
}

type Offset = readonly [columns: number, rows: number];

const BEARINGS: ReadonlyMap<string, Offset> = new Map(
  Object.entries<Offset>({
    "NORTH N UP U": [0, -1],
    "SOUTH S DOWN D": [0, 1],
    "EAST E IN": [1, 0],
    "WEST W OUT": [-1, 0],
    "NORTHEAST NE": [1, -1],
    "NORTHWEST NW": [-1, -1],
    "SOUTHEAST SE": [1, 1],
    "SOUTHWEST SW": [-1, 1],
  }).flatMap(([words, offset]) => words.split(" ").map((word) => [word, offset] as const)),
);

/**
 * The rooms that the player has stood in, laid out as they would sketch them. No room moves once it is placed.
 * @internal
 */
export function sketchMap(adventure: Adventure, history: readonly Exchange[]): SketchMap {
  const rooms = new Map<number, SketchedRoom>();
  const ways = new Map<string, SketchedWay>();
  const taken = new Set<string>();
  let from: SketchedRoom | undefined;

  for (const { command, state } of history) {
    if (state.isOver) break;
    const [verb = ""] = wordsOf(adventure, command ?? "");
    let to = rooms.get(state.room);
    if (to === undefined) {
      const [columns, rows] = BEARINGS.get(verb) ?? [1, 1];
      const [column, row] =
        from === undefined ? [0, 0] : freeSpotNear(from.column + columns, from.row + rows, taken);
      to = { room: state.room, column, row };
      rooms.set(state.room, to);
      taken.add(`${column} ${row}`);
    }
    if (from !== undefined && from !== to && !ways.has(`${from.room} ${to.room}`)) {
      ways.set(`${from.room} ${to.room}`, { from, to, verb });
    }
    from = to;
  }
  const placed = [...rooms.values()];
  const routed = (way: SketchedWay): SketchedWay =>
    placed.some((room) => crosses(way, room)) ? { ...way, bends: bendsOf(way) } : way;
  return { rooms: placed, ways: [...ways.values()].map(routed) };
}

function crosses({ from, to }: SketchedWay, room: SketchedRoom): boolean {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const [x, y] = [room.column - from.column, room.row - from.row];
  const isBetween = room !== from && room !== to && x * (across - x) >= 0 && y * (down - y) >= 0;
  return isBetween && Math.abs(x * down - y * across) < (Math.abs(across) + Math.abs(down)) / 2;
}

/** From a corner of one room's square to a corner of the other's. A way and its return share the line. */
function bendsOf({ from, to }: SketchedWay): NonNullable<SketchedWay["bends"]> {
  const edge = (own: number, other: number): number => own + (other > own ? 0.5 : -0.5);
  const first = { column: edge(from.column, to.column), row: edge(from.row, to.row) };
  const last = { column: edge(to.column, from.column), row: edge(to.row, from.row) };
  const [upper, lower] = first.row < last.row ? [first, last] : [last, first];
  return [first, { column: lower.column, row: upper.row }, last];
}

function freeSpotNear(column: number, row: number, taken: ReadonlySet<string>): Offset {
  for (let distance = 0; ; distance++) {
    for (let across = distance; across >= -distance; across--) {
      const down = distance - Math.abs(across);
      const free = [row + down, row - down].find((each) => !taken.has(`${column + across} ${each}`));
      if (free !== undefined) return [column + across, free];
    }
  }
}
