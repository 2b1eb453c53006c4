import { newPen, type Pen } from "./pen.js";

/** How far a picture reaches from the place where it stands, in metres. */
export interface Extent {
  readonly side: number;
  readonly up: number;
  readonly down: number;
}

const MOST_STAMPS: number = 500;

/** Pictures painted once at the screen's own scale, and then only copied, to whole pixels. */
export class Stamps {
  private readonly made: Map<string, HTMLCanvasElement> = new Map();

  /** `scale` is in device pixels to the metre. */
  constructor(readonly scale: number) {}

  /** Puts a picture at the pen's origin. Both pens measure in metres. */
  put(pen: Pen, key: string, extent: Extent, paint: (pen: Pen) => void): void {
    const { scale } = this;
    const [side, up] = [Math.ceil(extent.side * scale), Math.ceil(extent.up * scale)];
    let stamp = this.made.get(key);
    if (!stamp) {
      const own = newPen(side * 2, up + Math.ceil(extent.down * scale));
      own.setTransform(scale, 0, 0, scale, side, up);
      paint(own);
      stamp = own.canvas;
      if (this.made.size >= MOST_STAMPS) this.made.clear();
      this.made.set(key, stamp);
    }
    pen.drawImage(stamp, -side / scale, -up / scale, stamp.width / scale, stamp.height / scale);
  }
}
