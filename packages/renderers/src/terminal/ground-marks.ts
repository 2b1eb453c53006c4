import type { Color } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import { mix, NIGHT, rgb } from "../scene/colors.js";
import { featureAt, fittingAt } from "../scene/ground-of.js";
import type { Badge, Scene } from "../scene/scene.js";
import { terrainSprite } from "../scene/sprites.js";
import type { Style } from "./style.js";

/** What one cell of the map shows. */
export interface Mark extends Style {
  readonly glyph: string;
  /** For the second column, where a cell has two. */
  readonly badge?: Badge | undefined;
  /** Its glyph fills both columns. */
  readonly isSpread?: boolean | undefined;
  /** It is only ground, whose glyph a field, a route or an aim may take. */
  readonly isBare?: boolean | undefined;
}

export const MEMORY: Color = rgb(0x4c5670);
/** The stone of each band. */
export const STONES: readonly Color[] = [0xd2b484, 0x7cc0b0, 0xb49ae0, 0xdc9480].map(rgb);
const LAMP: Color = rgb(0xffb050);

/** The ground, lit by the hero if it is in sight, and cold if it is only remembered. */
export function groundMark(scene: Scene, cell: Cell): Mark {
  const fitting = fittingAt(scene, cell);
  if (fitting === "unexplored") return { glyph: " " };
  const distance = scene.distances?.get(cell);
  if (distance !== undefined)
    return { glyph: `${distance % 10}`, color: STONES[Math.floor(distance / 10) % STONES.length] };

  const isWall = fitting === "wall";
  const isBare = fitting === "floor" || fitting === "cave_floor";
  const isVisible = scene.isVisible(cell);
  const feature = featureAt(scene, cell, fitting);
  if (feature) {
    const { glyph, color, background, style } = feature;
    const mark = { glyph, isBare, isSpread: style !== "plain" && style !== "door" };
    return isVisible
      ? {
          ...mark,
          color,
          background,
          bold: !isBare || style === "deep",
          fallback: style === "lava" ? "inverse" : undefined,
        }
      : {
          ...mark,
          color: mix(mix(color, MEMORY, 0.5), NIGHT, 0.2),
          background: mix(background, NIGHT, 0.65),
          fallback: "dim",
        };
  }

  const { glyph, color } = terrainSprite(fitting);
  const isStone = isWall || isBare;
  const isDark = scene.darkness?.isDark(cell) === true;
  if (!isVisible) {
    const isUnlit = isDark && isBare;
    return {
      glyph: isUnlit ? "·" : glyph,
      color: isUnlit ? mix(NIGHT, MEMORY, 0.7) : isStone ? MEMORY : mix(color, MEMORY, 0.3),
      background: isWall ? mix(NIGHT, MEMORY, 0.25) : undefined,
      fallback: "dim",
      isBare,
    };
  }

  const { width, hero } = scene;
  const away = Math.hypot(
    (cell % width) - (hero % width),
    Math.floor(cell / width) - Math.floor(hero / width),
  );
  // Where some rooms are dark, the others have light of their own.
  const light = scene.darkness ? 0.9 : 1 - 0.55 * Math.min(1, away / scene.sightRadius);
  const stone = isDark ? LAMP : STONES[scene.band % STONES.length]!;
  return {
    glyph,
    color: isStone ? mix(NIGHT, stone, light * (isWall ? 1 : 0.8)) : color,
    background: mix(NIGHT, stone, light * (isWall ? 0.42 : isDark ? 0.2 : 0.13)),
    bold: !isStone,
    isBare,
  };
}
