import type { Band } from "./bands.js";
import { type Pen, scatter, shade } from "./paint.js";

export const NORTH: number = 1;
export const EAST: number = 2;
export const SOUTH: number = 4;
export const WEST: number = 8;
/** Clockwise from the north-west. */
export const CORNERS = [
  { x: -1, y: -1, between: NORTH | WEST, bit: 16 },
  { x: 1, y: -1, between: NORTH | EAST, bit: 32 },
  { x: 1, y: 1, between: SOUTH | EAST, bit: 64 },
  { x: -1, y: 1, between: SOUTH | WEST, bit: 128 },
] as const;

export interface Slab {
  readonly band: Band;
  readonly isCave: boolean;
  readonly variant: number;
  /** For a floor, the sides that have a wall. For a wall, the sides that have none. */
  readonly edges: number;
  /** The cell's side in device pixels. */
  readonly size: number;
}

/** Paints one cell of wall or floor, the same way each time. Its pen is scaled so that the cell is 1 × 1. */
export class Brush {
  private drawn: number;
  readonly hair: number;

  constructor(
    readonly pen: Pen,
    readonly slab: Slab,
    salt: number = 0,
  ) {
    this.drawn = (slab.variant + salt * 16) * 1000;
    this.hair = Math.max(1, Math.round(slab.size / 36)) / slab.size;
  }

  between(low: number, high: number): number {
    return low + (scatter(++this.drawn) / 0x10000) * (high - low);
  }

  /** On whole pixels. */
  box(style: string | CanvasGradient, x: number, y: number, width: number, height: number): void {
    const snap = (length: number): number => Math.round(length * this.slab.size) / this.slab.size;
    this.pen.fillStyle = style;
    this.pen.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
  }

  /** A dressed stone: a joint below and to its right, and light on its upper edge. */
  block(color: Band["wall"], tone: number, x: number, y: number, width: number, height: number): void {
    const { hair } = this;
    this.box(shade(color, tone), x, y, width - hair, height - hair);
    this.box(shade(color, tone * 1.14), x, y, width - hair, hair);
  }

  blob(style: string, x: number, y: number, width: number, height: number): void {
    this.pen.fillStyle = style;
    this.pen.beginPath();
    this.pen.ellipse(x, y, width, height, 0, 0, Math.PI * 2);
    this.pen.fill();
  }

  line(style: string, width: number, ...points: readonly (readonly [number, number])[]): void {
    Object.assign(this.pen, { strokeStyle: style, lineWidth: width, lineCap: "round" });
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.pen.stroke();
  }

  grain(color: Band["wall"], specks: number): void {
    for (let speck = 0; speck < specks; speck++) {
      const style = shade(color, this.between(0.55, 1.4), 0.4);
      this.box(
        style,
        this.between(0, 0.95),
        this.between(0, 0.95),
        this.hair * this.between(1, 3),
        this.hair,
      );
    }
  }

  /** Darkness that thins out from the first point to the second. */
  shadow(alpha: number, x: number, y: number, toX: number, toY: number): void {
    const gradient = this.pen.createLinearGradient(x, y, toX, toY);
    gradient.addColorStop(0, `rgb(3 5 9 / ${alpha})`);
    gradient.addColorStop(1, "rgb(3 5 9 / 0)");
    this.box(gradient, 0, 0, 1, 1);
  }
}
