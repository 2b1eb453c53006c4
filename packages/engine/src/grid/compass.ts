/** One of the eight ways to step. */
export type Direction =
  "north" | "northeast" | "east" | "southeast" | "south" | "southwest" | "west" | "northwest";

/** Clockwise from north, with y growing southward. Even indexes are straight, odd ones diagonal. */
export const COMPASS: readonly { readonly name: Direction; readonly dx: number; readonly dy: number }[] = [
  { name: "north", dx: 0, dy: -1 },
  { name: "northeast", dx: 1, dy: -1 },
  { name: "east", dx: 1, dy: 0 },
  { name: "southeast", dx: 1, dy: 1 },
  { name: "south", dx: 0, dy: 1 },
  { name: "southwest", dx: -1, dy: 1 },
  { name: "west", dx: -1, dy: 0 },
  { name: "northwest", dx: -1, dy: -1 },
];

// A set of directions is a byte, with a bit for each compass index.
export const STRAIGHTS: number = 0b01010101;
export const DIAGONALS: number = 0b10101010;
export const NORTHWARD: number = 0b10000011;
export const EASTWARD: number = 0b00001110;
export const SOUTHWARD: number = 0b00111000;
export const WESTWARD: number = 0b11100000;
