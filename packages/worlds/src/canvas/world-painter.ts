import {
  heightOf,
  isAlive,
  isMonster,
  isNpc,
  othersIn,
  PLAYER_HEIGHT,
  type Someone,
} from "../client/figures.js";
import type { Scene } from "../client/scene.js";
import { distance, type Point } from "../lands/geometry.js";
import type { Land, Obstacle } from "../lands/lands.js";
import { type Camera, cameraOn, isInView, placeOf } from "./camera.js";
import { drawFigure, drawFooting } from "./draw-figure.js";
import { drawMotes, Effects } from "./effects.js";
import { Fades } from "./fades.js";
import { type Frame, faded, type Icons, paintAt } from "./frame.js";
import { Ground } from "./ground.js";
import { drawNameplates } from "./nameplates.js";
import { diceFor, type Pen } from "./pen.js";
import { paintGate, paintRocks, paintTree, paintWhirl } from "./scenery.js";
import { type Extent, Stamps } from "./stamps.js";
import { themeOf } from "./themes.js";

const CROWD: number = 40;
const OWN_RING: string = "#ffe2a3";

/** Something upright. Those further south are drawn later, and so stand in front. */
interface Upright {
  readonly z: number;
  readonly draw: () => void;
}

/** Draws a world from above on a canvas, one canvas pixel to each pixel of the screen. */
export class WorldPainter {
  readonly effects: Effects = new Effects();
  private readonly fades: Fades = new Fades();
  private readonly pen: Pen;
  private readonly observer: ResizeObserver;
  private readonly stillness: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");
  private camera: Camera | undefined;
  private ground: Ground | undefined;
  private stamps: Stamps | undefined;

  /** `redraw` is called when a change of size has wiped the canvas. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly icons: Icons,
    redraw: () => void,
  ) {
    this.pen = canvas.getContext("2d", { alpha: false })!;
    this.observer = new ResizeObserver(redraw);
    this.observer.observe(canvas);
  }

  dispose(): void {
    this.observer.disconnect();
  }

  /** The place under a pointer, as of the last picture. */
  placeAt({ clientX, clientY }: { clientX: number; clientY: number }): Point | undefined {
    const { camera } = this;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    if (!camera) return undefined;
    return placeOf(camera, {
      x: ((clientX - left) / width) * camera.width,
      y: ((clientY - top) / height) * camera.height,
    });
  }

  /** A still picture, with no nameplates. */
  drawStill(land: Land, focus: Point, figures: readonly Someone[]): void {
    const frame = this.begin(land, focus, 0);
    this.drawPeopled(frame, land, figures, () => undefined);
  }

  /** Those whose ids are `marked` get a ring. */
  drawScene(scene: Scene, marked: readonly (number | undefined)[], now: number): void {
    const { land, self } = scene;
    const frame = this.begin(land, { x: self.x, z: self.z - 0.5 }, now, scene.players.length > CROWD);
    const others = this.fades
      .follow(land.name, othersIn(scene), now)
      .filter((someone) => isInView(frame.camera, someone, 3));
    this.drawPeopled(frame, land, [...others, self], (someone) => {
      if (someone === self) return OWN_RING;
      if (!marked.includes(someone.id)) return undefined;
      return isNpc(someone) ? "#6fe3cb" : "#ff6f61";
    });
    // Drawn again in front, so that nobody is lost in a crowd.
    if (scene.players.some((other) => other.z >= self.z && distance(self, other) < PLAYER_HEIGHT)) {
      drawFooting(frame, self, OWN_RING);
      drawFigure(frame, self, this.effects.bearingOf(self, now));
    }
    drawNameplates(frame, scene, others);
    this.effects.draw(frame);
  }

  private drawPeopled(
    frame: Frame,
    land: Land,
    everyone: readonly Someone[],
    ringOf: (someone: Someone) => string | undefined,
  ): void {
    this.effects.follow(everyone, frame.now);
    for (const someone of everyone)
      faded(frame, someone.id, () => drawFooting(frame, someone, ringOf(someone)));
    const figures = everyone.map((someone) => ({
      z: someone.z - setBack(someone),
      draw: (): void =>
        faded(frame, someone.id, () =>
          drawFigure(frame, someone, this.effects.bearingOf(someone, frame.now)),
        ),
    }));
    const uprights: Upright[] = [...sceneryOf(frame, land, everyone), ...figures];
    for (const { draw } of uprights.sort((one, other) => one.z - other.z)) draw();
    drawMotes(frame, themeOf(land.name));
  }

  private begin(land: Land, focus: Point, now: number, isCrowded: boolean = false): Frame {
    const { canvas, pen, icons } = this;
    const pixelRatio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * pixelRatio), Math.round(box.height * pixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const camera = cameraOn(focus, width, height, pixelRatio);
    const { scale } = camera;
    this.camera = camera;
    if (this.ground?.land !== land || this.ground.scale !== scale) this.ground = new Ground(land, scale);
    if (this.stamps?.scale !== scale) this.stamps = new Stamps(scale);
    this.ground.draw(pen, camera);
    const seconds = this.stillness.matches ? 0 : now / 1000;
    return {
      pen,
      camera,
      pixelRatio,
      stamps: this.stamps,
      icons,
      fades: this.fades,
      isCrowded,
      now,
      seconds,
    };
  }
}

/** A monster that has fallen, or is large enough to hide whoever fights it, is drawn as if it were further off. */
function setBack(someone: Someone): number {
  return isMonster(someone) && (!isAlive(someone) || heightOf(someone) >= 2) ? heightOf(someone) : 0;
}

function extentOf(radius: number): Extent {
  return { side: radius * 1.7, up: radius * 2.6, down: radius * 1.8 };
}

function sceneryOf(frame: Frame, land: Land, figures: readonly Someone[]): Upright[] {
  const { gate, name } = land;
  const drawGate = (pen: Pen): void => {
    frame.stamps.put(pen, `gate ${name}`, extentOf(gate.radius), (own) => {
      own.scale(gate.radius, gate.radius);
      paintGate(own, themeOf(name).stone, themeOf(gate.to).light, diceFor(land.seed));
    });
    pen.scale(gate.radius, gate.radius);
    paintWhirl(pen, frame.seconds);
  };
  const standing = land.obstacles.filter(
    (obstacle) =>
      (obstacle.type === "tree" || obstacle.type === "rock") && isInView(frame.camera, obstacle, 4),
  );
  return [
    { z: gate.z - 0.3, draw: (): void => paintAt(frame, gate, drawGate) },
    ...standing.map((obstacle) => ({
      z: obstacle.z,
      draw: (): void => drawObstacle(frame, obstacle, figures),
    })),
  ];
}

function drawObstacle(frame: Frame, obstacle: Obstacle, figures: readonly Someone[]): void {
  const { type, x, z, radius } = obstacle;
  const size = type === "tree" ? radius * 1.25 : radius;
  const crown = { x, z: z - size };
  const hidesSomeone = figures.some((someone) => someone.z < z && distance(someone, crown) < size * 1.2);
  paintAt(frame, obstacle, (pen) => {
    pen.globalAlpha = hidesSomeone ? 0.55 : 1;
    frame.stamps.put(pen, `${type} ${x} ${z}`, extentOf(size), (own) => {
      own.scale(size, size);
      (type === "tree" ? paintTree : paintRocks)(own, diceFor(x, z));
    });
  });
}
