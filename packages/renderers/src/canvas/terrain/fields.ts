import { NIGHT } from "../../scene/colors.js";
import { fittingAt } from "../../scene/ground-of.js";
import type { FieldLook, FieldStyle, SceneGround } from "../../scene/scene.js";
import { bandAt } from "../bands.js";
import { Brush } from "../brush.js";
import { centerOf, type Frame, type Pen, pixelOf, placeOf, scatter } from "../paint.js";
import type { Stamps } from "../stamps.js";
import { paintWeb } from "./growths.js";
import { curve, shape, tone } from "./outline.js";

/** A field's picture is this many cells across, so that it runs into its neighbours'. */
const SPAN: number = 1.9;
const VARIANTS: number = 8;
const FLICKER_MS: number = 130;

/** Paints around the cell from 0, 0 to 1, 1. `thickness` is from 1 to 3, or 0 for flames at a creature's feet. */
type Painter = (brush: Brush, look: FieldLook, thickness: number) => void;

const PAINTERS: Readonly<Record<FieldStyle, Painter>> = {
  gas(brush, { color }, thickness): void {
    const alpha = 0.1 + thickness * 0.11;
    haze(brush, 0.5, 0.5, 0.95, 0.2, (part) => tone(color, 0.8, alpha * 1.2 * part));
    // Billows sit off the middle, or the cloud would show the grid.
    for (let billow = 0; billow < 2; billow++) {
      const [x, y, radius] = [brush.between(0.15, 0.85), brush.between(0.18, 0.78), brush.between(0.45, 0.6)];
      haze(brush, x, y + 0.08, radius, 0.5, (part) => tone(color, 0.4, alpha * 0.35 * part));
      haze(brush, x, y - 0.03, radius * 0.92, 0.4, (part) => tone(color, 1.15, alpha * 0.5 * part));
    }
    if (brush.slab.variant % 3 === 1) return;
    const from = `M${brush.between(0, 0.45)} ${brush.between(0.35, 0.9)}`;
    curve(
      brush,
      tone(color, 1.7, alpha + 0.2),
      0.035,
      `${from}q.15 .05 .3 0c.2 -.06 .16 -.27 .02 -.24c-.09 .03 -.06 .13 .01 .12`,
    );
  },
  fire(brush, { color }, thickness): void {
    if (thickness > 0)
      haze(brush, 0.5, 0.55, 0.8, 0.1, (part) => tone(color, 1, (0.25 + thickness * 0.1) * part));
    for (const [x, y, share] of [
      [0.24, 0.84, 0.66],
      [0.76, 0.86, 0.72],
      [0.5, 0.95, 1],
    ] as const) {
      const height = (0.4 + thickness * 0.22) * share * brush.between(0.8, 1.1);
      const lean = brush.between(-0.14, 0.14);
      for (const [level, scale] of [
        [0.72, 1],
        [1, 0.8],
        [1.62, 0.46],
      ] as const) {
        const [half, tip] = [(0.09 + height * 0.17) * scale, height * scale];
        const left = `C${x - half * 1.9} ${y - tip * 0.2} ${x + lean * 0.2 - half * 0.2} ${y - tip * 0.6} ${x + lean * scale} ${y - tip}`;
        shape(
          brush,
          tone(color, level),
          `M${x} ${y}${left}C${x + half * 0.4} ${y - tip * 0.6} ${x + half * 1.9} ${y - tip * 0.2} ${x} ${y}`,
        );
      }
    }
    brush.blob(tone(color, 1.5), brush.between(0.1, 0.9), brush.between(-0.15, 0.2), 0.022, 0.035);
  },
  web: paintWeb,
  pool(brush, { color }, thickness): void {
    for (let splash = 0; splash < 5; splash++) {
      const radius = splash < 2 ? 0.18 + thickness * 0.07 : 0.06;
      const spot = (): number => 0.5 + brush.between(-1, 1) * (0.5 - radius);
      brush.blob(tone(color, 0.55, 0.8), spot(), spot(), radius, radius * 0.72);
    }
    curve(brush, tone(color, 1.4, 0.6), 0.03, "M.36 .46q.08 -.06 .18 -.05");
  },
  sparks(brush, { color }, thickness): void {
    haze(brush, 0.5, 0.5, 0.75, 0.1, (part) => tone(color, 1, 0.3 * part));
    for (let spark = 0; spark <= thickness; spark++) {
      const from = `M${brush.between(0.1, 0.7)} ${brush.between(0.05, 0.65)}`;
      curve(brush, tone(color, 1.6), 0.04, `${from}l.14 .08l-.08 .08l.16 .14`);
    }
  },
};

/** A disc that is solid out to `core` of its radius, and then fades. */
function haze(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  core: number,
  colorAt: (part: number) => string,
): void {
  const gradient = brush.pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(core, colorAt(1));
  gradient.addColorStop(1, colorAt(0));
  brush.pen.fillStyle = gradient;
  brush.pen.fillRect(-1, -1, 3, 3);
}

/** Draws the fields at a moment. Gives the milliseconds until they look different, if they ever will. */
export function drawFields(frame: Frame, stamps: Stamps, now: number): number | undefined {
  const { pen, scene, size } = frame;
  const { fields } = scene.ground!;
  let flickers = false;
  for (const field of fields) {
    // Doors and stairs are in the ground beneath, and must show through.
    const isBare = ["floor", "cave_floor"].includes(fittingAt(scene, field.cell));
    if (drawField(frame, stamps, isBare ? field : { ...field, thickness: 1 }, now)) flickers = true;
  }
  // A hollow in the cloud, or a green toad would be lost in green gas.
  for (const { cell } of scene.things) {
    if (!fields.some((field) => field.cell === cell && field.look.style === "gas" && field.thickness > 1))
      continue;
    const { x, y } = centerOf(frame, cell);
    pen.drawImage(stamps.glow(NIGHT, 1, 2), x - size, y - size);
  }
  return flickers ? FLICKER_MS - (now % FLICKER_MS) : undefined;
}

/** A creature hides the fire that it stands in, so low flames are drawn in front of it too. */
export function drawFlamesAtFeet(frame: Frame, stamps: Stamps, now: number): void {
  const { ground, things } = frame.scene;
  for (const field of ground!.fields) {
    if (
      field.look.style === "fire" &&
      things.some(({ cell, health }) => cell === field.cell && health !== undefined)
    )
      drawField(frame, stamps, { ...field, thickness: 0 }, now);
  }
}

/** Whether it is on the screen, and flickers. */
function drawField(
  frame: Frame,
  stamps: Stamps,
  { cell, look, thickness }: SceneGround["fields"][number],
  now: number,
): boolean {
  const { pen, scene, size, width, height } = frame;
  const margin = Math.round((size * (SPAN - 1)) / 2);
  const side = size + margin * 2;
  const { x, y } = pixelOf(frame, placeOf(scene, cell));
  if (x < -side || y < -side || x > width + margin || y > height + margin) return false;
  const isLively = look.style === "fire" || look.style === "sparks";
  const variant = (scatter(cell) + (isLively ? Math.floor(now / FLICKER_MS) : 0)) % VARIANTS;
  const key = `field ${look.id} ${thickness} ${variant}`;
  const paint = (ink: Pen): void => {
    ink.setTransform(size, 0, 0, size, margin, margin);
    const slab = { band: bandAt(0), isCave: false, variant, edges: 0, size };
    PAINTERS[look.style](new Brush(ink, slab), look, thickness);
  };
  pen.drawImage(stamps.find(key) ?? stamps.make(key, paint, { side }), x - margin, y - margin);
  return isLively;
}
