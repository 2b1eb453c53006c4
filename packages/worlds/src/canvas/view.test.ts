import { describe, expect, it } from "vitest";
import { targetAt } from "../client/figures.js";
import type { SeenMonster, SeenNpc } from "../client/scene.js";
import { SCREEN_RADIUS } from "../wire/units.js";
import { raiseClear } from "./boxes.js";
import { cameraOn, pixelOf, placeOf, WIDEST_VIEW } from "./camera.js";
import { Fades } from "./fades.js";
import { armOf } from "./swing.js";

describe("the camera", () => {
  it.each([
    [1440, 900, 1],
    [1170, 2532, 3],
    [1707, 961, 1.25],
    [3440, 1480, 1],
    [5120, 1440, 1],
  ])("centres its focus on whole pixels at %i × %i", (width, height, ratio) => {
    const focus = { x: 3.217, z: -41.03 };
    const camera = cameraOn(focus, width, height, ratio);
    const pixel = pixelOf(camera, focus);
    expect([camera.scale, pixel.x, pixel.y].every(Number.isInteger)).toBe(true);
    expect(Math.hypot(pixel.x - width / 2, pixel.y - height / 2)).toBeLessThan(1.5);
    expect(placeOf(camera, pixel).z).toBeCloseTo(focus.z, 1);
    expect(Math.max(width, height) / camera.scale).toBeLessThanOrEqual(WIDEST_VIEW);
    expect(Math.hypot(width, height) / 2 / camera.scale).toBeLessThan(SCREEN_RADIUS - 2.5);
  });
});

describe("pointing", () => {
  const figure = { name: "", yaw: 0, kind: 1, z: 0 };
  const monster = (id: number, x: number, health = 5): SeenMonster => ({
    ...figure,
    ...{ id, x, health, maxHealth: 5, level: 1, swing: undefined, look: undefined },
  });
  const npc = (talks: boolean): SeenNpc => ({ ...figure, id: 9, x: 0, talks, color: 0, radius: 0.5 });

  it("finds a figure by its head, and not by the ground before it", () => {
    expect(targetAt([monster(1, 0)], { x: 0, z: -0.9 })?.id).toBe(1);
    expect(targetAt([monster(1, 0)], { x: 0, z: 0.9 })).toBeUndefined();
  });

  it("takes the nearer of two, and passes over the dead", () => {
    const place = { x: 0.4, z: -0.5 };
    expect(targetAt([monster(1, 0), monster(2, 0.5)], place)?.id).toBe(2);
    expect(targetAt([monster(1, 0), monster(2, 0.5, 0)], place)?.id).toBe(1);
  });

  it("finds only an NPC that talks", () => {
    expect(targetAt([npc(true)], { x: 0, z: -0.5 })?.id).toBe(9);
    expect(targetAt([npc(false)], { x: 0, z: -0.5 })).toBeUndefined();
  });
});

it.each([0, 0.05, 0.43, 0.72, 1])("strikes just as a blow lands %f of the way through a swing", (hitAt) => {
  expect(armOf({ progress: hitAt, hitAt })).toBe(1);
  for (let progress = 0; progress < 1; progress += 0.01) {
    expect(Math.abs(armOf({ progress, hitAt }))).toBeLessThanOrEqual(1);
  }
});

it("stacks nameplates, and drops one that would stray from its owner", () => {
  const box = { left: 0, top: 100, width: 50, height: 20 };
  const placed = [box, { ...box, top: 80 }];
  expect(raiseClear({ ...box, left: 50 }, placed, 0)?.top).toBe(100);
  expect(raiseClear(box, placed, 40)?.top).toBe(60);
  expect(raiseClear(box, placed, 39)).toBeUndefined();
});

it("fades figures in and out, but shows a new land whole", () => {
  const npc = (id: number): SeenNpc => ({
    id,
    name: "",
    kind: 1,
    x: 0,
    z: 0,
    yaw: 0,
    talks: false,
    color: 0,
    radius: 1,
  });
  const fades = new Fades();
  const shown = (land: string, id: number, now: number) =>
    Object.fromEntries(fades.follow(land, [npc(id)], now).map((each) => [each.id, fades.alphaOf(each.id)]));
  expect(shown("Meadows", 1, 0)).toEqual({ 1: 1 });
  expect(shown("Meadows", 2, 75)).toEqual({ 1: 0.75, 2: 0.25 });
  expect(shown("Meadows", 2, 300)).toEqual({ 2: 1 });
  expect(shown("Ashlands", 3, 310)).toEqual({ 3: 1 });
});
