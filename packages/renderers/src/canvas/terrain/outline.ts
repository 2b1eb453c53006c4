import type { Color } from "@amulets/content";
import { mix, WHITE } from "../../scene/colors.js";
import { type Brush, CORNERS, EAST, NORTH, SOUTH, WEST } from "../brush.js";
import { cssColor, shade } from "../paint.js";

const ROUNDNESS: number = 0.46;

/**
 * This cell's part of a shape that runs on into its neighbours, `inset` from the shape's edge. `open` has the sides,
 * and the corners between closed sides, where the shape ends.
 */
function trace({ pen }: Brush, open: number, inset: number): void {
  pen.beginPath();
  for (const [index, { x, y, between, bit }] of CORNERS.entries()) {
    const [cornerX, cornerY] = [Math.max(0, x), Math.max(0, y)];
    const outward = Math.PI + (index * Math.PI) / 2;
    if ((open & between) === between) {
      const radius = Math.max(0.08, ROUNDNESS - inset);
      const reach = inset + radius;
      pen.arc(cornerX - x * reach, cornerY - y * reach, radius, outward, outward + Math.PI / 2);
    } else if (open & bit) {
      pen.arc(cornerX, cornerY, inset, outward - Math.PI / 2, outward - Math.PI, true);
    } else {
      const back = (sides: number): number => (open & between & sides ? inset : 0);
      pen.lineTo(cornerX - x * back(EAST | WEST), cornerY - y * back(NORTH | SOUTH));
    }
  }
}

export function within(brush: Brush, open: number, inset: number, paint: () => void): void {
  brush.pen.save();
  trace(brush, open, inset);
  if (open !== 0) brush.pen.clip();
  paint();
  brush.pen.restore();
}

export function flood(brush: Brush, open: number, inset: number, style: string): void {
  trace(brush, open, inset);
  brush.pen.fillStyle = style;
  brush.pen.fill();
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
