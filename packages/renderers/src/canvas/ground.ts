import { bandAt } from "./bands.js";
import type { Patch } from "./ground-stamps.js";
import { type Frame, newPen, type Pen, type Point } from "./paint.js";
import type { Stamps } from "./stamps.js";

/** Even the farthest cell in sight is plainly brighter than one remembered. */
const LEAST_LIGHT: number = 0.46;
const GLOW_CELLS: number = 11;

/** From 1 at the hero to LEAST_LIGHT at the edge of sight. */
export function lightAt(distance: number, sightRadius: number): number {
  const far = Math.min(1, distance / (sightRadius + 0.5));
  return 1 - (1 - LEAST_LIGHT) * far * far * (3 - 2 * far);
}

/** Draws the ground as it is remembered, and fades its lit colours in over that, as far as the light reaches. */
export class Ground {
  private readonly layer: Pen = newPen(1);
  /** One pixel to a cell. Enlarging it is what softens the light. */
  private readonly mask: Pen = newPen(1);

  draw(frame: Frame, all: readonly Patch[], stamps: Stamps, lamp: Point): void {
    const { pen, origin, size, width, height } = frame;
    const patches = all.filter(({ x, y }) => {
      const [left, top] = [origin.x + x * size, origin.y + y * size];
      return left > -2 * size && top > -2 * size && left < width + size && top < height + size;
    });
    for (const { x, y, remembered } of patches)
      pen.drawImage(remembered, origin.x + x * size, origin.y + y * size);
    this.drawLight(frame, patches, stamps, lamp);
    for (const { x, y, fringe } of patches)
      if (fringe) pen.drawImage(fringe, origin.x + x * size, origin.y + y * size);
  }

  private drawLight(
    { pen, scene, origin, size }: Frame,
    patches: readonly Patch[],
    stamps: Stamps,
    lamp: Point,
  ): void {
    const visible = patches.filter(({ isVisible }) => isVisible);
    if (visible.length === 0) return;
    const left = visible.reduce((least, { x }) => Math.min(least, x), scene.width) - 1;
    const top = visible[0]!.y - 1;
    const columns = visible.reduce((most, { x }) => Math.max(most, x), 0) + 2 - left;
    const rows = visible.at(-1)!.y + 2 - top;
    const [width, height] = [columns * size, rows * size];
    const { layer, mask } = this;
    growTo(layer, width, height);
    growTo(mask, columns, rows);

    const light = new ImageData(columns, rows);
    for (const { x, y } of visible) {
      const strength = lightAt(Math.hypot(x - lamp.x, y - lamp.y), scene.sightRadius);
      light.data[((y - top) * columns + x - left) * 4 + 3] = strength * 255;
    }
    mask.putImageData(light, 0, 0);

    layer.save();
    layer.beginPath();
    layer.rect(0, 0, width, height);
    layer.clip();
    layer.clearRect(0, 0, width, height);
    for (const { x, y, lit } of patches) {
      const isNear = x >= left && y >= top && x < left + columns && y < top + rows;
      if (isNear) layer.drawImage(lit, (x - left) * size, (y - top) * size);
    }
    const reach = (GLOW_CELLS - 1) / 2;
    const glow = stamps.glow(bandAt(scene.band).light, stamps.tileset ? 0.36 : 0.2, GLOW_CELLS);
    layer.globalCompositeOperation = "source-atop";
    layer.drawImage(
      glow,
      Math.round((lamp.x - left - reach) * size),
      Math.round((lamp.y - top - reach) * size),
    );
    layer.globalCompositeOperation = "destination-in";
    layer.drawImage(mask.canvas, 0, 0, columns, rows, 0, 0, width, height);
    layer.restore();
    pen.drawImage(
      layer.canvas,
      0,
      0,
      width,
      height,
      origin.x + left * size,
      origin.y + top * size,
      width,
      height,
    );
  }
}

function growTo({ canvas }: Pen, width: number, height: number): void {
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
}
