import type { Point } from "../lands/geometry.js";
import { type Camera, pixelOf } from "./camera.js";
import type { Fades } from "./fades.js";
import type { Pen } from "./pen.js";
import type { Stamps } from "./stamps.js";

export const FONT: string = '"Alegreya Sans", system-ui, sans-serif';

/** The outlines of game-icons.net by name, as SVG paths. A `Map` will do. */
export interface Icons {
  get(name: string): string | undefined;
}

/** @internal One picture being drawn. Its pen measures in device pixels. */
export interface Frame {
  readonly pen: Pen;
  readonly camera: Camera;
  readonly pixelRatio: number;
  readonly stamps: Stamps;
  readonly icons: Icons;
  readonly fades: Fades;
  /** So many are in the picture that they are copied from a few poses, instead of each being painted. */
  readonly isCrowded: boolean;
  readonly now: number;
  /** The clock of what moves only for show. It stands still for a player who asks for less motion. */
  readonly seconds: number;
}

/** Paints with the pen at a place, measuring in metres. */
export function paintAt({ pen, camera }: Frame, place: Point, paint: (pen: Pen) => void): void {
  const { x, y } = pixelOf(camera, place);
  pen.save();
  pen.setTransform(camera.scale, 0, 0, camera.scale, x, y);
  paint(pen);
  pen.restore();
}

/** Paints something of a figure's, as faintly as that is there. */
export function faded({ pen, fades }: Frame, id: number | undefined, paint: () => void): void {
  pen.globalAlpha = fades.alphaOf(id);
  paint();
  pen.globalAlpha = 1;
}
