import { type Behavior, passersOf, type TerrainKind } from "@amulets/content";
import { type Cell, type GameEvent, type GameView, type MapView, NO_CELL } from "@amulets/engine";
import { shows } from "../../appraisal/lore.js";
import { BARRED, type Chart, CLOSED_DOOR, GROUND, WALL } from "./chart.js";

const SHEDS_LIGHT: ReadonlySet<GameEvent["type"]> = new Set([
  "door_opened",
  "door_closed",
  "condition_began",
  "condition_ended",
  "light_changed",
  "unlocked",
  "gear_worn",
  "item_used",
]);

/** Keeps the chart up with the view, reading as little of it as it can. */
export class Surveyor {
  /** The whole floor has been shown by magic. */
  isMapped: boolean = false;
  readonly #chart: Chart;
  readonly #behavior: Behavior;
  readonly #features: Map<Cell, TerrainKind> = new Map();
  /** Cells that it knows only by walking on them or into them. */
  readonly #felt: Set<Cell> = new Set();
  #lookedFrom: Cell = NO_CELL;
  /** How far off a step may show something new, with nothing new nearer. */
  #glance: number = 0;
  #featureChanges: number = 0;

  constructor(chart: Chart, behavior: Behavior) {
    this.#chart = chart;
    this.#behavior = behavior;
  }

  enterFloor(): void {
    this.#chart.clear();
    this.#features.clear();
    this.#felt.clear();
    this.isMapped = false;
    this.#featureChanges = 0;
    this.#lookedFrom = NO_CELL;
  }

  /** `isEventful` is false if all that happened was a step or a search. */
  update(view: GameView, events: readonly GameEvent[], isEventful: boolean): void {
    const chart = this.#chart;
    const { map, hero, rules } = view;
    const everywhere = chart.grid.size;
    chart.startUpdate();
    if (this.#lookedFrom === NO_CELL) this.#glance = glanceIn(view);
    let radius =
      this.#lookedFrom === NO_CELL ? everywhere : hero.cell === this.#lookedFrom ? 0 : this.#glance;
    for (const event of isEventful ? events : []) {
      const cells = cellsChangedBy(event);
      for (const cell of cells) if (cell !== NO_CELL) this.#learn(map, cell);
      if (cells.length > 0 || SHEDS_LIGHT.has(event.type)) radius = Math.max(radius, rules.sightRadius);
      if (event.type === "effect_applied" && shows(event.effect, "layout", view.behavior))
        [this.isMapped, radius] = [true, everywhere];
    }
    if (radius > 0) this.#lookAround(map, hero.cell, radius + 1, isEventful || radius === everywhere);
    // Keen eyes and lit rooms show more than the rules' radius.
    if (chart.changed.some((cell) => chart.steps(cell, hero.cell) > radius))
      this.#lookAround(map, hero.cell, everywhere, true);
    if (this.#behavior.terrains.size > 0) this.#readFeatures(map, isEventful);
    chart.perils.update(view, events);
  }

  #lookAround(map: MapView, center: Cell, radius: number, isThorough: boolean): void {
    const chart = this.#chart;
    const { terrains, plans } = this.#behavior;
    // On plain, lit ground, sight can reach the unexplored only across its border.
    const isPlain = !isThorough && terrains.size + plans.size === 0 && chart.hearsay.size === 0;
    if (!isPlain || chart.frontier.some((cell) => chart.steps(cell, center) <= radius))
      this.#scan(map, center, radius);
    // Some rules show a door opening out of sight, which would give away the monster that opened it.
    for (const door of chart.doors) if (map.isVisible(door)) this.#learn(map, door);
    if (this.#felt.size > 0)
      for (const cell of this.#felt) if (map.terrainAt(cell) !== "unexplored") this.#learn(map, cell);
    if (chart.isUnexplored(center) || chart.isWall(center)) {
      chart.draw(center, GROUND);
      this.#felt.add(center);
    }
    this.#lookedFrom = center;
  }

  #scan(map: MapView, center: Cell, radius: number): void {
    const chart = this.#chart;
    const { width, height } = chart.grid;
    const hasHearsay = chart.hearsay.size > 0;
    const [column, row] = [center % width, Math.floor(center / width)];
    const left = Math.max(0, column - radius);
    const right = Math.min(width - 1, column + radius);
    const bottom = Math.min(height - 1, row + radius);
    for (let y = Math.max(0, row - radius); y <= bottom; y++) {
      for (let cell = y * width + left; cell <= y * width + right; cell++) {
        if (hasHearsay && chart.isGround(cell) && map.isVisible(cell)) chart.confirm(cell);
        if (!chart.isUnexplored(cell) || map.terrainAt(cell) === "unexplored") continue;
        this.#learn(map, cell);
        if (chart.isGround(cell) && !map.isVisible(cell)) chart.hearsay.add(cell);
      }
    }
  }

  /** Terrain changes, and so does what the hero can cross: it may take to the air, or find a key. */
  #readFeatures(map: MapView, mayHeroHaveChanged: boolean): void {
    const changes = map.featureChanges();
    if (changes !== this.#featureChanges) {
      this.#featureChanges = changes;
      for (let cell = 0; cell < this.#chart.grid.size; cell++)
        if (map.featureAt(cell) !== this.#features.get(cell)) this.#learn(map, cell);
    }
    if (mayHeroHaveChanged) for (const cell of this.#features.keys()) this.#learn(map, cell);
  }

  #learn(map: MapView, cell: Cell): void {
    const chart = this.#chart;
    const seen = map.terrainAt(cell);
    if (seen === "unexplored") this.#felt.add(cell);
    else if (this.#felt.size > 0) this.#felt.delete(cell);
    if ((seen === "closed_door" || seen === "open_door") && !chart.doors.includes(cell))
      chart.doors.push(cell);
    const plain =
      seen === "wall" || seen === "unexplored" ? WALL : seen === "closed_door" ? CLOSED_DOOR : GROUND;
    const feature = this.#behavior.terrains.size > 0 ? map.featureAt(cell) : undefined;
    if (feature === undefined) {
      if (this.#features.size > 0 && this.#features.delete(cell)) chart.perils.noteTerrain(cell, undefined);
      chart.draw(cell, plain);
      return;
    }
    const footing = map.footingAt(cell);
    const { perils } = chart;
    // With a field on it, the footing doesn't say which is to blame.
    const isToBlame = perils.all.get(cell) === feature || map.fieldsAt(cell).length === 0;
    perils.noteTerrain(cell, isToBlame && perils.isHarmful(feature, footing) ? feature : undefined);
    this.#features.set(cell, feature);
    const stopsShots = seen !== "open_door" && !passersOf(feature).includes("shots");
    chart.draw(cell, plain !== WALL && footing === "barred" ? BARRED : plain, stopsShots);
  }
}

/** Where a lit room shows whole or not at all, anything new begins at the hero's feet. */
function glanceIn({ light, rules, behavior }: GameView): number {
  return light?.byRooms && behavior.mechanics.lightStat === undefined ? light.reach : rules.sightRadius;
}

function cellsChangedBy(event: GameEvent): readonly Cell[] {
  switch (event.type) {
    case "secret_door_found":
    case "secret_passage_found":
    case "bumped":
    case "barred":
      return [event.cell];
    case "terrain_changed":
      return event.cells;
    default:
      return [];
  }
}
