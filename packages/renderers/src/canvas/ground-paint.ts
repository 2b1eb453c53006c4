import type { SceneTerrain } from "../scene/scene.js";
import { terrainSprite } from "../scene/sprites.js";
import type { Band } from "./bands.js";
import { type Pen, shade, VOID } from "./paint.js";
import type { Stamps } from "./stamps.js";

export function paintFitting(pen: Pen, stamps: Stamps, terrain: SceneTerrain, band: Band): void {
  if (terrain === "closed_door" || terrain === "stairs") {
    pen.fillStyle = terrain === "stairs" ? VOID : shade(band.wall, 0.22);
    pen.fillRect(0.02, 0.02, 0.96, 0.96);
  }
  pen.globalAlpha = terrain === "open_door" ? 0.75 : 1;
  stamps.paintSprite(pen, terrainSprite(terrain), terrain === "stairs" ? 0.9 : 1);
}

export function paintGlyphCell(pen: Pen, stamps: Stamps, terrain: SceneTerrain, band: Band): void {
  const sprite = terrainSprite(terrain);
  const isBare = terrain === "floor" || terrain === "cave_floor";
  pen.fillStyle = terrain === "wall" ? shade(band.wall, 0.4) : shade(band.floor, 0.36);
  pen.fillRect(0, 0, 1, 1);
  const plain = isBare || terrain === "wall" ? { ...sprite, color: band.wall } : sprite;
  stamps.paintSprite(pen, isBare ? { ...plain, glyph: "·" } : plain, 1);
}

/** Memory is cold and dim. Doors and stairs keep more of their light, being what a player looks for. */
export function paintMemory(pen: Pen, lit: HTMLCanvasElement, terrain: SceneTerrain): void {
  const wash = (operation: GlobalCompositeOperation, style: string): void => {
    pen.globalCompositeOperation = operation;
    pen.fillStyle = style;
    pen.fillRect(0, 0, 1, 1);
  };
  pen.drawImage(lit, 0, 0, 1, 1);
  const isLandmark = terrainSprite(terrain).tile !== undefined;
  wash("saturation", `rgb(128 128 128 / ${isLandmark ? 0.35 : 0.75})`);
  wash("multiply", terrain === "stairs" ? "#d0dcf0" : isLandmark ? "#8494b0" : "#52688e");
}
