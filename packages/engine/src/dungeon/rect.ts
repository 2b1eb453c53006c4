export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function middleOf(rect: Rect): Point {
  return { x: rect.x + (rect.width >> 1), y: rect.y + (rect.height >> 1) };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** The cells of `rect` in reading order, on a map `mapWidth` wide. */
export function cellsOf(rect: Rect, mapWidth: number): number[] {
  const cells: number[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) cells.push(y * mapWidth + x);
  }
  return cells;
}

/** A room with the ring of cells around it. */
export function withWalls({ x, y, width, height }: Rect): Rect {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}
