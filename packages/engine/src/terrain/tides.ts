import type { TerrainKind } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import type { GameState } from "../state.js";
import { alter } from "./changes.js";
import type { Ground } from "./cover.js";
import type { GroundTables } from "./tables.js";

/** The turns until a terrain with a `cycle` next turns: 1 if it does as this one ends. */
export function turnsUntilTide({ cycle = 1, turnsAt = 0 }: TerrainKind, turn: number): number {
  return cycle - ((turn - turnsAt + cycle) % cycle);
}

/** Brings the tides up to the present turn, however long the hero has been elsewhere. */
export function turnTides(state: GameState, ground: Ground): void {
  const { tables } = ground;
  const since = ground.tideTurn;
  ground.tideTurn = state.turn;
  if (!tables.tidal.some((feature) => turnsWithin(tables.kinds[feature]!, since, state.turn))) return;
  const fates = new Map<TerrainKind, string>();
  for (const feature of tables.tidal) {
    const kind = tables.kinds[feature]!;
    const fate = fateOf(tables, kind, since, state.turn);
    if (fate !== kind.id) fates.set(kind, fate);
  }
  if (fates.size === 0) return;
  const cells = [...fates.keys()].flatMap(({ id }) => ground.cellsOf(tables.featureOf(id)));
  alter(state, cells, (kind) => fates.get(kind!), "tide");
  // The hero knows the clock, and so what it has done out of sight.
  state.floor.known.foresee((kind) => fates.get(kind));
  ground.isUnseen = true;
}

function turnsWithin(kind: TerrainKind, since: number, until: number): boolean {
  return since + turnsUntilTide(kind, since) <= until;
}

function fateOf({ behavior }: GroundTables, first: TerrainKind, since: number, until: number): string {
  let id = first.id;
  // Where it has been turning for longer, its last rounds decide.
  let turn = Math.max(since, until - 2 * first.cycle!);
  for (
    let kind: TerrainKind | undefined = first;
    kind?.cycle !== undefined;
    kind = behavior.terrains.get(id)
  ) {
    turn += turnsUntilTide(kind, turn);
    if (turn > until) break;
    id = kind.becomes!;
  }
  return id;
}

/** Turns the cells whose `lasts` has run out. One that would bury something waits. */
export function ageTerrain(state: GameState, ground: Ground): void {
  if (++ground.age < ground.nextDue) return;
  const { due, age } = ground;
  const ripe: Cell[] = [];
  let nextDue = Infinity;
  for (let cell = 0; cell < due.length; cell++) {
    if (due[cell] === 0) continue;
    if (due[cell]! <= age) ripe.push(cell);
    if (due[cell]! < nextDue) nextDue = due[cell]!;
  }
  ground.nextDue = nextDue;
  alter(state, ripe, (kind) => kind?.becomes, "time");
}
