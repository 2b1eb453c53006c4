import fc from "fast-check";
import { expect, it } from "vitest";
import type { Scene } from "../scene/scene.js";
import { Camera } from "./camera.js";
import { Motion } from "./motion.js";

const cell = (x: number, y: number) => y * 60 + x;
const floor = { width: 60, height: 40, stage: "1", things: [] } as unknown as Scene;
const span = { x: 20, y: 10 };

function cameraOn(...scenes: Partial<Scene>[]) {
  const camera = new Camera();
  for (const scene of scenes) camera.follow({ ...floor, ...scene }, span, 0, true);
  return camera;
}

it("keeps the hero in view wherever they stand", () => {
  fc.assert(
    fc.property(fc.nat(59), fc.nat(39), (x, y) => {
      const { target } = cameraOn({ hero: cell(x, y) });
      return Math.abs(x + 0.5 - target.x) <= span.x / 2 - 1 && Math.abs(y + 0.5 - target.y) <= span.y / 2 - 1;
    }),
  );
});

it("centres a map that fits, and follows the hero only where it doesn't", () => {
  expect(cameraOn({ width: 16, hero: 16 * 20 + 1 }).target).toEqual({ x: 8, y: 20.5 });
});

it("goes after a cursor that leaves the view, and comes back without it", () => {
  const hero = cell(30, 20);
  expect(cameraOn({ hero }, { hero, cursor: cell(40, 20) }).target.x).toBe(30.5);
  expect(cameraOn({ hero }, { hero, cursor: cell(45, 20) }).target.x).toBe(37.5);
  expect(cameraOn({ hero }, { hero, cursor: cell(45, 20) }, { hero }).target.x).toBe(30.5);
});

it("stays where it was dragged until the hero moves", () => {
  const camera = cameraOn({ hero: cell(30, 20) });
  camera.pan({ x: 5, y: 0 });
  camera.follow({ ...floor, hero: cell(30, 20) }, span, 0, true);
  expect(camera.target.x).toBe(35.5);
  camera.follow({ ...floor, hero: cell(31, 20) }, span, 0, true);
  expect(camera.target.x).toBe(31.5);
});

it.each([
  ["glides a step", 31, false, true],
  ["jumps a teleport", 50, false, false],
  ["jumps a step when motion is reduced", 31, true, false],
])("%s", (_name, x, isStill, glides) => {
  const at = (hero: number) =>
    ({ ...floor, hero, things: [{ type: "hero", id: 0, cell: hero }] }) as unknown as Scene;
  const motion = new Motion();
  motion.show(at(cell(30, 20)), [], 0, isStill);
  motion.show(at(cell(x, 20)), [], 1000, isStill);
  expect(motion.heroAt(floor, 1020).x < x).toBe(glides);
  expect([motion.heroAt(floor, 1200).x, motion.isActive(1200)]).toEqual([x, false]);
});
