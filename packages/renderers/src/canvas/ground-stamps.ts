import type { Scene, SceneTerrain } from "../scene/scene.js";
import { terrainSprite } from "../scene/sprites.js";
import { type Band, bandAt } from "./bands.js";
import { EAST, NORTH, SOUTH, WEST } from "./brush.js";
import { PLAIN_VARIANTS, paintFloor, VARIANTS } from "./floors.js";
import { type Pen, scatter, shade, VOID } from "./paint.js";
import type { Stamps } from "./stamps.js";
import { paintWall } from "./walls.js";

const CODES: Readonly<Record<SceneTerrain, number>> = {
  unexplored: 0,
  wall: 1,
  secret_door: 2,
  floor: 3,
  cave_floor: 4,
  closed_door: 5,
  open_door: 6,
  stairs: 7,
};
const TERRAINS: readonly SceneTerrain[] = Object.keys(CODES) as SceneTerrain[];
const CORNERS = [
  { x: -1, y: -1, between: NORTH | WEST, bit: 16 },
  { x: 1, y: -1, between: NORTH | EAST, bit: 32 },
  { x: 1, y: 1, between: SOUTH | EAST, bit: 64 },
  { x: -1, y: 1, between: SOUTH | WEST, bit: 128 },
] as const;
const WALL_VARIANTS: number = 4;
const LITTER_ONE_IN: number = 8;

/** The stamps for one cell of ground. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly isVisible: boolean;
  readonly lit: HTMLCanvasElement;
  readonly remembered: HTMLCanvasElement;
  /** Darkness creeping in from the sides that face the unexplored. */
  readonly fringe: HTMLCanvasElement | undefined;
}

/** Every explored cell of a scene, with what to draw there. */
export function surveyGround(scene: Scene, stamps: Stamps): Patch[] {
  const { width, height } = scene;
  const band = bandAt(scene.band);
  // With a border, so that every cell has its neighbours.
  const stride = width + 2;
  const codes = new Uint8Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) codes[(y + 1) * stride + x + 1] = CODES[scene.terrainAt(y * width + x)];
  }
  const sidesWhere = (at: number, low: number, high: number): number => {
    const has = (step: number): boolean => codes[at + step]! >= low && codes[at + step]! <= high;
    return (
      (has(-stride) ? NORTH : 0) | (has(1) ? EAST : 0) | (has(stride) ? SOUTH : 0) | (has(-1) ? WEST : 0)
    );
  };

  const darkSides = (at: number): number => {
    const sides = sidesWhere(at, CODES.unexplored, CODES.unexplored);
    const corners = CORNERS.filter(
      ({ x, y, between }) => !(sides & between) && codes[at + y * stride + x] === CODES.unexplored,
    );
    return corners.reduce((all, { bit }) => all | bit, sides);
  };

  const patches: Patch[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const at = (y + 1) * stride + x + 1;
    const code = codes[at]!;
    if (code === CODES.unexplored) continue;
    const isWall = code <= CODES.secret_door;
    const isCave = code === CODES.cave_floor || (code !== CODES.floor && scene.style === "cave");
    const chance = scatter(cell + scene.depth * 7919);
    const variant = !stamps.tileset ? 0 : isWall ? chance % WALL_VARIANTS : floorVariant(chance, x + y, code);
    const edges = !stamps.tileset
      ? 0
      : isWall
        ? sidesWhere(at, CODES.floor, CODES.stairs)
        : sidesWhere(at, CODES.wall, CODES.secret_door) & ~SOUTH;
    const key = ((((scene.band * 8 + code) * 16 + variant) * 16 + edges) * 2 + Number(isCave)) * 2;
    const lit =
      stamps.find(key) ??
      stamps.make(key, (pen) => {
        const terrain = TERRAINS[code]!;
        if (!stamps.tileset) return paintGlyphCell(pen, stamps, terrain, band);
        pen.save();
        (isWall ? paintWall : paintFloor)(pen, { band, isCave, variant, edges, size: stamps.size });
        pen.restore();
        if (code === CODES.secret_door || code >= CODES.closed_door) paintFitting(pen, stamps, terrain, band);
      });
    const remembered = stamps.find(key + 1) ?? stamps.make(key + 1, (pen) => paintMemory(pen, lit, code));
    const fringe = stamps.tileset && fringeFor(stamps, darkSides(at));
    patches.push({ x, y, isVisible: scene.isVisible(cell), lit, remembered, fringe });
  }
  return patches;
}

/** Odd and even variants alternate like a chessboard, which chequered paving relies on. */
function floorVariant(chance: number, diagonal: number, code: number): number {
  const isLittered = code <= CODES.cave_floor && (chance >> 4) % LITTER_ONE_IN === 0;
  const [first, count] = isLittered ? [PLAIN_VARIANTS, VARIANTS - PLAIN_VARIANTS] : [0, PLAIN_VARIANTS];
  return first + (chance % (count / 2)) * 2 + (diagonal % 2);
}

function paintFitting(pen: Pen, stamps: Stamps, terrain: SceneTerrain, band: Band): void {
  if (terrain === "closed_door" || terrain === "stairs") {
    pen.fillStyle = terrain === "stairs" ? VOID : shade(band.wall, 0.22);
    pen.fillRect(0.02, 0.02, 0.96, 0.96);
  }
  pen.globalAlpha = terrain === "open_door" ? 0.75 : 1;
  stamps.paintSprite(pen, terrainSprite(terrain), terrain === "stairs" ? 0.9 : 1);
}

function paintGlyphCell(pen: Pen, stamps: Stamps, terrain: SceneTerrain, band: Band): void {
  const sprite = terrainSprite(terrain);
  const isBare = terrain === "floor" || terrain === "cave_floor";
  pen.fillStyle = terrain === "wall" ? shade(band.wall, 0.4) : shade(band.floor, 0.36);
  pen.fillRect(0, 0, 1, 1);
  const plain = isBare || terrain === "wall" ? { ...sprite, color: band.wall } : sprite;
  stamps.paintSprite(pen, isBare ? { ...plain, glyph: "·" } : plain, 1);
}

/** Memory is cold and dim. Doors and stairs keep more of their light, being what a player looks for. */
function paintMemory(pen: Pen, lit: HTMLCanvasElement, code: number): void {
  const wash = (operation: GlobalCompositeOperation, style: string): void => {
    pen.globalCompositeOperation = operation;
    pen.fillStyle = style;
    pen.fillRect(0, 0, 1, 1);
  };
  pen.drawImage(lit, 0, 0, 1, 1);
  const isLandmark = code >= CODES.closed_door;
  wash("saturation", `rgb(128 128 128 / ${isLandmark ? 0.35 : 0.75})`);
  wash("multiply", code === CODES.stairs ? "#d0dcf0" : isLandmark ? "#8494b0" : "#52688e");
}

function fringeFor(stamps: Stamps, sides: number): HTMLCanvasElement | undefined {
  if (sides === 0) return undefined;
  const paint = (pen: Pen): void => {
    const fade = (gradient: CanvasGradient): void => {
      gradient.addColorStop(0, `${VOID}d8`);
      gradient.addColorStop(1, `${VOID}00`);
      pen.fillStyle = gradient;
      pen.fillRect(0, 0, 1, 1);
    };
    if (sides & NORTH) fade(pen.createLinearGradient(0, 0, 0, 0.3));
    if (sides & EAST) fade(pen.createLinearGradient(1, 0, 0.5, 0));
    if (sides & SOUTH) fade(pen.createLinearGradient(0, 1, 0, 0.5));
    if (sides & WEST) fade(pen.createLinearGradient(0, 0, 0.5, 0));
    for (const corner of CORNERS.filter(({ bit }) => sides & bit)) {
      const [x, y] = [Math.max(0, corner.x), Math.max(0, corner.y)];
      fade(pen.createRadialGradient(x, y, 0, x, y, y === 0 ? 0.4 : 0.5));
    }
  };
  return stamps.find(-sides) ?? stamps.make(-sides, paint);
}
