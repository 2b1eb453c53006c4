import { Brush, EAST, NORTH, type Slab, SOUTH, WEST } from "./brush.js";
import { type Pen, shade } from "./paint.js";

/** Where the top of a wall ends and its face begins. */
const FACE_TOP: number = 0.4;

export function paintWall(pen: Pen, slab: Slab): void {
  const brush = new Brush(pen, slab);
  const { band, isCave, edges } = slab;
  const { wall } = band;
  const hasFace = (edges & SOUTH) !== 0;
  const corners = [NORTH | WEST, NORTH | EAST, SOUTH | EAST, SOUTH | WEST].map((sides) =>
    (edges & sides) === sides ? (isCave ? 0.38 : 0.05) : 0,
  );
  brush.box(shade(isCave ? band.caveFloor : band.floor, 0.55), 0, 0, 1, 1);
  pen.beginPath();
  pen.roundRect(0, 0, 1, 1, corners);
  pen.clip();

  if (hasFace) (isCave ? paintRockFace : paintCourses)(brush);
  const bottom = hasFace ? FACE_TOP + (isCave ? 0.08 : 0) : 2;
  // The top runs on past the cell wherever the wall does, so its rim shows only toward open ground.
  const [left, top] = [edges & WEST ? 0 : -1, edges & NORTH ? 0 : -1];
  const rim = new Path2D();
  rim.roundRect(left, top, (edges & EAST ? 1 : 2) - left, bottom - top, corners);
  pen.clip(rim);
  brush.box(shade(wall, 0.74), 0, 0, 1, 1);
  if (isCave) {
    for (let knob = 0; knob < 7; knob++) {
      const [x, y, radius] = [brush.between(0.2, 0.8), brush.between(0.15, 0.8), brush.between(0.1, 0.2)];
      brush.blob(shade(wall, 0.62), x, y + 0.04, radius, radius * 0.75);
      brush.blob(shade(wall, brush.between(0.74, 0.88)), x, y, radius, radius * 0.72);
    }
  } else {
    brush.box(shade(wall, 0.52), 0, 0, 1, 1);
    brush.block(wall, brush.between(0.72, 0.84), 0, 0, 1, hasFace ? 1 : 0.5);
    if (!hasFace) for (const x of [-0.5, 0.5]) brush.block(wall, 0.76, x, 0.5, 1, 0.5);
  }
  brush.grain(wall, 12);
  Object.assign(pen, { strokeStyle: shade(wall, 1.12), lineWidth: brush.hair * 4 });
  pen.stroke(rim);
}

function paintCourses(brush: Brush): void {
  const { wall, growth } = brush.slab.band;
  brush.box(shade(wall, 0.26), 0, 0, 1, 1);
  for (let course = 0; course < 3; course++) {
    for (let x = course % 2 ? -0.25 : 0; x < 1; x += 0.5) {
      const tone = x < 0 || x > 0.5 ? 0.56 : brush.between(0.46, 0.66);
      brush.block(wall, tone, x, FACE_TOP + course * 0.2, 0.5, 0.2);
    }
  }
  if (brush.slab.variant === 3) {
    for (let tuft = 0; tuft < 6; tuft++) {
      brush.blob(shade(growth, 0.7, 0.6), brush.between(0.15, 0.7), brush.between(0.78, 0.98), 0.1, 0.06);
    }
  }
  brush.shadow(0.4, 0, 1, 0, 0.6);
}

function paintRockFace(brush: Brush): void {
  const { wall, growth } = brush.slab.band;
  brush.box(shade(wall, 0.4), 0, 0, 1, 1);
  for (let x = 0.1; x < 1; x += 0.2) {
    const lean = brush.between(-0.06, 0.06);
    brush.line(shade(wall, brush.between(0.28, 0.58)), 0.13, [x, 0.3], [x + lean, brush.between(0.7, 1)]);
  }
  if (brush.slab.variant === 3) {
    for (const x of [0.3, 0.42, 0.56])
      brush.line(shade(growth, 0.75), 0.05, [x, 0.4], [x, brush.between(0.65, 0.9)]);
  }
  brush.shadow(0.5, 0, 1, 0, 0.55);
}
