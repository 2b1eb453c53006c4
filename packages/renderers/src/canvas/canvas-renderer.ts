import type { Cell } from "@amulets/engine";
import type { VisualEffect } from "../cues/timeline.js";
import type { Renderer, Scene } from "../scene/scene.js";
import { Camera, cellSizeFor } from "./camera.js";
import { shakeOf } from "./draw-effects.js";
import { drawFrame } from "./draw-frame.js";
import { type Art, type Patch, surveyGround } from "./ground-stamps.js";
import { Motion } from "./motion.js";
import { type Frame, type Pen, type Point, placeOf } from "./paint.js";
import { Stamps } from "./stamps.js";
import type { Tileset } from "./tileset.js";

/** How a `CanvasRenderer` draws. */
export interface CanvasOptions {
  /** Without one, the map is drawn in glyphs. */
  readonly tileset?: Tileset | undefined;
  /** A CSS font family, already loaded. By default, `monospace`. */
  readonly font?: string;
  /** Multiplies the size of a cell (by default 1). `"fit"` shows the whole map. */
  readonly zoom?: number | "fit";
  /** Nothing glides, flashes or shakes. */
  readonly reducedMotion?: boolean;
}

/** In CSS pixels. */
const LARGEST_FITTED_CELL: number = 48;
/** With more than this, a new floor starts afresh: terrain has a stamp for each shape of its edge. */
const MOST_STAMPS: number = 1200;

/** Fetched when a scene first has terrain or a field. */
let art: Art | undefined;

/**
 * Draws the map on a canvas, at whatever size CSS gives that canvas and at the screen's own resolution.
 * For scripts that click on it, the canvas's `data-grid` has the x and y of the first cell, and a cell's size.
 */
export class CanvasRenderer implements Renderer {
  private readonly pen: Pen;
  private readonly camera: Camera = new Camera();
  private readonly motion: Motion = new Motion();

  private readonly observer: ResizeObserver;
  private stamps: Stamps | undefined;
  private scene: Scene | undefined;
  private patches: readonly Patch[] = [];
  /** In CSS pixels. */
  private view: Point;
  private ratio: number = 1;
  private ratioWatch: MediaQueryList | undefined;
  private nextFrame: number | undefined;
  private nextFlicker: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private options: CanvasOptions = {},
  ) {
    this.pen = canvas.getContext("2d", { alpha: false })!;
    const { width, height } = canvas.getBoundingClientRect();
    this.view = { x: width, y: height };
    this.observer = new ResizeObserver(([entry]) => {
      this.view = { x: entry!.contentRect.width, y: entry!.contentRect.height };
      this.redraw();
    });
    this.observer.observe(canvas);
    this.watchRatio();
  }

  /** The side of a cell, in CSS pixels. */
  get cellSize(): number {
    return (this.stamps?.size ?? 0) / this.ratio;
  }

  /** Changes the options that it is given, and keeps the others. */
  configure(options: CanvasOptions): void {
    this.options = { ...this.options, ...options };
    this.redraw();
  }

  draw(scene: Scene, effects: readonly VisualEffect[] = []): void {
    const isStill = this.options.reducedMotion === true;
    this.motion.show(scene, effects, performance.now(), isStill);
    this.show(scene, isStill);
  }

  skipEffects(): void {
    this.motion.skipEffects();
  }

  /** Drags the map by some CSS pixels, until the hero next moves. */
  pan(x: number, y: number): void {
    this.camera.pan({ x: -x / this.cellSize, y: -y / this.cellSize });
    this.redraw();
  }

  cellAt(x: number, y: number): Cell | undefined {
    const { scene, stamps, ratio } = this;
    if (!scene || !stamps) return undefined;
    const origin = this.originAt(this.camera.target, stamps.size);
    const column = Math.floor((x * ratio - origin.x) / stamps.size);
    const row = Math.floor((y * ratio - origin.y) / stamps.size);
    const isOnMap = column >= 0 && row >= 0 && column < scene.width && row < scene.height;
    return isOnMap ? row * scene.width + column : undefined;
  }

  /** The middle of a cell once the view has come to rest, in CSS pixels. */
  pointOf(cell: Cell): { x: number; y: number } {
    const { scene, stamps, ratio } = this;
    if (!scene || !stamps) return { x: 0, y: 0 };
    const origin = this.originAt(this.camera.target, stamps.size);
    const { x, y } = placeOf(scene, cell);
    return {
      x: (origin.x + (x + 0.5) * stamps.size) / ratio,
      y: (origin.y + (y + 0.5) * stamps.size) / ratio,
    };
  }

  dispose(): void {
    this.observer.disconnect();
    this.ratioWatch?.removeEventListener("change", this.watchRatio);
    if (this.nextFrame !== undefined) cancelAnimationFrame(this.nextFrame);
    clearTimeout(this.nextFlicker);
    this.scene = undefined;
  }

  /** A window dragged to another screen changes its ratio, and not its size. */
  private readonly watchRatio = (): void => {
    this.ratioWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratioWatch.addEventListener("change", this.watchRatio, { once: true });
    this.redraw();
  };

  private async loadArt(): Promise<void> {
    // Glyphs stand in until it comes, or if it never does.
    const loaded = await import("./terrain/index.js").catch(() => undefined);
    art ??= loaded;
    if (loaded) this.redraw();
  }

  private redraw(): void {
    if (this.scene) this.show(this.scene, true);
  }

  private show(scene: Scene, jumps: boolean): void {
    const { canvas, view } = this;
    const { tileset, font = "monospace", zoom = 1 } = this.options;
    if (scene.stage !== this.scene?.stage && (this.stamps?.count ?? 0) > MOST_STAMPS) this.stamps = undefined;
    this.scene = scene;
    if (scene.ground && !art) void this.loadArt();
    this.ratio = devicePixelRatio;
    const [width, height] = [Math.round(view.x * this.ratio), Math.round(view.y * this.ratio)];
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const wanted =
      zoom === "fit" || scene.isWholeMap
        ? Math.min(view.x / scene.width, view.y / scene.height, LARGEST_FITTED_CELL)
        : cellSizeFor(view, scene) * zoom;
    const size = Math.max(1, Math.floor(wanted * this.ratio));
    if (this.stamps?.size !== size || this.stamps.tileset !== tileset || this.stamps.font !== font) {
      this.stamps = new Stamps(size, tileset, font);
    }
    this.patches = surveyGround(scene, this.stamps, art);
    this.camera.follow(scene, { x: width / size, y: height / size }, performance.now(), jumps);
    const first = this.pointOf(0);
    canvas.dataset.grid = `${first.x} ${first.y} ${this.cellSize}`;
    this.paint();
  }

  private originAt(middle: Point, size: number, shake: Point = { x: 0, y: 0 }): Point {
    return {
      x: Math.round(this.canvas.width / 2 - middle.x * size + shake.x * this.ratio),
      y: Math.round(this.canvas.height / 2 - middle.y * size + shake.y * this.ratio),
    };
  }

  private paint(): void {
    const { pen, scene, patches, stamps, motion, camera } = this;
    if (!scene || !stamps) return;
    const now = performance.now();
    const { width, height } = this.canvas;
    const { size, font } = stamps;
    const isStill = this.options.reducedMotion === true;
    const playing = motion.playing(now);
    const origin = this.originAt(camera.at(now), size, shakeOf(playing));
    const frame: Frame = { pen, scene, width, height, size, origin, font };

    const flickersIn = drawFrame(frame, { patches, stamps, art, motion, playing, now, isStill });
    clearTimeout(this.nextFlicker);
    if (motion.isActive(now) || camera.isMoving(now)) this.paintSoon();
    else if (flickersIn !== undefined && !isStill)
      this.nextFlicker = setTimeout(() => this.paintSoon(), flickersIn);
  }

  private paintSoon(): void {
    this.nextFrame ??= requestAnimationFrame(() => {
      this.nextFrame = undefined;
      this.paint();
    });
  }
}
