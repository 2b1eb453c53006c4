import { mix, NIGHT, WHITE } from "../scene/colors.js";
import { fittingAt } from "../scene/ground-of.js";
import type { Feature, Fitting } from "../scene/scene.js";
import { terrainSprite } from "../scene/sprites.js";
import type { Band } from "./bands.js";
import { NORTH } from "./brush.js";
import { cssColor, type Frame, type Pen, pixelOf, placeOf, shade, VOID } from "./paint.js";
import type { Stamps } from "./stamps.js";
import type { Design } from "./terrain/features.js";

/** How much colour goes, and what is left of the light. What a player looks for, or must avoid, keeps more. */
const MEMORIES = {
  unlit: [0.75, "#445274"],
  plain: [0.75, "#52688e"],
  terrain: [0.3, "#66748e"],
  lava: [0.1, "#887878"],
  landmark: [0.35, "#8494b0"],
  stairs: [0.35, "#d0dcf0"],
} as const;

/** `edges` are the sides that have a wall. */
export function paintFitting(pen: Pen, stamps: Stamps, fitting: Fitting, band: Band, edges: number): void {
  const sprite = terrainSprite(fitting);
  const fill = (style: string, x: number, y: number, width: number, height: number): void => {
    pen.fillStyle = style;
    pen.fillRect(x, y, width, height);
  };
  if (fitting === "doorway") {
    // Mirrored about the diagonal, for a wall that runs north and south.
    if (edges & NORTH) pen.transform(0, 1, 1, 0, 0, 0);
    fill(shade(band.floor, 1.15), 0, 0.3, 1, 0.4);
    for (const x of [-0.03, 0.81]) {
      fill(VOID, x - 0.03, 0.17, 0.28, 0.66);
      fill(shade(sprite.color, 1), x, 0.2, 0.22, 0.6);
    }
    return;
  }
  const isStairs = fitting === "stairs" || fitting === "stairs_up";
  if (fitting === "closed_door" || isStairs)
    fill(isStairs ? VOID : shade(band.wall, 0.22), 0.02, 0.02, 0.96, 0.96);
  if (fitting === "stairs_up" && !stamps.hasPicture(sprite)) {
    for (let step = 0; step < 4; step++)
      fill(shade(sprite.color, 0.85 - step * 0.15), 0.08, 0.08 + step * 0.22, 0.84, 0.18);
    const arrow = new Path2D("M.5 .2l.26 .3h-.15v.28h-.22v-.28h-.15z");
    Object.assign(pen, { strokeStyle: VOID, lineWidth: 0.12, lineJoin: "round", fillStyle: "#fff" }).stroke(
      arrow,
    );
    pen.fill(arrow);
    return;
  }
  pen.globalAlpha = fitting === "open_door" ? 0.75 : 1;
  stamps.paintSprite(pen, sprite, isStairs ? 0.9 : 1);
}

export function paintGlyphCell(pen: Pen, stamps: Stamps, fitting: Fitting, band: Band): void {
  const sprite = terrainSprite(fitting);
  const isBare = fitting === "floor" || fitting === "cave_floor";
  pen.fillStyle = fitting === "wall" ? shade(band.wall, 0.4) : shade(band.floor, 0.36);
  pen.fillRect(0, 0, 1, 1);
  const plain = isBare || fitting === "wall" ? { ...sprite, color: band.wall } : sprite;
  stamps.paintSprite(pen, isBare ? { ...plain, glyph: "·" } : plain, 1);
}

/** A cell of terrain, by its design or else as its glyph. */
export function featureStamp(
  stamps: Stamps,
  feature: Feature,
  design: Design | undefined,
  isVisible: boolean,
): ImageBitmap {
  const stampOf = (key: string, paint: (pen: Pen) => void): ImageBitmap =>
    stamps.find(key) ?? stamps.make(key, paint, { isOpaque: true });
  const key = `terrain ${design?.key ?? feature.id}`;
  const lit = stampOf(key, design?.paint ?? ((pen): void => paintOnColor(pen, stamps, feature)));
  return isVisible
    ? lit
    : stampOf(`remembered ${key}`, (pen) =>
        paintMemory(pen, lit, feature.isLocked ? "landmark" : feature.style === "lava" ? "lava" : "terrain"),
      );
}

export function drawFieldGlyphs(frame: Frame, stamps: Stamps): void {
  const { pen, scene, size } = frame;
  for (const { cell, look, thickness } of scene.ground!.fields) {
    const { x, y } = pixelOf(frame, placeOf(scene, cell));
    const fitting = fittingAt(scene, cell);
    if (fitting !== "floor" && fitting !== "cave_floor") {
      // Stairs and doors keep their glyphs.
      pen.fillStyle = cssColor(look.color, 0.3);
      pen.fillRect(x, y, size, size);
      continue;
    }
    const key = `glyph ${look.id} ${thickness}`;
    const paint = (ink: Pen): void => {
      const background = mix(NIGHT, look.background, 0.25 + thickness / 4);
      paintOnColor(ink, stamps, { ...look, background, color: mix(look.color, WHITE, thickness / 8) });
    };
    pen.drawImage(stamps.find(key) ?? stamps.make(key, paint), x, y);
  }
}

function paintOnColor(pen: Pen, stamps: Stamps, look: Omit<Feature, "style" | "isLocked">): void {
  pen.fillStyle = cssColor(look.background);
  pen.fillRect(0, 0, 1, 1);
  stamps.paintSprite(pen, look, 1);
}

/** Memory is cold and dim. */
export function paintMemory(pen: Pen, lit: ImageBitmap, of: keyof typeof MEMORIES): void {
  const wash = (operation: GlobalCompositeOperation, style: string): void => {
    pen.globalCompositeOperation = operation;
    pen.fillStyle = style;
    pen.fillRect(0, 0, 1, 1);
  };
  const [fading, light] = MEMORIES[of];
  pen.drawImage(lit, 0, 0, 1, 1);
  wash("saturation", `rgb(128 128 128 / ${fading})`);
  wash("multiply", light);
  if (of !== "unlit") return;
  // Dim as it is, it must not be taken for the unexplored.
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = "#4a5a78";
  pen.fillRect(0.46, 0.46, 0.08, 0.08);
}
