import type { Feature, TerrainStyle } from "../../scene/scene.js";
import type { Brush } from "../brush.js";
import { paintEmbers, paintGrass, paintPlain, paintRubble, paintThicket, paintWeb } from "./growths.js";
import { paintChasm, paintDeep, paintIce, paintLava, paintMud, paintWater } from "./liquids.js";
import { paintBars, paintBlock, paintDoor, paintPlanks } from "./works.js";

/** How a cell of terrain lies among its neighbours. The numbers are sets of sides and corners. */
export interface Plot {
  /** Where its own style ends. */
  readonly open: number;
  /** Where its hollow ends: shallows, depths and what bridges them share one bank. */
  readonly shore: number;
  /** The sides that have a hollow. */
  readonly banks: number;
  /** The hollow of another style that it touches. */
  readonly beside: Feature | undefined;
}

/** Paints one cell, over the floor that is there. */
export type Painter = (brush: Brush, feature: Feature, plot: Plot) => void;

interface Style {
  readonly paint: Painter;
  /** Shared by the styles that run into each other, and up to walls. */
  readonly hollow?: string;
  /** Its edge is too soft for an inner corner to show. */
  readonly isFaint?: boolean;
}

export const STYLES: Readonly<Record<TerrainStyle, Style>> = {
  water: { paint: paintWater, hollow: "water" },
  deep: { paint: paintDeep, hollow: "water" },
  lava: { paint: paintLava, hollow: "lava" },
  chasm: { paint: paintChasm, hollow: "chasm" },
  mud: { paint: paintMud, hollow: "mud" },
  ice: { paint: paintIce },
  grass: { paint: paintGrass, isFaint: true },
  thicket: { paint: paintThicket, isFaint: true },
  embers: { paint: paintEmbers, isFaint: true },
  web: { paint: paintWeb, isFaint: true },
  rubble: { paint: paintRubble, isFaint: true },
  plain: { paint: paintPlain },
  planks: { paint: paintPlanks },
  block: { paint: paintBlock },
  bars: { paint: paintBars },
  door: { paint: paintDoor },
};
