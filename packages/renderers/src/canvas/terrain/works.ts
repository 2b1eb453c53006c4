// What was built.
import { type Brush, EAST, NORTH, SOUTH, WEST } from "../brush.js";
import { VOID } from "../paint.js";
import { paintWall } from "../walls.js";
import { curve, shape, tone } from "./outline.js";
import type { Painter } from "./styles.js";

export const paintPlanks: Painter = (brush, { color }, { banks }) => {
  const runsAcross = (banks & (NORTH | SOUTH)) !== 0 && (banks & (EAST | WEST)) !== (EAST | WEST);
  // Mirrored about the diagonal, north is west.
  if (runsAcross) brush.pen.transform(0, 1, 1, 0, 0, 0);
  const [first, second] = runsAcross ? [NORTH, SOUTH] : [WEST, EAST];
  const [left, right] = [banks & first ? 0.1 : 0, banks & second ? 0.9 : 1];
  brush.box(tone(color, 0.14), left, 0, right - left, 1);
  for (let plank = 0; plank < 4; plank++)
    brush.box(tone(color, brush.between(0.48, 0.62)), left, plank / 4 + 0.02, right - left, 0.21);
  for (const x of [left, right]) if (x % 1 !== 0) curve(brush, tone(color, 0.8), 0.05, `M${x} 0v1`);
};

export const paintBlock: Painter = (brush, { color }, { open }) => {
  const { band } = brush.slab;
  brush.pen.save();
  paintWall(brush.pen, { ...brush.slab, band: { ...band, wall: color, growth: color }, edges: open & 15 });
  brush.pen.restore();
  curve(brush, tone(color, 1.6, 0.6), 0.04, "M.25 .3l.16 -.16M.45 .28l.08 -.08");
};

export const paintBars: Painter = (brush, { color }) => {
  const path = "M.14 .04v.92M.38 .04v.92M.62 .04v.92M.86 .04v.92M0 .24h1M0 .76h1";
  curve(brush, VOID, 0.14, path);
  curve(brush, tone(color, 0.8), 0.07, path);
};

export const paintDoor: Painter = (brush, { color }) => {
  brush.box(tone(color, 0.14), 0, 0, 1, 1);
  for (let board = 0; board < 4; board++)
    brush.box(tone(color, brush.between(0.42, 0.54)), 0.08 + board * 0.215, 0.05, 0.19, 0.92);
  curve(brush, tone(color, 0.85), 0.07, "M.08 .22h.84M.08 .8h.84");
};

export function paintPadlock(brush: Brush): void {
  const [shackle, body] = ["M.38 .48v-.1a.12 .12 0 0 1 .24 0v.1", "M.3 .47h.4v.3h-.4z"];
  curve(brush, VOID, 0.16, shackle + body);
  curve(brush, "#e8eef4", 0.06, shackle);
  shape(brush, "#ffe08a", body);
  curve(brush, VOID, 0.07, "M.5 .58v.09");
}
