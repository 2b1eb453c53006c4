import type { Color } from "@amulets/content";
import { rgb } from "../scene/colors.js";

/** What a stretch of the dungeon is built of, as it looks in full light. */
export interface Band {
  readonly paving: "flagstones" | "planks" | "chequers";
  readonly floor: Color;
  readonly caveFloor: Color;
  readonly wall: Color;
  /** What grows or gathers there. */
  readonly growth: Color;
  readonly light: Color;
}

const BANDS: readonly Band[] = [
  {
    paving: "flagstones",
    floor: rgb(0x5c4c3b),
    caveFloor: rgb(0x52432f),
    wall: rgb(0xb0906a),
    growth: rgb(0x74803f),
    light: rgb(0xffb85a),
  },
  {
    paving: "planks",
    floor: rgb(0x4d4232),
    caveFloor: rgb(0x4f5440),
    wall: rgb(0x739485),
    growth: rgb(0x3f9470),
    light: rgb(0xf0dc8c),
  },
  {
    paving: "chequers",
    floor: rgb(0x38586a),
    caveFloor: rgb(0x37505c),
    wall: rgb(0x8a88bd),
    growth: rgb(0xc4688a),
    light: rgb(0x7df0e0),
  },
];

/** A game with more bands meets them again in turn. */
export function bandAt(index: number): Band {
  return BANDS[Math.max(0, index) % BANDS.length]!;
}
