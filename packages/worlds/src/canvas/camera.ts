import type { Point } from "../lands/geometry.js";

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Its lengths are device pixels, and whole, so that nothing is blurred. */
export interface Camera {
  readonly width: number;
  readonly height: number;
  /** Pixels to the metre. */
  readonly scale: number;
  /** Where the land's middle falls. */
  readonly origin: Pixel;
}

/** In metres. It keeps the screen's corners well within `SCREEN_RADIUS`. */
export const WIDEST_VIEW: number = 32;
/** In CSS pixels to the metre: a figure stays large enough for a finger. */
const SMALLEST_SCALE: number = 38;
const USUAL_VIEW: number = 21;

export function cameraOn(focus: Point, width: number, height: number, pixelRatio: number): Camera {
  const scale = Math.ceil(
    Math.max(
      SMALLEST_SCALE * pixelRatio,
      Math.sqrt(width * height) / USUAL_VIEW,
      Math.max(width, height) / WIDEST_VIEW,
    ),
  );
  const origin = { x: Math.round(width / 2 - focus.x * scale), y: Math.round(height / 2 - focus.z * scale) };
  return { width, height, scale, origin };
}

export function pixelOf({ origin, scale }: Camera, { x, z }: Point): Pixel {
  return { x: origin.x + Math.round(x * scale), y: origin.y + Math.round(z * scale) };
}

export function placeOf({ origin, scale }: Camera, { x, y }: Pixel): Point {
  return { x: (x - origin.x) / scale, z: (y - origin.y) / scale };
}

/** Whether anything within `margin` metres of a place is on the screen. */
export function isInView(camera: Camera, place: Point, margin: number): boolean {
  const { x, y } = pixelOf(camera, place);
  const reach = margin * camera.scale;
  return x > -reach && y > -reach && x < camera.width + reach && y < camera.height + reach;
}
