import { WHITE } from "../../scene/colors.js";
import { type Frame, outlineOf, pixelOf, placeOf, VOID, writeLabel } from "../paint.js";
import { tone } from "./outline.js";

/** Ground that is about to turn has a dashed line around it, a tinge of what is coming, and the turns until then. */
export function drawTurning(frame: Frame): void {
  const { pen, scene, size } = frame;
  const { turning } = scene.ground!;
  if (turning.size === 0) return;
  for (const [cell, { into, turns }] of turning) {
    const place = placeOf(scene, cell);
    const { x, y } = pixelOf(frame, place);
    const color = into?.color ?? WHITE;
    pen.fillStyle = tone(color, 0.7, 0.1 + 0.22 / turns);
    pen.fillRect(x, y, size, size);
    const isCounted =
      (place.x + place.y * 2) % 4 === 0 || !(turning.has(cell - 1) || turning.has(cell - scene.width));
    const at = { x: x + size / 2, y: y + size / 2 };
    if (isCounted) writeLabel(frame, `${into?.glyph ?? "·"}${turns}`, at, size * 0.36, tone(color, 1.6));
  }
  const outline = new Path2D(outlineOf(frame, turning));
  pen.save();
  pen.setLineDash([size / 4]);
  pen.lineDashOffset = size / 8;
  Object.assign(pen, { strokeStyle: VOID, lineWidth: size / 10 }).stroke(outline);
  Object.assign(pen, { strokeStyle: "#d8f0ff", lineWidth: size / 20 }).stroke(outline);
  pen.restore();
}
