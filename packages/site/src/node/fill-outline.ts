import { pointsOnPath } from "points-on-path";

/** How many lines are sampled through each row of pixels. */
const LINES: number = 4;

/** Where an outline's own units go among the pixels. */
export interface Placing {
  readonly scale: number;
  readonly offset: number;
}

/** How much of each pixel of a square an SVG path covers, from 0 to 1, row by row. It is filled as SVG does by default. */
export function fillOutline(outline: string, side: number, { scale, offset }: Placing): Float32Array {
  const crossings = Array.from({ length: side * LINES }, (): { x: number; turn: number }[] => []);
  for (const ring of pointsOnPath(outline, 0.05)) {
    const points = ring.map(([x, y]) => ({ x: x * scale + offset, y: (y * scale + offset) * LINES - 0.5 }));
    for (const [index, from] of points.entries()) {
      const to = points[(index + 1) % points.length]!;
      for (let line = Math.ceil(Math.min(from.y, to.y)); line < Math.max(from.y, to.y); line++) {
        const x = from.x + ((to.x - from.x) * (line - from.y)) / (to.y - from.y);
        crossings[line]?.push({ x: Math.max(0, Math.min(side, x)), turn: Math.sign(to.y - from.y) });
      }
    }
  }

  const cover = new Float32Array(side * side);
  for (const [line, found] of crossings.entries()) {
    const row = Math.floor(line / LINES) * side;
    let winding = 0;
    for (const [index, { x: left, turn }] of found.sort((one, other) => one.x - other.x).entries()) {
      winding += turn;
      const right = winding === 0 ? left : (found[index + 1]?.x ?? left);
      for (let x = Math.floor(left); x < right; x++) {
        cover[row + x]! += (Math.min(right, x + 1) - Math.max(left, x)) / LINES;
      }
    }
  }
  return cover;
}
