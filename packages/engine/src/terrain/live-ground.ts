import type { TerrainKind } from "@amulets/content";
import { mayFallFrom } from "../dungeon/quest.js";
import { isPassable } from "../dungeon/terrain.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import { canSee } from "../hero/perception.js";
import type { KnownMap } from "../navigation/known-map.js";
import type { GameState } from "../state.js";
import { slotOfKey } from "./barriers.js";
import { holdsShunnedField, stepOutOfHarm } from "./footing.js";
import type { FieldView, Footing, GroundView, TideView } from "./ground-view.js";
import { passesWall } from "./passage.js";
import { BARE } from "./tables.js";
import { turnsUntilTide } from "./tides.js";

const NONE: readonly never[] = [];

export class LiveGround implements GroundView {
  readonly #state: GameState;

  constructor(state: GameState) {
    this.#state = state;
  }

  featureAt(cell: Cell): TerrainKind | undefined {
    const { ground, known } = this.#state.floor;
    return ground?.tables.kinds[known.featureAt(cell)];
  }

  featureChanges(): number {
    return this.#state.floor.known.featureChanges;
  }

  fieldsAt(cell: Cell): readonly FieldView[] {
    const { ground } = this.#state.floor;
    if (ground === undefined) return NONE;
    const here = ground.layers.filter(({ strengths }) => strengths[cell]! > 0);
    if (here.length === 0 || !canSee(this.#state, cell)) return NONE;
    return here.map(({ kind, strengths }) => ({ kind, cell, strength: strengths[cell]! }));
  }

  get fields(): readonly FieldView[] {
    const { ground, maps, plot } = this.#state.floor;
    if (ground === undefined || ground.layers.every(({ isEmpty }) => isEmpty)) return NONE;
    const cells = new Set(maps.sight);
    // A lit room shows beyond the reach of sight.
    if (plot?.light?.byRooms) for (const layer of ground.layers) layer.visit((cell) => cells.add(cell));
    return [...cells].sort((a, b) => a - b).flatMap((cell) => this.fieldsAt(cell));
  }

  get tides(): readonly TideView[] {
    const { floor, turn } = this.#state;
    if (floor.ground === undefined) return NONE;
    const { tidal, kinds, behavior } = floor.ground.tables;
    return tidal.flatMap((feature) => {
      const kind = kinds[feature]!;
      return floor.known.features?.includes(feature)
        ? { kind, becomes: behavior.terrains.get(kind.becomes!), turnsLeft: turnsUntilTide(kind, turn) }
        : [];
    });
  }

  footingAt(cell: Cell): Footing {
    const state = this.#state;
    const { ground, known } = state.floor;
    const isOpen = known.isExplored(cell) && isPassable(known.remembered[cell]);
    if (ground === undefined) return isOpen ? "firm" : "barred";
    const feature = known.featureAt(cell);
    const kind = ground.tables.kinds[feature];
    if (kind?.key !== undefined) return slotOfKey(state.hero, kind) < 0 ? "barred" : "firm";
    const gait = ground.tables.gaitOf(state.hero);
    if (!isOpen || !gait.enters[feature]) return "barred";
    if (kind?.drops && !gait.isSpared[feature] && !mayFallFrom(state)) return "barred";
    return gait.shuns[feature] || (holdsShunnedField(ground, gait, cell) && canSee(state, cell))
      ? "harmful"
      : "firm";
  }

  canReach(from: Cell, to: Cell): boolean {
    const { maps, known } = this.#state.floor;
    if (from === NO_CELL || to === NO_CELL || maps.grid.steps(from, to) !== 1) return false;
    return !maps.blocksCorners || !passesWall(maps.grid, known.remembered, from, to);
  }
}

/** The known map, with its routes fitted to the hero as it is now. */
export function routesOf({ floor: { ground, known }, hero }: GameState): KnownMap {
  if (ground !== undefined) {
    const { tables } = ground;
    const opened = tables.locked.filter((feature) => slotOfKey(hero, tables.kinds[feature]!) >= 0);
    known.suit(tables.gaitOf(hero), opened);
  }
  return known;
}

/** Routes keep off harmful terrain, so from the middle of it there is none. This is the way to its edge, or NO_CELL. */
export function stepToFirmGround(state: GameState): Cell {
  const { floor, hero } = state;
  if (floor.ground === undefined || floor.known.featureAt(hero.cell) === BARE) return NO_CELL;
  return stepOutOfHarm(floor, hero, (cell) => canSee(state, cell));
}
