import type { TerrainKind } from "@amulets/content";
import { pileAt, trapAt } from "../dungeon/floor.js";
import { stairsUpOf } from "../dungeon/plot.js";
import { OPEN_DOOR, STAIRS } from "../dungeon/terrain.js";
import { BLOCKED, type Cell } from "../grid/index.js";
import { lookAround } from "../hero/perception.js";
import type { GameState } from "../state.js";
import { type Ground, groundOf, setFeature } from "./cover.js";
import type { TerrainEvent } from "./events.js";
import { ANYONE } from "./passage.js";

type Cause = Extract<TerrainEvent, { type: "terrain_changed" }>["by"];

/** The ground of the hero's floor, which is made if it has none. */
export function groundInPlay({ floor, program, turn }: GameState): Ground {
  const isNew = floor.ground === undefined;
  const ground = groundOf(floor, program.behavior);
  if (isNew) ground.tideTurn = turn;
  return ground;
}

/** Turns each cell into what `idFor` gives, if it gives anything and nothing forbids. Returns whether any turned. */
export function alter(
  state: GameState,
  cells: Iterable<Cell>,
  idFor: (now: TerrainKind | undefined, cell: Cell) => string | undefined,
  by: Cause,
): boolean {
  const { floor, program } = state;
  const ground = groundInPlay(state);
  const changes: { from: TerrainKind | undefined; id: string; cells: Cell[] }[] = [];
  for (const cell of cells) {
    const from = ground.kindAt(cell);
    const id = idFor(from, cell);
    if (id === undefined || !mayBecome(state, ground, cell, id)) continue;
    setFeature(floor, program.behavior, cell, id);
    const alike = changes.find((change) => change.from === from && change.id === id);
    if (alike) alike.cells.push(cell);
    else changes.push({ from, id, cells: [cell] });
  }
  for (const { from, id, cells: turned } of changes)
    state.emit({ type: "terrain_changed", cells: turned, from, to: program.behavior.terrains.get(id), by });
  return changes.length > 0;
}

/** The edge and the stairs never change, where the hero arrives stays safe, and nothing is buried. */
function mayBecome({ floor, hero }: GameState, ground: Ground, cell: Cell, id: string): boolean {
  const { tables } = ground;
  const plain = floor.terrain[cell]!;
  if (ground.isOnEdge(cell) || plain === STAIRS || plain > OPEN_DOOR) return false;
  const feature = tables.featureOf(id);
  const isArrival = cell === floor.start || cell === stairsUpOf(floor);
  if (isArrival && (id === "wall" || tables.walker.costs[feature] === BLOCKED)) return false;
  const kind = tables.kinds[feature];
  const staysOpen = kind?.over === "door" && kind.key === undefined && plain === OPEN_DOOR;
  const isSolid = kind ? (tables.passages[feature]! & ANYONE) === 0 && !staysOpen : id === "wall";
  if (!isSolid) return true;
  return cell !== hero.cell && !(floor.occupants[cell] ?? pileAt(floor, cell) ?? trapAt(floor, cell));
}

/** Has the hero look again, if the ground has changed since the last time. */
export function noticeGround(state: GameState): void {
  const { ground } = state.floor;
  if (ground === undefined || !ground.isUnseen) return;
  ground.isUnseen = false;
  lookAround(state);
}
