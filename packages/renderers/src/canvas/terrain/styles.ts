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

/** `hollow` is shared by the styles that run into each other, and up to walls. */
export const STYLES: Readonly<Record<TerrainStyle, { readonly paint: Painter; readonly hollow?: string }>> = {
  water: { paint: paintWater, hollow: "water" },
  deep: { paint: paintDeep, hollow: "water" },
  lava: { paint: paintLava, hollow: "lava" },
  chasm: { paint: paintChasm, hollow: "chasm" },
  mud: { paint: paintMud, hollow: "mud" },
  ice: { paint: paintIce },
  grass: { paint: paintGrass },
  thicket: { paint: paintThicket },
  embers: { paint: paintEmbers },
  web: { paint: paintWeb },
  rubble: { paint: paintRubble },
  plain: { paint: paintPlain },
  planks: { paint: paintPlanks },
  block: { paint: paintBlock },
  bars: { paint: paintBars },
  door: { paint: paintDoor },
};
