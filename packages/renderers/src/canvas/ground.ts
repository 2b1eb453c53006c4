import { bandAt } from "./bands.js";
import type { Light, Patch } from "./ground-stamps.js";
import { cssColor, type Frame, type Pen, type Point } from "./paint.js";
import type { Stamps } from "./stamps.js";

/** At the edge of sight, where it leaves a cell still plainly brighter than one remembered. */
const DEEPEST_DUSK: number = 0.56;
const DEEPEST_DARK: number = 0.74;
const GLOW_CELLS: number = 5.5;
/** The light is painted this far past sight, since it trails a gliding hero. */
const SPARE_CELLS: number = 3;
/** In device pixels. A light that would be larger is painted small and enlarged. */
const LARGEST_LIGHT: number = 1500;
const LIGHTS: readonly Light[] = ["dusk", "even", "lamp"];

export function drawGround(frame: Frame, all: readonly Patch[], stamps: Stamps, lamp: Point): void {
  const { pen, origin, size, width, height } = frame;
  const patches = all.filter(({ x, y }) => {
    const [left, top] = [origin.x + x * size, origin.y + y * size];
    return left > -size && top > -size && left < width && top < height;
  });
  const lay = (stamp: ImageBitmap | undefined, x: number, y: number): void => {
    if (stamp) pen.drawImage(stamp, origin.x + x * size, origin.y + y * size);
  };
  for (const patch of patches) {
    if (typeof patch.stamp === "function") patch.stamp = patch.stamp();
    lay(patch.stamp, patch.x, patch.y);
  }
  for (const kind of LIGHTS) {
    const lit = patches.filter(({ light }) => light === kind);
    if (lit.length > 0) drawLight(frame, kind, lit, stamps, lamp);
  }
  for (const { penumbra, fringe, x, y } of patches) {
    lay(penumbra, x, y);
    lay(fringe, x, y);
  }
}

/**
 * Lays one ready-made picture of the light over each row of cells in sight. Copying is several times
 * faster than blending a light map, where there is no graphics card.
 */
function drawLight(
  { pen, scene, origin, size }: Frame,
  kind: Light,
  visible: readonly Patch[],
  stamps: Stamps,
  lamp: Point,
): void {
  const radius =
    kind === "dusk" ? scene.sightRadius : kind === "even" ? Math.ceil(GLOW_CELLS) : scene.darkness!.reach;
  const reach = radius + SPARE_CELLS;
  const cells = reach * 2 + 1;
  const scale = Math.min(size, Math.floor(LARGEST_LIGHT / cells));
  const key = `${kind} ${scene.band} ${reach}`;
  const light =
    stamps.find(key) ??
    stamps.make(key, (brush) => paintLight(brush, kind, radius, scene.band, stamps), { side: cells * scale });

  for (let first = 0, last = 0; first < visible.length; first = ++last) {
    const { x, y } = visible[first]!;
    while (visible[last + 1]?.y === y && visible[last + 1]!.x === visible[last]!.x + 1) last++;
    const length = last - first + 1;
    const [left, top] = [Math.round((x - lamp.x + reach) * scale), Math.round((y - lamp.y + reach) * scale)];
    pen.drawImage(
      light,
      left,
      top,
      length * scale,
      scale,
      origin.x + x * size,
      origin.y + y * size,
      length * size,
      size,
    );
  }
}

/** A warm glow around the hero, and dusk that deepens with distance. */
function paintLight(pen: Pen, kind: Light, sightRadius: number, band: number, { tileset }: Stamps): void {
  const cells = (sightRadius + SPARE_CELLS) * 2 + 1;
  const wash = (radius: number, colorAt: (part: number) => string): void => {
    const gradient = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, radius / cells);
    for (let stop = 0; stop <= 8; stop++) gradient.addColorStop(stop / 8, colorAt(stop / 8));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 1, 1);
  };
  const { light } = bandAt(band);
  const warmth = tileset ? 0.36 : 0.2;
  if (kind === "lamp") {
    wash(sightRadius + 1.2, (part) => cssColor(light, warmth * 1.3 * (1 - part)));
    wash(sightRadius + 1, (part) => `rgb(5 8 12 / ${DEEPEST_DARK * part ** 2.5})`);
    return;
  }
  wash(GLOW_CELLS, (part) => cssColor(light, warmth * (kind === "even" ? 0.5 : 1) * (1 - part) ** 2));
  if (kind === "even") return;
  wash(sightRadius + 0.5, (part) => `rgb(12 20 34 / ${DEEPEST_DUSK * part * part * (3 - 2 * part)})`);
}
