import type { Color } from "@amulets/content";
import { mix, WHITE } from "../../scene/colors.js";
import { type Brush, CORNERS, EAST, NORTH, SOUTH, WEST } from "../brush.js";
import { cssColor, shade } from "../paint.js";

const ROUNDNESS: number = 0.46;

/**
 * Paints within this cell's part of a shape that runs on into its neighbours, `inset` from the shape's edge.
 * `open` has the sides, and the corners between closed sides, where the shape ends.
 */
export function within({ pen }: Brush, open: number, inset: number, paint: () => void): void {
  const beyond = (side: number): number => (open & side ? -inset : 1);
  const radii = CORNERS.map(({ between }) =>
    (open & between) === between ? Math.max(0.08, ROUNDNESS - inset) : 0,
  );
  const [left, top] = [-beyond(WEST), -beyond(NORTH)];
  pen.save();
  pen.beginPath();
  pen.roundRect(left, top, 1 + beyond(EAST) - left, 1 + beyond(SOUTH) - top, radii);
  pen.clip();
  for (const { x, y, bit } of CORNERS) {
    if (!(open & bit)) continue;
    pen.beginPath();
    pen.arc(Math.max(0, x), Math.max(0, y), inset, 0, Math.PI * 2);
    pen.rect(-1, -1, 3, 3);
    pen.clip("evenodd");
  }
  paint();
  pen.restore();
}

export function flood(brush: Brush, open: number, inset: number, style: string): void {
  within(brush, open, inset, () => brush.box(style, 0, 0, 1, 1));
}

/** Many thin coats, for an edge that fades in. */
export function wash(brush: Brush, open: number, style: string, from: number = 0.02): void {
  for (let coat = 0; coat < 5; coat++) flood(brush, open, from + coat * 0.055, style);
}

/** The colour's hue at a set brightness, so that a style reads whatever its record gives. Above 1 it whitens. */
export function tone(color: Color, level: number, alpha: number = 1): string {
  const full = 255 / Math.max(1, color.red, color.green, color.blue);
  if (level <= 1) return shade(color, full * level, alpha);
  return cssColor(mix(mix({ red: 0, green: 0, blue: 0 }, color, full), WHITE, level - 1), alpha);
}

export function curve({ pen }: Brush, style: string, width: number, path: string): void {
  Object.assign(pen, { strokeStyle: style, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

export function shape({ pen }: Brush, style: string | CanvasGradient, path: string): void {
  pen.fillStyle = style;
  pen.fill(new Path2D(path));
}
