import { behaviorOf, type GameData } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import type { Floor } from "../state.js";
import { StorageError } from "../storage/envelope.js";
import { groundOf } from "./cover.js";
import { BARE, type GroundTables } from "./tables.js";

/** Runs of cells in reading order, each as its first cell and its length. */
type Runs = readonly (readonly [first: Cell, length: number])[];
type RunsById = readonly (readonly [id: string, runs: Runs])[];

export interface GroundSnapshot {
  readonly age: number;
  readonly tideTurn: number;
  readonly features: RunsById;
  readonly remembered: RunsById;
  /** Where each field was last seen. */
  readonly rememberedFields: RunsById;
  /** The age at which each cell turns. */
  readonly due: readonly (readonly [Cell, number])[];
  /** Each field's cells, and their strengths in the same order. */
  readonly fields: readonly (readonly [id: string, runs: Runs, strengths: readonly number[]])[];
}

/** Undefined for a floor that has none. */
export function groundSnapshot({ ground, known }: Floor): GroundSnapshot | undefined {
  if (ground === undefined) return undefined;
  const { tables, age, tideTurn } = ground;
  return {
    age,
    tideTurn,
    features: runsById(ground.features, tables),
    remembered: runsById(known.features ?? [], tables),
    rememberedFields: ground.layers.flatMap(({ kind, bit }) => {
      const runs = runsOf(known.fields ?? [], (fields) => (fields & bit) !== 0);
      return runs.length === 0 ? [] : [[kind.id, runs] as const];
    }),
    due: [...ground.due].flatMap((due, cell) => (due === 0 ? [] : [[cell, due] as const])),
    fields: ground.layers.flatMap(({ kind, strengths }) => {
      const runs = runsOf(strengths, (strength) => strength > 0);
      return runs.length === 0 ? [] : [[kind.id, runs, [...strengths.filter(Boolean)]] as const];
    }),
  };
}

/** Throws a StorageError if the content lacks what it names. */
export function restoreGround(data: GameData, floor: Floor, saved: GroundSnapshot): void {
  const behavior = behaviorOf(data);
  const gone = new Set([
    ...[...saved.features, ...saved.remembered].flatMap(([id]) =>
      behavior.terrains.has(id) ? [] : `the terrain '${id}'`,
    ),
    ...saved.fields.flatMap(([id]) => (behavior.fields.has(id) ? [] : `the field '${id}'`)),
  ]);
  if (gone.size > 0)
    throw new StorageError(`This save needs ${[...gone].join(", ")}, which the game no longer has.`);

  const ground = groundOf(floor, behavior);
  const { tables } = ground;
  const due = new Map(saved.due);
  ground.age = saved.age;
  ground.tideTurn = saved.tideTurn;
  for (const [id, runs] of saved.features) {
    for (const cell of cellsIn(runs)) {
      ground.put(cell, tables.featureOf(id), behavior.terrains.get(id)!.lasts ? due.get(cell) : 0);
      floor.maps.terrainChanged(cell);
    }
  }
  for (const [id, runs] of saved.remembered)
    for (const cell of cellsIn(runs))
      floor.known.believe(cell, floor.known.remembered[cell]!, tables.featureOf(id));
  for (const [id, runs, strengths] of saved.fields) {
    const layer = ground.layerOf(behavior.fields.get(id)!);
    for (const [index, cell] of cellsIn(runs).entries()) layer.set(cell, strengths[index]!);
  }
  for (const [id, runs] of saved.rememberedFields) {
    const field = behavior.fields.get(id);
    const bit = field === undefined ? 0 : ground.layerOf(field).bit;
    for (const cell of cellsIn(runs)) floor.known.believeFields(cell, floor.known.fields![cell]! | bit);
  }
  ground.isUnseen = false;
}

/** Numbers for a replay's checksum. */
export function groundFacts({ ground }: Floor): number[] {
  if (ground === undefined) return [];
  const facts = [...ground.counts.subarray(1)];
  for (const layer of ground.layers) {
    let sum = 0;
    layer.visit((cell, strength) => {
      sum = (Math.imul(sum, 31) + cell * strength) | 0;
    });
    if (sum !== 0) facts.push(sum);
  }
  return facts;
}

function runsById(features: ArrayLike<number>, { kinds }: GroundTables): RunsById {
  const present = [...new Set(Array.from(features))]
    .filter((feature) => feature !== BARE)
    .sort((a, b) => a - b);
  return present.map((feature) => [kinds[feature]!.id, runsOf(features, (each) => each === feature)]);
}

function runsOf(values: ArrayLike<number>, isIn: (value: number) => boolean): Runs {
  const runs: [Cell, number][] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (!isIn(values[cell]!)) continue;
    const last = runs.at(-1);
    if (last !== undefined && last[0] + last[1] === cell) last[1]++;
    else runs.push([cell, 1]);
  }
  return runs;
}

function cellsIn(runs: Runs): Cell[] {
  return runs.flatMap(([first, length]) => Array.from({ length }, (_, index) => first + index));
}
