import type { Cell } from "@amulets/engine";
import type { VisualEffect } from "../cues/timeline.js";
import type { Renderer, Scene } from "../scene/scene.js";
import { groundMark, type Mark } from "./ground-marks.js";
import { marksOver } from "./map-marks.js";
import type { Area, Surface } from "./surface.js";
import { widthOf } from "./text.js";

/** Where the map last lay on the surface. */
interface Camera {
  readonly area: Area;
  readonly stage: string;
  readonly left: number;
  readonly top: number;
  /** The columns of one cell: two make it square. */
  readonly cellWidth: 1 | 2;
}

/** The map in characters. It shares its frame with the rest of the screen, so its owner calls `paint`. */
export class TerminalRenderer implements Renderer {
  readonly #now: () => number;
  #scene: Scene | undefined;
  #effects: readonly VisualEffect[] = [];
  #effectsBegan: number = 0;
  #camera: Camera | undefined;

  /** `now` is a clock, in milliseconds. */
  constructor(now: () => number) {
    this.#now = now;
  }

  /** Effects are playing, so it should soon be painted again. */
  get isAnimating(): boolean {
    const elapsed = this.#now() - this.#effectsBegan;
    return this.#effects.some(({ at, duration }) => at + duration > elapsed);
  }

  draw(scene: Scene, effects: readonly VisualEffect[] = []): void {
    this.#scene = scene;
    this.#effects = effects.filter(({ type }) => type === "flash" || type === "missile" || type === "linger");
    this.#effectsBegan = this.#now();
  }

  paint(surface: Surface, area: Area): void {
    const scene = this.#scene;
    if (scene === undefined) return;
    const { left, top, cellWidth } = this.#follow(scene, area);
    const marks = marksOver(scene, this.#effects, this.#now() - this.#effectsBegan);
    for (let y = Math.max(0, top); y < Math.min(scene.height, top + area.height); y++) {
      for (
        let x = Math.max(0, left);
        x < Math.min(scene.width, left + Math.floor(area.width / cellWidth));
        x++
      ) {
        const cell = y * scene.width + x;
        const mark = marks.get(cell) ?? groundMark(scene, cell);
        if (mark.glyph === " " && mark.background === undefined) continue;
        const [column, row] = [area.x + (x - left) * cellWidth, area.y + y - top];
        surface.write(column, row, fitted(mark, cellWidth), mark);
        const { badge } = mark;
        if (badge && cellWidth === 2 && widthOf(mark.glyph + badge.glyph) === 2)
          surface.write(column + 1, row, badge.glyph, {
            ...mark,
            color: cell === scene.cursor ? mark.color : badge.color,
          });
      }
    }
  }

  cellAt(column: number, row: number): Cell | undefined {
    if (this.#scene === undefined || this.#camera === undefined) return undefined;
    const { area, left, top, cellWidth } = this.#camera;
    const x = left + Math.floor((column - area.x) / cellWidth);
    const y = top + row - area.y;
    const isWithin = (value: number, size: number): boolean => value >= 0 && value < size;
    const isInArea = isWithin(column - area.x, area.width) && isWithin(row - area.y, area.height);
    const { width, height } = this.#scene;
    return isInArea && isWithin(x, width) && isWithin(y, height) ? y * width + x : undefined;
  }

  dispose(): void {
    this.#scene = undefined;
    this.#effects = [];
  }

  #follow(scene: Scene, area: Area): Camera {
    const cellWidth = area.width >= scene.width * 2 ? 2 : 1;
    const focus = scene.cursor ?? scene.hero;
    const last = this.#camera?.stage === scene.stage ? this.#camera : undefined;
    const { width, height, sightRadius } = scene;
    const left = scroll(last?.left, focus % width, Math.floor(area.width / cellWidth), width, sightRadius);
    const top = scroll(last?.top, Math.floor(focus / width), area.height, height, sightRadius);
    this.#camera = { area, stage: scene.stage, left, top, cellWidth };
    return this.#camera;
  }
}

/** The first cell shown along one axis. It moves only as far as it must to keep `margin` cells beyond the focus. */
function scroll(
  last: number | undefined,
  focus: number,
  shown: number,
  size: number,
  margin: number,
): number {
  if (size <= shown) return -Math.floor((shown - size) / 2);
  const kept = Math.min(margin, Math.floor((shown - 1) / 2));
  const first = Math.min(
    Math.max(last ?? focus - Math.floor(shown / 2), focus + kept + 1 - shown),
    focus - kept,
  );
  return Math.max(0, Math.min(first, size - shown));
}

function fitted({ glyph, isSpread }: Mark, cellWidth: number): string {
  const width = widthOf(glyph);
  if (width === cellWidth) return glyph;
  return width === 1 ? glyph + (isSpread || glyph === "#" ? glyph : " ") : "&".padEnd(cellWidth);
}
