import { featureAt, fittingAt } from "../scene/ground-of.js";
import type { Fitting, Scene } from "../scene/scene.js";
import { bandAt } from "./bands.js";
import { CORNERS, EAST, NORTH, SOUTH, WEST } from "./brush.js";
import { PLAIN_VARIANTS, paintFloor, VARIANTS } from "./floors.js";
import { featureStamp, paintFitting, paintGlyphCell, paintMemory } from "./ground-paint.js";
import { type Pen, scatter, VOID } from "./paint.js";
import type { Stamps } from "./stamps.js";
import type * as TerrainArt from "./terrain/index.js";
import { paintWall } from "./walls.js";

const CODES: Readonly<Record<Fitting, number>> = {
  unexplored: 0,
  wall: 1,
  secret_door: 2,
  floor: 3,
  cave_floor: 4,
  closed_door: 5,
  open_door: 6,
  stairs: 7,
  stairs_up: 8,
  doorway: 9,
};
const TERRAINS: readonly Fitting[] = Object.keys(CODES) as Fitting[];
const UNEXPLORED: number = 0;
const REMEMBERED: number = 1;
const VISIBLE: number = 2;
const WALL_VARIANTS: number = 4;
const LITTER_ONE_IN: number = 8;

/** On a plain floor light fades into dusk. One that has darkness is lit evenly, or else only by the hero's lamp. */
export type Light = "dusk" | "even" | "lamp";

export type Art = typeof TerrainArt;

/** The stamps for one cell of ground. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  /** Undefined if it is out of sight, or takes no light. */
  readonly light: Light | undefined;
  /** Lit or remembered. Terrain's is a function until it first comes on the screen, since it is dear to work out. */
  stamp: ImageBitmap | (() => ImageBitmap);
  /** Shadow creeping in from the sides that face remembered ground. */
  readonly penumbra: ImageBitmap | undefined;
  /** Darkness creeping in from the sides that face the unexplored. */
  readonly fringe: ImageBitmap | undefined;
}

/** Every explored cell of a scene, with what to draw there. Without `art`, terrain is drawn as glyphs. */
export function surveyGround(scene: Scene, stamps: Stamps, art: Art | undefined): Patch[] {
  const { width, height, darkness } = scene;
  const band = bandAt(scene.band);
  // With a border, so that every cell has its neighbours.
  const stride = width + 2;
  const codes = new Uint8Array(stride * (height + 2));
  const lights = new Uint8Array(codes.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let at = (y + 1) * stride + 1; at <= (y + 1) * stride + width; at++, cell++) {
      codes[at] = CODES[fittingAt(scene, cell)];
      if (codes[at] !== CODES.unexplored) lights[at] = scene.isVisible(cell) ? VISIBLE : REMEMBERED;
    }
  }
  const sidesWhere = (grid: Uint8Array, at: number, low: number, high: number): number =>
    (isWithin(grid[at - stride]!, low, high) ? NORTH : 0) |
    (isWithin(grid[at + 1]!, low, high) ? EAST : 0) |
    (isWithin(grid[at + stride]!, low, high) ? SOUTH : 0) |
    (isWithin(grid[at - 1]!, low, high) ? WEST : 0);
  const edgeToward = (light: number, at: number): ImageBitmap | undefined => {
    let sides = sidesWhere(lights, at, light, light);
    for (const { x, y, between, bit } of CORNERS) {
      if (!(sides & between) && lights[at + y * stride + x] === light) sides |= bit;
    }
    return sides === 0 || !stamps.tileset ? undefined : shadowFor(stamps, sides, light);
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
    const variant = !stamps.tileset
      ? 0
      : isWall
        ? chance % WALL_VARIANTS
        : floorVariant(chance, x + y, code, scene.ground !== undefined);
    const edges = !stamps.tileset
      ? 0
      : isWall
        ? sidesWhere(codes, at, CODES.floor, CODES.doorway)
        : sidesWhere(codes, at, CODES.wall, CODES.secret_door) & ~SOUTH;
    const isVisible = lights[at] === VISIBLE;
    const isDark = darkness?.isDark(cell) === true;
    const light = !isVisible ? undefined : isDark ? "lamp" : darkness ? "even" : "dusk";
    const penumbra = isVisible ? edgeToward(REMEMBERED, at) : undefined;
    const fringe = edgeToward(UNEXPLORED, at);
    const feature = scene.ground && featureAt(scene, cell, TERRAINS[code]!);
    if (feature) {
      const stamp = (): ImageBitmap =>
        featureStamp(
          stamps,
          feature,
          stamps.tileset && art?.designOf(scene, stamps, cell, feature, edges),
          isVisible,
        );
      const takesLight = feature.style !== "lava";
      patches.push({ x, y, light: takesLight ? light : undefined, stamp, penumbra, fringe });
      continue;
    }
    const key = ((((scene.band * 16 + code) * 16 + variant) * 16 + edges) * 2 + Number(isCave)) * 3;
    const lit =
      stamps.find(key) ??
      stamps.make(
        key,
        (pen) => {
          const terrain = TERRAINS[code]!;
          if (!stamps.tileset) return paintGlyphCell(pen, stamps, terrain, band);
          pen.save();
          (isWall ? paintWall : paintFloor)(pen, { band, isCave, variant, edges, size: stamps.size });
          pen.restore();
          if (code === CODES.secret_door || code >= CODES.closed_door)
            paintFitting(pen, stamps, terrain, band, edges);
        },
        { isOpaque: true },
      );
    const isUnlit = isDark && (code === CODES.floor || code === CODES.cave_floor);
    const memoryKey = key + (isUnlit ? 2 : 1);
    const memory =
      code >= CODES.stairs && code <= CODES.stairs_up
        ? "stairs"
        : code >= CODES.closed_door
          ? "landmark"
          : isUnlit
            ? "unlit"
            : "plain";
    const stamp = isVisible
      ? lit
      : (stamps.find(memoryKey) ??
        stamps.make(memoryKey, (pen) => paintMemory(pen, lit, memory), { isOpaque: true }));
    patches.push({ x, y, light, stamp, penumbra, fringe });
  }
  return patches;
}

function isWithin(value: number, low: number, high: number): boolean {
  return value >= low && value <= high;
}

/** Odd and even variants alternate like a chessboard, which chequered paving relies on. */
function floorVariant(chance: number, diagonal: number, code: number, hasTerrain: boolean): number {
  const isLittered = code <= CODES.cave_floor && (chance >> 4) % LITTER_ONE_IN === 0;
  // A painted tuft or puddle would be taken for real grass or water.
  const litters = hasTerrain ? 2 : VARIANTS - PLAIN_VARIANTS;
  const [first, count] = isLittered ? [PLAIN_VARIANTS, litters] : [0, PLAIN_VARIANTS];
  return first + (chance % (count / 2)) * 2 + (diagonal % 2);
}

function shadowFor(stamps: Stamps, sides: number, toward: number): ImageBitmap {
  const key = -sides * 2 - toward;
  const [color, alpha] = toward === UNEXPLORED ? [VOID, "d8"] : ["#111a2a", "98"];
  const paint = (pen: Pen): void => {
    const fade = (gradient: CanvasGradient): void => {
      gradient.addColorStop(0, color + alpha);
      gradient.addColorStop(1, `${color}00`);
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
  return stamps.find(key) ?? stamps.make(key, paint);
}
