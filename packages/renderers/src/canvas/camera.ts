import type { Scene } from "../scene/scene.js";
import { Glide } from "./motion.js";
import { type Point, placeOf } from "./paint.js";

/** In CSS pixels: large enough to tell icons apart and to tap, and small enough to see a room or two. */
const CELL_SIZES = { least: 28, most: 46 } as const;
/** At most this much of the view lies past the map's edge. */
const OVERHANG: number = 0.2;
/** Where light bounds sight, the radius is seldom reached, and is no reason to draw small. */
const SIGHT_BY_LIGHT: number = 8;
const CURSOR_MARGIN: number = 2;

/** A cell's side for a view of this size, both in CSS pixels: the hero's sight fills it, if it can. */
export function cellSizeFor(view: Point, scene: Pick<Scene, "sightRadius" | "darkness">): number {
  const radius = scene.darkness ? Math.min(SIGHT_BY_LIGHT, scene.sightRadius) : scene.sightRadius;
  const fitting = Math.min(view.x, view.y) / (radius * 2 + 1.5);
  return Math.max(CELL_SIZES.least, Math.min(CELL_SIZES.most, fitting));
}

/** Which place of the map is at the middle of the view. Its lengths are in cells. */
export class Camera {
  private glide: Glide = new Glide({ x: 0, y: 0 });
  private shown: Scene | undefined;
  /** How far the player has dragged the view, or the cursor has led it, from the hero. */
  private offset: Point = { x: 0, y: 0 };
  private isLedByCursor: boolean = false;

  get target(): Point {
    return this.glide.to;
  }

  follow(scene: Scene, span: Point, now: number, isStill: boolean): void {
    const { shown } = this;
    const isNewStage = scene.stage !== shown?.stage;
    if (isNewStage || scene.hero !== shown?.hero || (this.isLedByCursor && scene.cursor === undefined)) {
      this.offset = { x: 0, y: 0 };
      this.isLedByCursor = false;
    }
    this.shown = scene;

    const hero = placeOf(scene, scene.hero);
    const cursor =
      scene.cursor === shown?.cursor || scene.cursor === undefined ? undefined : placeOf(scene, scene.cursor);
    const along = (axis: "x" | "y", length: number): [middle: number, offset: number] => {
      const half = span[axis] / 2;
      if (length <= span[axis]) return [length / 2, 0];
      const inset = half - span[axis] * OVERHANG;
      const keep = (middle: number): number => Math.max(inset, Math.min(length - inset, middle));
      const home = keep(hero[axis] + 0.5);
      let middle = keep(home + this.offset[axis]);
      const away = cursor ? cursor[axis] + 0.5 - middle : 0;
      // A cell that shows at all may be under the mouse, and must not slide away from it.
      if (Math.abs(away) >= half + 0.5) {
        middle = keep(middle + away - Math.sign(away) * Math.max(0, half - CURSOR_MARGIN));
        this.isLedByCursor = true;
      }
      return [middle, middle - home];
    };
    const [[x, offsetX], [y, offsetY]] = [along("x", scene.width), along("y", scene.height)];
    this.offset = { x: offsetX, y: offsetY };
    if (isStill || isNewStage) this.glide = new Glide({ x, y });
    else this.glide.moveTo({ x, y }, now);
  }

  /** Takes effect at the next `follow`, and lasts until the hero moves. */
  pan(by: Point): void {
    this.offset = { x: this.offset.x + by.x, y: this.offset.y + by.y };
    this.isLedByCursor = false;
  }

  at(now: number): Point {
    return this.glide.at(now);
  }

  isMoving(now: number): boolean {
    return this.glide.isMoving(now);
  }
}
