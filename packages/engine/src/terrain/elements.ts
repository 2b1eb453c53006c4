import type { FieldKind } from "@amulets/content";
import type { Occasion } from "../behavior/occasion.js";
import { creatureAt } from "../creatures/creature.js";
import type { Cell } from "../grid/index.js";
import type { Floor, GameState } from "../state.js";
import { alter, noticeGround } from "./changes.js";
import { affect } from "./contact.js";
import type { Ground } from "./cover.js";
import type { Layer } from "./layer.js";
import { AIR } from "./passage.js";

/** A step of an effect's fuel pays for looking at this many cells. */
const CELLS_PER_STEP: number = 4;

export function chargeFor(state: GameState, cells: number): void {
  // The last step is left for an effect to spend, which is what tells that the fuel ran out.
  state.fuel = Math.max(Math.min(1, state.fuel), state.fuel - Math.floor(cells / CELLS_PER_STEP));
}

/** A bolt or a burst of an element has covered these cells. It also licks the doors and walls beside them. */
export function touchGround({ state }: Occasion, cells: readonly Cell[], element: string | undefined): void {
  const { ground } = state.floor;
  if (ground === undefined || element === undefined) return;
  const isSolidFeature = (cell: Cell): boolean =>
    ground.features[cell]! > 0 && (ground.passage[cell]! & AIR) === 0;
  const beside = cells.flatMap((cell) => sidesOf(state.floor, cell).filter(isSolidFeature));
  touch(state, ground, [...new Set([...cells, ...beside])], element);
  noticeGround(state);
}

/** The other cells that an element reaches from these, through terrain that conducts it. */
export function conducted(state: GameState, cells: readonly Cell[], element: string | undefined): Cell[] {
  const { ground } = state.floor;
  if (ground === undefined || element === undefined) return [];
  const conducts = (cell: Cell): boolean => ground.kindAt(cell)?.conducts?.includes(element) === true;
  const covered = new Set(cells);
  const reached = joinedTo(state.floor, cells.filter(conducts), conducts);
  chargeFor(state, reached.length);
  return reached.filter((cell) => !covered.has(cell));
}

/** Turns the terrain and the fields of some cells, and starts the fields that they feed. */
export function touch(state: GameState, ground: Ground, cells: readonly Cell[], element: string): void {
  const { fields } = state.program.behavior;
  const fuels = cells.map((cell) => ground.kindAt(cell)?.feeds);
  alter(state, cells, (kind) => kind?.turnedBy?.find((each) => each.element === element)?.into, "element");
  for (const field of fields.values()) {
    if (field.element !== element) continue;
    const fed = cells.filter((cell, index) => {
      const fuel = fuels[index]?.find(({ id }) => id === field.id);
      return fuel !== undefined && pour(ground, field, cell, fuel.amount);
    });
    if (fed.length > 0) state.emit({ type: "field_began", field, cells: fed, by: "element" });
  }
  for (const field of fields.values()) {
    const layer = ground.layerIfAny(field);
    const turning = field.turnedBy?.find((each) => each.element === element);
    if (layer !== undefined && turning !== undefined)
      turnField(state, ground, layer, cells, fields.get(turning.into));
  }
}

function turnField(
  state: GameState,
  ground: Ground,
  layer: Layer,
  touched: readonly Cell[],
  into: FieldKind | undefined,
): void {
  const { kind } = layer;
  const isThere = (cell: Cell): boolean => layer.strengths[cell]! > 0;
  const reached = touched.filter(isThere);
  if (reached.length === 0) return;
  const cells = kind.explodes === undefined ? reached : joinedTo(state.floor, reached, isThere);
  if (kind.explodes !== undefined) state.emit({ type: "field_exploded", field: kind, cells });
  for (const cell of cells) layer.set(cell, 0);
  ground.isUnseen = true;
  const begun = into ? cells.filter((cell) => pour(ground, into, cell, into.strength)) : [];
  if (into && begun.length > 0) state.emit({ type: "field_began", field: into, cells: begun, by: "element" });
  if (kind.explodes === undefined) return;
  chargeFor(state, cells.length);
  const blast = { effect: kind.explodes, chance: 100 };
  for (const victim of cells.flatMap((cell) => creatureAt(state, cell) ?? []))
    affect(state, victim, blast, kind);
}

/**
 * Puts a field on a cell, unless something keeps it off. One that spreads evenly adds to what is there; any other
 * is raised to that strength. Returns whether the cell had none of it before, and has now.
 */
export function pour(ground: Ground, field: FieldKind, cell: Cell, strength: number): boolean {
  const layer = ground.layerOf(field);
  if (strength === 0 || layer.open[cell] !== 1) return false;
  ground.isUnseen = true;
  const others = ground.layers.filter((other) => other !== layer && other.strengths[cell]! > 0);
  // Of two that put each other out, the newcomer has the cell.
  for (const other of others) if (field.smothers?.includes(other.kind.id)) other.set(cell, 0);
  if (others.some(({ kind, strengths }) => strengths[cell]! > 0 && kind.smothers?.includes(field.id)))
    return false;
  const before = layer.strengths[cell]!;
  layer.set(cell, field.spreads === "evenly" ? before + strength : Math.max(before, strength));
  return before === 0;
}

/** Some cells, and all that are joined to them side by side through cells that belong. The nearest come first. */
export function joinedTo(
  floor: Floor,
  origins: readonly Cell[],
  belongs: (cell: Cell) => boolean,
  most: number = Infinity,
): Cell[] {
  const reached = new Set(origins);
  // A set's iterator also visits what is added on the way.
  for (const cell of reached)
    for (const side of sidesOf(floor, cell)) if (reached.size < most && belongs(side)) reached.add(side);
  return [...reached];
}

export function sidesOf({ maps: { grid } }: Floor, cell: Cell): Cell[] {
  return [0, 2, 4, 6].map((direction) => grid.neighbor(cell, direction)).filter((side) => side >= 0);
}
