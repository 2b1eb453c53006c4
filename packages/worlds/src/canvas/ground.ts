import { distance, type Point } from "../lands/geometry.js";
import { isWalkable, type Land } from "../lands/lands.js";
import type { Camera } from "./camera.js";
import {
  blob,
  type Dice,
  diceFor,
  fill,
  glow,
  line,
  newPen,
  type Pen,
  pick,
  shade,
  stroke,
  TURN,
} from "./pen.js";
import { LAVA, type Liquid, type Theme, themeOf, WATER } from "./themes.js";

/** In device pixels. */
const TILE: number = 512;
/** The side of a square of land whose details come from one seed, in metres. */
const PLOT: number = 4;
const PLAZA: number = 2.6;
const MIDDLE: Point = { x: 0, z: 0 };

/** A land's ground, painted in tiles as they come into view. */
export class Ground {
  private tiles: Map<string, HTMLCanvasElement> = new Map();

  constructor(
    readonly land: Land,
    readonly scale: number,
  ) {}

  draw(pen: Pen, { origin, width, height }: Camera): void {
    const shown: typeof this.tiles = new Map();
    for (let top = Math.floor(-origin.y / TILE) * TILE; top + origin.y < height; top += TILE) {
      for (let left = Math.floor(-origin.x / TILE) * TILE; left + origin.x < width; left += TILE) {
        const key = `${left} ${top}`;
        const tile = this.tiles.get(key) ?? this.paintTile(left, top);
        shown.set(key, tile);
        pen.drawImage(tile, left + origin.x, top + origin.y);
      }
    }
    this.tiles = shown;
  }

  private paintTile(left: number, top: number): HTMLCanvasElement {
    const { land, scale } = this;
    const theme = themeOf(land.name);
    const pen = newPen(TILE);
    pen.fillStyle = theme.soil;
    pen.fillRect(0, 0, TILE, TILE);
    pen.setTransform(scale, 0, 0, scale, -left, -top);

    // Neighbouring tiles strew the plots that they share alike, so no seam shows.
    const strew: Strew = (layer, count, reach, paint) => {
      const plotsFrom = (pixel: number): number => Math.floor((pixel / scale - reach) / PLOT);
      for (let row = plotsFrom(top); row * PLOT < (top + TILE) / scale + reach; row++) {
        for (let column = plotsFrom(left); column * PLOT < (left + TILE) / scale + reach; column++) {
          const dice = diceFor(land.seed, layer, column, row);
          for (let more = Math.floor((count * PLOT * PLOT) / 100 + dice(0, 1)); more > 0; more--) {
            const place = { x: (column + dice(0, 1)) * PLOT, z: (row + dice(0, 1)) * PLOT };
            pen.save();
            pen.translate(place.x, place.z);
            paint(place, dice);
            pen.restore();
          }
        }
      }
    };
    paintLand(pen, land, theme, strew);
    return pen.canvas;
  }
}

/** Paints `count` things to a hundred square metres, each reaching no further than `reach` from its place. */
type Strew = (layer: number, count: number, reach: number, paint: (place: Point, dice: Dice) => void) => void;

function paintLand(pen: Pen, land: Land, theme: Theme, strew: Strew): void {
  strew(0, 11, 4, (_, dice) => {
    pen.scale(1, 0.7);
    glow(pen, pick(dice, theme.patches), 0, 0, dice(1.5, 4));
  });
  paintRoad(pen, land, theme);
  for (const [index, [count, paint]] of theme.litter.entries()) {
    strew(index + 2, count, 2.5, (place, dice) => {
      if (!isOnRoad(land, place)) paint(pen, dice);
    });
  }
  paintPlaza(pen, theme);

  paintShore(pen, theme.sea, MIDDLE, land.radius + 0.3, "outside");
  for (const obstacle of land.obstacles) {
    const { type, x, z, radius } = obstacle;
    if (type === "pond" || type === "lava")
      paintShore(pen, type === "pond" ? WATER : LAVA, obstacle, radius, "inside");
    else blob(pen, "rgb(2 6 8 / 0.38)", x + radius * 0.15, z + radius * 0.25, radius * 1.25, radius * 0.8);
  }
  strew(-1, 60, 2, (place, dice) => {
    const liquid = liquidAt(land, theme, place, 1.7);
    if (!liquid) return;
    pen.scale(1, 0.55);
    glow(pen, pick(dice, liquid.mottles), 0, 0, dice(0.8, 1.9));
  });
  strew(1, 30, 1, (place, dice) => {
    const liquid = liquidAt(land, theme, place, 0.8);
    if (!liquid) return;
    const half = dice(0.12, 0.4);
    pen.globalAlpha = dice(0.25, 0.8);
    line(pen, liquid.ripple, 0.035, -half, 0, -half / 3, -0.04, half / 3, 0.02, half, -0.02);
  });
  glow(pen, (themeOf(land.gate.to).light & ~255) | 0x90, land.gate.x, land.gate.z, 4.5);
}

/** What covers a place, if it is at least `margin` from the shore. */
function liquidAt(land: Land, theme: Theme, place: Point, margin: number): Liquid | undefined {
  if (isWalkable(land, place)) return undefined;
  if (distance(MIDDLE, place) > land.radius + 0.4 + margin) return theme.sea;
  const type = land.obstacles.find((pool) => distance(pool, place) < pool.radius - margin)?.type;
  return type === "pond" ? WATER : type === "lava" ? LAVA : undefined;
}

/** The road bends a little on its way from the middle (0) to the gate (1). */
function alongRoad({ gate }: Land, part: number): Point {
  const bend = Math.sin(part * TURN) * 0.05;
  return { x: gate.x * part - gate.z * bend, z: gate.z * part + gate.x * bend };
}

function isOnRoad(land: Land, place: Point): boolean {
  const part = Math.min(1, distance(MIDDLE, place) / distance(MIDDLE, land.gate));
  return distance(alongRoad(land, part), place) < 0.9;
}

function paintRoad(pen: Pen, land: Land, { road, stone }: Theme): void {
  const dice = diceFor(land.seed);
  for (let yaw = 0; yaw < TURN; yaw += 0.1) {
    blob(
      pen,
      shade(road, 1, 0.13),
      Math.sin(yaw) * (PLAZA - 0.3),
      Math.cos(yaw) * (PLAZA - 0.3),
      dice(0.5, 1),
    );
  }
  for (let part = 0; part <= 1.02; part += 0.012) {
    const { x, z } = alongRoad(land, part);
    blob(pen, shade(road, 1, 0.14), x, z + dice(-0.25, 0.25), dice(0.6, 1));
  }
  for (let index = 0; index < 38; index++) {
    const { x, z } = alongRoad(land, 0.23 + index * 0.02);
    const [aside, width, height] = [
      index % 2 ? dice(-0.6, -0.3) : dice(0.05, 0.35),
      dice(0.22, 0.42),
      dice(0.16, 0.28),
    ];
    for (const [drop, color] of [
      [0.04, "rgb(0 0 0 / 0.3)"],
      [0, shade(stone, dice(0.85, 1.15))],
    ] as const) {
      pen.beginPath();
      pen.roundRect(x, z + aside + drop, width, height, 0.08);
      fill(pen, color);
    }
  }
}

/** Rings of flagstones, where players arrive and the dead return. */
function paintPlaza(pen: Pen, { stone, light }: Theme): void {
  const dice = diceFor(stone);
  blob(pen, shade(stone, 0.36), 0, 0, PLAZA - 0.5);
  for (const [inner, outer, stones] of [
    [0.85, 1.42, 11],
    [1.47, 2.04, 17],
    [2.1, PLAZA, 25],
  ] as const) {
    const [start, joint] = [dice(0, TURN), 0.025 / inner];
    for (let index = 0; index < stones; index++) {
      const [from, to] = [
        start + (index / stones) * TURN + joint,
        start + ((index + 1) / stones) * TURN - joint,
      ];
      if (outer === PLAZA && dice(0, 1) < 0.3) continue;
      pen.beginPath();
      pen.arc(0, 0, outer - dice(0, 0.04), from, to);
      pen.arc(0, 0, inner, to, from, true);
      fill(pen, shade(stone, dice(0.62, 0.86)));
    }
  }
  blob(pen, shade(stone, 0.8), 0, 0, 0.8);
  pen.beginPath();
  for (let point = 0; point <= 16; point++) {
    const reach = point % 2 ? 0.2 : point % 4 ? 0.42 : 0.68;
    pen.lineTo(Math.cos((point / 16) * TURN) * reach, Math.sin((point / 16) * TURN) * reach);
  }
  stroke(pen, shade(light, 1, 0.55), 0.03);
  glow(pen, 0xffe2a328, 0, 0, 5);
}

/** A wavy circle, with liquid on one side of it. */
function paintShore(
  pen: Pen,
  liquid: Liquid,
  { x, z }: Point,
  radius: number,
  wet: "inside" | "outside",
): void {
  const shore = new Path2D();
  const [steps, waves] = [Math.ceil(radius * 24), Math.ceil(radius * 1.2)];
  for (let step = 0; step < steps; step++) {
    const angle = (step / steps) * TURN;
    const reach =
      radius - 0.1 + 0.11 * Math.sin(angle * waves + x) + 0.05 * Math.sin(angle * (waves * 2 + 1));
    shore.lineTo(x + Math.cos(angle) * reach, z + Math.sin(angle) * reach);
  }
  shore.closePath();
  const band = (style: string, width: number): void => {
    Object.assign(pen, { strokeStyle: style, lineWidth: width, lineJoin: "round" });
    pen.stroke(shore);
  };
  for (let width = 3.2; width > 0.6; width -= 0.4) band(liquid.sheen, width);
  band(liquid.bank, 0.5);

  const pool = new Path2D(shore);
  if (wet === "outside") pool.rect(-radius * 2, -radius * 2, radius * 4, radius * 4);
  pen.save();
  pen.clip(pool, "evenodd");
  pen.fillStyle = liquid.deep;
  pen.fill(pool, "evenodd");
  pen.globalAlpha = 0.28;
  for (const width of [2.2, 1.4, 0.8, 0.4]) band(liquid.shallow, width);
  pen.globalAlpha = 1;
  band(liquid.ripple, 0.08);
  pen.restore();
}
