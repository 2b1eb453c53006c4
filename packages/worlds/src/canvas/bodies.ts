// Each is painted standing on the pen's origin, in metres.
import type { ItemLook } from "../generated/amulets/items/v1/items_pb.js";
import { blob, fill, INK, line, lit, type Pen, shade, shape, stroke, TURN } from "./pen.js";

/** The side of the square that game-icons.net draws on. */
const ICON_SIZE: number = 512;
const STEEL: number = 0xd3dde6ff;
const EDGE: number = 0.09;

/** Which way a figure faces on the screen: `x` is 1 to the right, and `y` is 1 towards the viewer. */
export interface Facing {
  readonly x: number;
  readonly y: number;
}

export function paintIcon(pen: Pen, outline: string, color: number, height: number): void {
  const path = new Path2D(outline);
  pen.translate(-height / 2, -height * 0.96);
  pen.scale(height / ICON_SIZE, height / ICON_SIZE);
  Object.assign(pen, { lineJoin: "round", lineWidth: ICON_SIZE / 14, strokeStyle: INK });
  pen.globalAlpha = (color & 255) / 255;
  pen.stroke(path);
  pen.fillStyle = lit(pen, color | 255, 0, ICON_SIZE);
  pen.fill(path);
  // Thin parts, such as bones, would be lost in their own edge.
  Object.assign(pen, { lineWidth: ICON_SIZE / 90, strokeStyle: pen.fillStyle });
  pen.stroke(path);
}

/** What marks a talker. */
export function paintBubble(pen: Pen): void {
  pen.beginPath();
  pen.ellipse(0, -0.29, 0.22, 0.15, 0, TURN * 0.36, TURN * 1.28);
  pen.lineTo(-0.19, -0.03);
  fill(pen, lit(pen, 0xffe2a3ff, -0.45, 0), EDGE / 2);
}

/** What stands in for a kind that the content lacks. */
export function paintCube(pen: Pen): void {
  shape(pen, INK, EDGE, 0, -1, 0.45, -0.78, 0.45, -0.18, 0, 0.06, -0.45, -0.18, -0.45, -0.78);
  shape(pen, "#d9c6f5", 0, 0, -1, 0.45, -0.78, 0, -0.55, -0.45, -0.78);
  shape(pen, "#a488d4", 0, -0.45, -0.78, 0, -0.55, 0, 0.06, -0.45, -0.18);
  shape(pen, "#735aa3", 0, 0.45, -0.78, 0, -0.55, 0, 0.06, 0.45, -0.18);
}

export function paintBall(pen: Pen, color: number, radius: number, facing: Facing): void {
  const light = pen.createRadialGradient(-radius * 0.35, -radius * 1.45, 0, 0, -radius, radius * 1.15);
  light.addColorStop(0, shade(color, 1.5));
  light.addColorStop(0.5, shade(color));
  light.addColorStop(1, shade(color, 0.5));
  pen.beginPath();
  pen.arc(0, -radius, radius, 0, TURN);
  fill(pen, light, EDGE);
  for (const side of [-1, 1]) {
    const [x, y] = [(facing.x * 0.4 + side * 0.25) * radius, (facing.y * 0.22 - 1.1) * radius];
    blob(pen, INK, x, y, radius * 0.1, radius * 0.16);
    blob(pen, "#fff", x - radius * 0.03, y - radius * 0.06, radius * 0.035);
  }
}

/** A hooded traveller. `step` swings between -1 and 1 as they walk. */
export function paintTraveller(pen: Pen, cloak: number, facing: Facing, step: number): void {
  for (const side of [-1, 1]) {
    const [x, y] = [side * (0.13 + step * facing.x * 0.12), -0.05 + side * step * facing.y * 0.07];
    blob(pen, INK, x, y, 0.14, 0.11);
    blob(pen, "#6b4a32", x, y, 0.1, 0.07);
  }
  pen.save();
  pen.translate(0, -Math.abs(step) * 0.05);
  const trail = -facing.x * Math.abs(step) * 0.06;
  pen.beginPath();
  pen.moveTo(-0.2, -0.82);
  pen.quadraticCurveTo(-0.35, -0.6, trail - 0.37, -0.2);
  pen.quadraticCurveTo(trail, -0.03, trail + 0.37, -0.2);
  pen.quadraticCurveTo(0.35, -0.6, 0.2, -0.82);
  fill(pen, lit(pen, cloak, -0.9, -0.1, 0.55), EDGE);
  const isFaceSeen = facing.y > -0.45;
  const front = facing.x * 0.15;
  if (isFaceSeen) {
    shape(pen, "#2a2320", 0, front, -0.75, front * 1.3 + 0.11, -0.14, front * 1.3 - 0.11, -0.14);
  } else {
    for (const side of [-1, 1]) line(pen, shade(cloak, 0.55), 0.025, side * 0.08, -0.55, side * 0.13, -0.2);
  }

  const peak = -facing.x * 0.16;
  pen.beginPath();
  pen.moveTo(peak, -1.32);
  pen.bezierCurveTo(0.36, -1.2, 0.42, -0.68, 0, -0.66);
  pen.bezierCurveTo(-0.42, -0.68, -0.36, -1.2, peak, -1.32);
  fill(pen, lit(pen, cloak, -1.3, -0.6), EDGE * 0.8);
  if (isFaceSeen) {
    const face = facing.x * 0.09;
    blob(pen, "#120f14", face, -0.91, 0.19 - Math.abs(face) * 0.4, 0.16);
    for (const side of [-1, 1]) blob(pen, "#ffe2a3", face * 1.3 + side * 0.07, -0.91, 0.028, 0.045);
    blob(pen, INK, front, -0.63, 0.07);
    blob(pen, "#6fe3cb", front, -0.63, 0.045);
  }
  pen.restore();
}

export function paintGrave(pen: Pen, cloak: number): void {
  pen.beginPath();
  pen.roundRect(-0.3, -0.8, 0.6, 0.8, [0.3, 0.3, 0.03, 0.03]);
  fill(pen, lit(pen, 0x8d9aa6ff, -0.8, 0, 0.5), EDGE);
  line(pen, "#39444f", 0.05, 0, -0.62, 0, -0.26);
  line(pen, "#39444f", 0.05, -0.12, -0.5, 0.12, -0.5);
  pen.beginPath();
  pen.ellipse(0.12, 0, 0.34, 0.11, 0, 0, TURN);
  fill(pen, shade(cloak, 0.8), EDGE / 2);
}

/** With the hand at the origin, pointing along x. The icons of weapons point to their top right corner. */
export function paintWeapon(pen: Pen, outline: string | undefined, { length, grip, tint }: ItemLook): void {
  const color = tint ?? STEEL;
  if (outline === undefined) {
    line(pen, INK, 0.14, -grip, 0, length - grip, 0);
    stroke(pen, shade(color), 0.07);
    return;
  }
  const side = (length / Math.SQRT2) * 1.08;
  pen.translate(length / 2 - grip, 0);
  pen.rotate(TURN / 8);
  pen.translate(0, side * 0.46);
  paintIcon(pen, outline, color, side);
}
