import type { Color } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import type { Scene } from "../scene/scene.js";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One picture being drawn. Its lengths are in device pixels, and whole, so that nothing is blurred. */
export interface Frame {
  readonly pen: Pen;
  readonly scene: Scene;
  readonly width: number;
  readonly height: number;
  /** Of a cell. */
  readonly size: number;
  /** Where the map's top left corner falls. */
  readonly origin: Point;
  readonly font: string;
}

export const VOID: string = "#05080c";

/** @internal */
export function cssColor({ red, green, blue }: Color, alpha: number = 1): string {
  return `rgb(${red} ${green} ${blue}${alpha === 1 ? "" : ` / ${alpha}`})`;
}

/** Darker below 1, brighter above. */
export function shade({ red, green, blue }: Color, factor: number, alpha: number = 1): string {
  const scale = (channel: number): number => Math.min(255, Math.round(channel * factor));
  return cssColor({ red: scale(red), green: scale(green), blue: scale(blue) }, alpha);
}

export function placeOf({ width }: Scene, cell: Cell): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** The top left pixel of a place, which may be between cells. */
export function pixelOf({ origin, size }: Frame, { x, y }: Point): Point {
  return { x: Math.round(origin.x + x * size), y: Math.round(origin.y + y * size) };
}

export function centerOf(frame: Frame, cell: Cell): Point {
  const { x, y } = placeOf(frame.scene, cell);
  return pixelOf(frame, { x: x + 0.5, y: y + 0.5 });
}

/** The edge of a set of cells, as SVG path data. */
export function outlineOf(frame: Frame, cells: ReadonlyMap<Cell, unknown>): string {
  const { scene, size } = frame;
  let outline = "";
  for (const cell of cells.keys()) {
    const { x, y } = pixelOf(frame, placeOf(scene, cell));
    if (!cells.has(cell - scene.width)) outline += `M${x} ${y}h${size}`;
    if (!cells.has(cell + scene.width)) outline += `M${x} ${y + size}h${size}`;
    if (!cells.has(cell - 1)) outline += `M${x} ${y}v${size}`;
    if (!cells.has(cell + 1)) outline += `M${x + size} ${y}v${size}`;
  }
  return outline;
}

/** Centred on a point, with a dark edge so that it reads on anything. */
export function writeLabel(
  { pen, font }: Frame,
  text: string,
  at: Point,
  height: number,
  color: string,
): void {
  pen.font = `${Math.round(height)}px ${font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = height / 3.5;
  pen.strokeStyle = VOID;
  pen.strokeText(text, at.x, at.y);
  pen.fillStyle = color;
  pen.fillText(text, at.x, at.y);
}

/** A fixed scatter of whole numbers, so that a cell looks the same on every visit. */
export function scatter(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15) ^ 0x9e3779b9, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) & 0xffff;
}
