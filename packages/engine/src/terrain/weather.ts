import type { Cell } from "../grid/index.js";
import type { GameState } from "../state.js";
import type { Ground } from "./cover.js";
import { pour, touch } from "./elements.js";
import type { Layer } from "./layer.js";

/** One turn of the fields: they spread and fade, are given off, put each other out, and turn what they touched. */
export function tendFields(state: GameState, ground: Ground): void {
  const { layers } = ground;
  if (layers.every(({ isEmpty }) => isEmpty)) {
    giveOff(ground);
    return;
  }
  ground.isUnseen = true;
  const touches = layers.map((layer) => touchedBy(layer, ground, state.floor.maps.grid.width));
  for (const layer of layers) layer.evolve(state.turn % layer.kind.fadesEvery === 0 ? layer.kind.fades : 0);
  for (const layer of layers) smother(layer, layers);
  giveOff(ground);
  for (const [index, cells] of touches.entries())
    if (cells.length > 0) touch(state, ground, cells, layers[index]!.kind.element!);
}

function giveOff(ground: Ground): void {
  const { tables, counts } = ground;
  for (const feature of tables.emitting) {
    if (counts[feature] === 0) continue;
    for (const { id, amount } of tables.kinds[feature]!.emits!) {
      const field = tables.behavior.fields.get(id)!;
      for (const cell of ground.cellsOf(feature)) pour(ground, field, cell, amount);
    }
  }
}

function smother(layer: Layer, layers: readonly Layer[]): void {
  for (const other of layers) {
    if (other === layer || layer.isEmpty || !layer.kind.smothers?.includes(other.kind.id)) continue;
    other.visit((cell) => {
      if (layer.strengths[cell] !== 0) other.set(cell, 0);
    });
  }
}

/** The cells that a field's element will make a difference to, in reading order. */
function touchedBy(layer: Layer, { tables, features, counts, layers }: Ground, width: number): Cell[] {
  const { element, spreads } = layer.kind;
  if (element === undefined || layer.isEmpty) return [];
  const isTurned = (kind: { turnedBy?: readonly { element: string }[] } | undefined): boolean =>
    kind?.turnedBy?.some((turning) => turning.element === element) === true;
  const isFed = ({ id }: { id: string }): boolean => tables.behavior.fields.get(id)!.element === element;
  const reacts = tables.kinds.map(
    (kind, feature) => counts[feature]! > 0 && (isTurned(kind) || kind?.feeds?.some(isFed) === true),
  );
  const others = layers
    .filter((other) => !other.isEmpty && isTurned(other.kind))
    .map(({ strengths }) => strengths);
  if (others.length === 0 && !reacts.includes(true)) return [];

  const offsets = spreads === "by_fuel" ? [-width, -1, 0, 1, width] : [0];
  const touched = new Set<Cell>();
  layer.visit((cell) => {
    for (const offset of offsets) {
      let isTouched = reacts[features[cell + offset]!];
      for (const strengths of others) isTouched ||= strengths[cell + offset] !== 0;
      if (isTouched) touched.add(cell + offset);
    }
  });
  return [...touched].sort((a, b) => a - b);
}
