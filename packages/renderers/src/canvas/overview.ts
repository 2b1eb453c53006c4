import type { Scene, SceneTerrain, Thing } from "../scene/scene.js";

/** As 0xRRGGBB: remembered, then in sight. */
const GROUND: Readonly<Record<Exclude<SceneTerrain, "unexplored">, readonly [number, number]>> = {
  wall: [0x51657c, 0xb59a70],
  secret_door: [0xd278f0, 0xd278f0],
  floor: [0x1c2a3a, 0x4a4132],
  cave_floor: [0x1c2a3a, 0x4a4132],
  closed_door: [0xb9803f, 0xe0a055],
  open_door: [0x5a4630, 0x7a6040],
  stairs: [0x6fe3cb, 0x6fe3cb],
};
const THINGS: Readonly<Record<Thing["type"], number>> = {
  trap: 0xc184f0,
  item: 0xf2c572,
  monster: 0xff6f61,
  hero: 0xffffff,
};

/** The whole floor at one pixel to a cell. Enlarge the canvas with `image-rendering: pixelated`. */
export function drawOverview(canvas: HTMLCanvasElement, scene: Scene): void {
  const { width, height } = scene;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const paint = (cell: number, color: number): void => pixels.setUint32(cell * 4, color * 256 + 255);
  for (let cell = 0; cell < width * height; cell++) {
    const terrain = scene.terrainAt(cell);
    if (terrain !== "unexplored") paint(cell, GROUND[terrain][scene.isVisible(cell) ? 1 : 0]);
  }
  for (const cell of scene.threats?.keys() ?? []) paint(cell, 0x9c3028);
  for (const { cell, type, isAlly } of scene.things) paint(cell, isAlly ? 0x93dc8c : THINGS[type]);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
}
