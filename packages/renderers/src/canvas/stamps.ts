import type { Color } from "@amulets/content";
import { ICON_SIZE } from "../icons/icon-set.js";
import type { Sprite } from "../scene/scene.js";
import { cssColor, type Pen, shade, VOID } from "./paint.js";
import type { Picture, Tileset } from "./tileset.js";

/** Small pictures, each painted once at the size of a cell and then only copied. */
export class Stamps {
  private readonly made: Map<string | number, ImageBitmap> = new Map();
  /** By size and opacity. A new canvas costs more than most paintings, and soon calls for a long collection. */
  private readonly idlePens: Map<string, OffscreenCanvasRenderingContext2D> = new Map();

  constructor(
    readonly size: number,
    /** Undefined in the glyph view. */
    readonly tileset: Tileset | undefined,
    readonly font: string,
  ) {}

  get count(): number {
    return this.made.size;
  }

  find(key: string | number): ImageBitmap | undefined {
    return this.made.get(key);
  }

  /** The pen is scaled so that the stamp is 1 × 1. An opaque one is quicker to lay. */
  make(
    key: string | number,
    paint: (pen: Pen) => void,
    { side = this.size, isOpaque = false }: { side?: number; isOpaque?: boolean } = {},
  ): ImageBitmap {
    const sort = `${side} ${isOpaque}`;
    const pen =
      this.idlePens.get(sort) ?? new OffscreenCanvas(side, side).getContext("2d", { alpha: !isOpaque })!;
    this.idlePens.delete(sort);
    pen.save();
    pen.beginPath();
    pen.scale(pen.canvas.width, pen.canvas.height);
    paint(pen);
    pen.restore();
    const stamp = pen.canvas.transferToImageBitmap();
    this.idlePens.set(sort, pen);
    this.made.set(key, stamp);
    return stamp;
  }

  sprite(sprite: Sprite, extent: number = 0.86): ImageBitmap {
    const { glyph, tile, color, tintsTile } = sprite;
    const key = `${glyph} ${tile} ${color.red} ${color.green} ${color.blue} ${tintsTile} ${extent}`;
    return this.find(key) ?? this.make(key, (pen) => this.paintSprite(pen, sprite, extent));
  }

  hasPicture(sprite: Sprite): boolean {
    return this.tileset !== undefined && this.tileset.pictureOf(sprite).type !== "glyph";
  }

  /** A soft round light, `cells` across. */
  glow(color: Color, alpha: number, cells: number): ImageBitmap {
    const key = `glow ${color.red} ${color.green} ${color.blue} ${alpha} ${cells}`;
    const paint = (pen: Pen): void => {
      const gradient = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
      for (const part of [0, 0.25, 0.5, 0.75, 1])
        gradient.addColorStop(part, cssColor(color, alpha * (1 - part) ** 2));
      pen.fillStyle = gradient;
      pen.fillRect(0, 0, 1, 1);
    };
    return this.find(key) ?? this.make(key, paint, { side: cells * this.size });
  }

  paintSprite(pen: Pen, sprite: Sprite, extent: number): void {
    const picture: Picture = this.tileset?.pictureOf(sprite) ?? { ...sprite, type: "glyph" };
    const margin = (1 - extent) / 2;
    pen.save();
    pen.lineJoin = "round";
    pen.strokeStyle = VOID;
    if (picture.type === "image") {
      // Pixel art stays blocky when it is enlarged.
      pen.imageSmoothingEnabled = picture.image.naturalWidth > this.size;
      pen.drawImage(picture.image, 0, 0, 1, 1);
    } else if (picture.type === "icon") {
      const outline = new Path2D(picture.outline);
      pen.translate(margin, margin);
      pen.scale(extent / ICON_SIZE, extent / ICON_SIZE);
      pen.lineWidth = ICON_SIZE / 9;
      pen.stroke(outline);
      const light = pen.createLinearGradient(0, 0, 0, ICON_SIZE);
      light.addColorStop(0, shade(picture.color, 1.18));
      light.addColorStop(1, shade(picture.color, 0.88));
      pen.fillStyle = light;
      pen.fill(outline);
    } else {
      // Browsers won't set type as small as one unit, so this is in pixels.
      const { size } = this;
      pen.resetTransform();
      pen.font = `${Math.round(size * 0.8)}px ${this.font}`;
      pen.textAlign = "center";
      pen.lineWidth = size / 8;
      if (this.tileset) pen.strokeText(picture.glyph, size / 2, Math.round(size * 0.77));
      pen.fillStyle = cssColor(picture.color);
      pen.fillText(picture.glyph, size / 2, Math.round(size * 0.77));
    }
    pen.restore();
  }
}
