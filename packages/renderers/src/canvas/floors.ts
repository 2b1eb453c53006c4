import type { Band } from "./bands.js";
import { Brush, EAST, NORTH, type Slab, WEST } from "./brush.js";
import { type Pen, shade } from "./paint.js";

/** Variants from this one up have something growing or lying on them. */
export const PLAIN_VARIANTS: number = 6;
export const VARIANTS: number = 10;

export function paintFloor(pen: Pen, slab: Slab): void {
  const brush = new Brush(pen, slab);
  const { band, isCave, variant, edges } = slab;
  if (isCave) paintSand(brush);
  else paintPaving(brush);
  if (variant >= PLAIN_VARIANTS) paintLitter(brush, isCave ? band.caveFloor : band.floor);
  if (edges & NORTH) brush.shadow(0.6, 0, 0, 0, 0.45);
  if (edges & WEST) brush.shadow(0.45, 0, 0, 0.3, 0);
  if (edges & EAST) brush.shadow(0.45, 1, 0, 0.7, 0);
}

function paintPaving(brush: Brush): void {
  const { band, variant } = brush.slab;
  const { floor, paving } = band;
  brush.box(shade(floor, 0.66), 0, 0, 1, 1);
  if (paving === "planks") {
    for (let plank = 0; plank < 3; plank++) {
      brush.block(floor, brush.between(0.88, 1.08), 0, plank / 3, plank === variant % 3 ? 1 : 1.1, 1 / 3);
    }
    brush.blob(shade(floor, 0.55), 0.86, ((variant % 3) + 0.5) / 3, 0.025, 0.025);
  } else if (paving === "chequers") {
    const tone = (variant % 2 === 0 ? 1.1 : 0.86) * brush.between(0.96, 1.04);
    brush.block(floor, tone, 0, 0, 1, 1);
    brush.line(
      shade(floor, tone * 1.2),
      brush.hair,
      [0.5, 0.26],
      [0.72, 0.48],
      [0.5, 0.7],
      [0.28, 0.48],
      [0.5, 0.26],
    );
  } else if (variant === 1) {
    brush.block(floor, 0.96, 0, 0, 1, 0.5);
    brush.block(floor, 1.04, 0, 0.5, 0.55, 0.5);
    brush.block(floor, 0.92, 0.55, 0.5, 0.45, 0.5);
  } else {
    brush.block(floor, brush.between(0.9, 1.08), 0, 0, 1, 1);
  }
  brush.grain(floor, 14);
}

function paintSand(brush: Brush): void {
  const { caveFloor } = brush.slab.band;
  brush.box(shade(caveFloor, 0.9), 0, 0, 1, 1);
  // A faint mound to each cell, so that steps can still be counted.
  brush.pen.fillStyle = shade(caveFloor, brush.between(0.95, 1.03));
  brush.pen.beginPath();
  brush.pen.roundRect(
    0.03,
    0.03,
    0.94,
    0.94,
    [0, 1, 2, 3].map(() => brush.between(0.12, 0.4)),
  );
  brush.pen.fill();
  brush.grain(caveFloor, 22);
}

function paintLitter(brush: Brush, ground: Band["floor"]): void {
  const { band, variant } = brush.slab;
  const spot = (): number => brush.between(0.2, 0.8);
  if (variant === PLAIN_VARIANTS) {
    brush.line(shade(ground, 0.55), brush.hair, [0.1, spot()], [0.35, 0.45], [0.55, 0.6], [0.85, spot()]);
  } else if (variant === PLAIN_VARIANTS + 1) {
    for (let pebble = 0; pebble < 3; pebble++) {
      const [x, y, radius] = [spot(), spot(), brush.between(0.04, 0.08)];
      brush.blob(shade(ground, 0.55), x, y + 0.03, radius * 1.1, radius * 0.8);
      brush.blob(shade(ground, 1.3), x, y, radius, radius * 0.7);
    }
  } else if (variant === PLAIN_VARIANTS + 2) {
    for (let blade = 0; blade < 6; blade++) {
      const x = 0.22 + blade * 0.05;
      const tip = [x + (blade - 2.5) * 0.04, brush.between(0.48, 0.68)] as const;
      brush.line(shade(band.growth, brush.between(0.6, 0.9), 0.75), 0.035, [x, 0.84], tip);
    }
  } else {
    brush.blob("rgb(24 52 66 / 0.5)", 0.48, 0.56, 0.34, 0.19);
    brush.blob("rgb(24 52 66 / 0.35)", 0.66, 0.7, 0.2, 0.11);
    brush.line("rgb(170 215 225 / 0.3)", brush.hair, [0.3, 0.5], [0.5, 0.48]);
  }
}
