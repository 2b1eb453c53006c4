// A wind-up is told by stripes, an outline and numbers, so that none of it depends on seeing red.

import { THREAT } from "../scene/colors.js";
import type { Thing } from "../scene/scene.js";
import {
  centerOf,
  cssColor,
  type Frame,
  outlineOf,
  type Pen,
  type Point,
  pixelOf,
  placeOf,
  VOID,
  writeLabel,
} from "./paint.js";
import type { Stamps } from "./stamps.js";

const BRIGHT: string = "#ffe9c8";
const SPIKES: number = 9;

/** The cells that will be struck, each with how soon, and a line from whoever will strike them. */
export function drawThreats(frame: Frame, stamps: Stamps): void {
  const { pen, scene, size } = frame;
  const { threats, things } = scene;
  if (!threats?.size) return;
  for (const [cell, actionsLeft] of threats) {
    const { x, y } = pixelOf(frame, placeOf(scene, cell));
    const key = `threat ${actionsLeft}`;
    pen.drawImage(stamps.find(key) ?? stamps.make(key, (brush) => paintStripes(brush, actionsLeft)), x, y);
  }
  pen.save();
  pen.lineCap = "round";
  strokeBoldly(frame, outlineOf(frame, threats));
  pen.setLineDash([size / 50, size / 4]);
  for (const { cell, windup } of things) {
    if (!windup || !threats.has(windup.aim) || threats.has(cell)) continue;
    const [from, to] = [centerOf(frame, cell), centerOf(frame, windup.aim)];
    strokeBoldly(frame, `M${from.x} ${from.y}L${to.x} ${to.y}`);
  }
  pen.restore();
  for (const [cell, actionsLeft] of threats)
    writeLabel(frame, String(actionsLeft), centerOf(frame, cell), size * 0.46, BRIGHT);
}

/** A star on a monster that is winding up, with the actions that it has left. */
export function drawCountdown(frame: Frame, { windup }: Thing, place: Point): void {
  if (!windup) return;
  const { pen, size, width, height } = frame;
  const { x, y } = pixelOf(frame, { x: place.x + 0.92, y: place.y + 0.04 });
  // A monster that is off the screen is shown at its edge, and so is this.
  const keep = (value: number, most: number): number =>
    Math.max(size * 0.3, Math.min(most - size * 0.3, value));
  const at = { x: keep(x, width), y: keep(y, height) };
  pen.beginPath();
  for (let point = 0; point < SPIKES * 2; point++) {
    const [angle, radius] = [(point * Math.PI) / SPIKES, size * (point % 2 ? 0.24 : 0.36)];
    pen.lineTo(at.x + Math.sin(angle) * radius, at.y - Math.cos(angle) * radius);
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: cssColor(THREAT), strokeStyle: BRIGHT, lineWidth: size / 18 }).stroke();
  pen.fill();
  writeLabel(frame, String(windup.actionsLeft), at, size * 0.38, "#fff");
}

function strokeBoldly({ pen, size }: Frame, outline: string): void {
  const path = new Path2D(outline);
  Object.assign(pen, { strokeStyle: VOID, lineWidth: size / 7 }).stroke(path);
  Object.assign(pen, { strokeStyle: "#ff9c80", lineWidth: size / 14 }).stroke(path);
}

/** Heavier when there is only one action left. */
function paintStripes(pen: Pen, actionsLeft: number): void {
  const isNow = actionsLeft <= 1;
  // Dark between light stripes, for eyes to which red is as bright as the floor.
  pen.fillStyle = `rgb(56 6 4 / ${isNow ? 0.55 : 0.35})`;
  pen.fillRect(0, 0, 1, 1);
  Object.assign(pen, { strokeStyle: cssColor(THREAT, 0.8), lineWidth: isNow ? 0.17 : 0.07 });
  pen.stroke(new Path2D("M-1 0l2 2M-1-.5l3 3M-1-1l3 3M-.5-1l3 3M0-1l2 2"));
}
