import type { Cell } from "@amulets/engine";
import type { Feature, Scene, SceneGround } from "../../scene/scene.js";
import { bandAt } from "../bands.js";
import { Brush, CORNERS, EAST, NORTH, SOUTH, WEST } from "../brush.js";
import { paintFloor } from "../floors.js";
import { type Pen, scatter } from "../paint.js";
import type { Stamps } from "../stamps.js";
import { paintWall } from "../walls.js";
import { type Plot, STYLES } from "./styles.js";
import { paintPadlock } from "./works.js";

const SIDES: number = NORTH | EAST | SOUTH | WEST;
const VARIANTS: number = 6;

/** What a cell of terrain looks like: cells with the same `key` look the same. */
export interface Design {
  readonly key: string;
  paint(pen: Pen): void;
}

/** `walls` are the edges as a floor or a wall in its place would have them. */
export function designOf(scene: Scene, stamps: Stamps, cell: Cell, feature: Feature, walls: number): Design {
  const { width, ground } = scene;
  const plot = plotOf(scene, ground!, cell, feature);
  // Each stamp is dear to paint, so what wouldn't show is left out of the key.
  const edges =
    STYLES[feature.style].hollow === undefined ? walls : feature.style === "chasm" ? walls & NORTH : 0;
  // Its parity is that of the chequers beneath. An edge has few variants, since edges are many already.
  const pairs = plot.open === 0 ? scatter(cell) % (VARIANTS / 2) : 0;
  const variant = pairs * 2 + (((cell % width) + Math.floor(cell / width)) % 2);
  const terrain = scene.terrainAt(cell);
  const isCave = terrain === "cave_floor" || (terrain !== "floor" && scene.style === "cave");
  const isWall = terrain === "wall";
  const { open, shore, banks, beside } = plot;
  return {
    key: [scene.band, feature.id, open, shore, banks, beside?.id, variant, edges, isCave, isWall].join(),
    paint(pen): void {
      const slab = {
        band: bandAt(scene.band),
        isCave,
        variant,
        edges: isWall ? 0 : edges,
        size: stamps.size,
      };
      const coat = (look: Feature, place: Plot): void => {
        pen.save();
        // Seeded by its place in the shape too, or a bank would repeat itself.
        STYLES[look.style].paint(new Brush(pen, slab, open), look, place);
        pen.restore();
      };
      pen.save();
      if (isWall && feature.style === "plain" && !stamps.hasPicture(feature))
        paintWall(pen, { ...slab, edges });
      else if (shore !== 0 || STYLES[feature.style].hollow === undefined) paintFloor(pen, slab);
      pen.restore();
      if (feature.style === "planks" && beside) coat(beside, { ...plot, open: shore, beside: undefined });
      const hasPicture = stamps.hasPicture(feature);
      if (!hasPicture || feature.style !== "plain")
        coat(feature, feature.style === "block" ? { ...plot, open: edges } : plot);
      if (hasPicture || feature.style === "plain") stamps.paintSprite(pen, feature, 0.84);
      else if (feature.isLocked) paintPadlock(new Brush(pen, slab));
    },
  };
}

function plotOf(scene: Scene, ground: SceneGround, cell: Cell, { style, id }: Feature): Plot {
  const { width } = scene;
  const sides = [
    [NORTH, -width],
    [EAST, 1],
    [SOUTH, width],
    [WEST, -1],
  ] as const;
  const hollowOf = (feature: Feature | undefined): string | undefined =>
    feature && STYLES[feature.style].hollow;
  const own = STYLES[style].hollow;
  let banks = 0;
  let beside: Feature | undefined;
  for (const [side, step] of sides) {
    const other = ground.featureAt(cell + step);
    if (hollowOf(other) === undefined || other!.style === style) continue;
    banks |= side;
    if (own === undefined || own === hollowOf(other)) beside ??= other;
  }
  const hollow = own ?? (style === "planks" ? hollowOf(beside) : undefined);
  const endsWhere = (runsInto: (other: Feature) => boolean): number => {
    const ends = (at: Cell): boolean => {
      const other = ground.featureAt(at);
      if (other && runsInto(other)) return false;
      const terrain = scene.terrainAt(at);
      return (
        terrain !== "unexplored" &&
        (hollow === undefined || (terrain !== "wall" && terrain !== "secret_door"))
      );
    };
    let open = 0;
    for (const [side, step] of sides) if (ends(cell + step)) open |= side;
    for (const { x, y, between, bit } of CORNERS)
      if (!(open & between) && ends(cell + y * width + x)) open |= bit;
    return open;
  };
  const isBridge = (other: Feature): boolean => hollow !== undefined && other.style === "planks";
  const open = endsWhere((other) =>
    style === "plain" ? other.id === id : other.style === style || isBridge(other),
  );
  const shore =
    hollow === undefined ? open : endsWhere((other) => hollowOf(other) === hollow || isBridge(other));
  const isMixed = style === "planks" || style === "deep";
  if (STYLES[style].isFaint) return { open: open & SIDES, shore: 0, banks: 0, beside: undefined };
  // Only deep water has two edges.
  return {
    open: style === "deep" ? open : shore,
    shore,
    banks: isMixed ? banks : 0,
    beside: isMixed ? beside : undefined,
  };
}
