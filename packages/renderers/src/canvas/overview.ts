import type { Color } from "@amulets/content";
import { mix, NIGHT } from "../scene/colors.js";
import { featureAt, fittingAt } from "../scene/ground-of.js";
import type { Fitting, Scene, Thing } from "../scene/scene.js";

/** As 0xRRGGBB: remembered, then in sight. */
const GROUND: Readonly<Record<Exclude<Fitting, "unexplored">, readonly [number, number]>> = {
  wall: [0x51657c, 0xb59a70],
  secret_door: [0xd278f0, 0xd278f0],
  floor: [0x1c2a3a, 0x4a4132],
  cave_floor: [0x1c2a3a, 0x4a4132],
  closed_door: [0xb9803f, 0xe0a055],
  open_door: [0x5a4630, 0x7a6040],
  stairs: [0x6fe3cb, 0x6fe3cb],
  stairs_up: [0x8ec5ff, 0x8ec5ff],
  doorway: [0x5a4630, 0x7a6040],
};
const THINGS: Readonly<Record<Thing["type"], number>> = {
  trap: 0xc184f0,
  item: 0xf2c572,
  monster: 0xff6f61,
  hero: 0xffffff,
};
/** How bright the styles of terrain are that aren't middling. */
const FEATURES: Readonly<Record<string, number>> = { chasm: 0.12, lava: 1, door: 1 };

/** The whole floor at one pixel to a cell. Enlarge the canvas with `image-rendering: pixelated`. */
export function drawOverview(canvas: HTMLCanvasElement, scene: Scene): void {
  const { width, height } = scene;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const paint = (cell: number, color: number): void => pixels.setUint32(cell * 4, color * 256 + 255);
  const blend = (cell: number, color: Color, amount: number): void => {
    const { red, green, blue } = mix(NIGHT, color, amount);
    paint(cell, (red << 16) | (green << 8) | blue);
  };
  for (let cell = 0; cell < width * height; cell++) {
    const fitting = fittingAt(scene, cell);
    if (fitting === "unexplored") continue;
    const isVisible = scene.isVisible(cell);
    const feature = featureAt(scene, cell, fitting);
    if (feature) blend(cell, feature.color, (FEATURES[feature.style] ?? 0.6) * (isVisible ? 1 : 0.65));
    else paint(cell, GROUND[fitting][isVisible ? 1 : 0]);
  }
  for (const { cell, look, thickness } of scene.ground?.fields ?? [])
    blend(cell, look.color, 0.55 + thickness * 0.15);
  for (const cell of scene.threats?.keys() ?? []) paint(cell, 0x9c3028);
  for (const { cell, type, isAlly } of scene.things) paint(cell, isAlly ? 0x93dc8c : THINGS[type]);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
}
