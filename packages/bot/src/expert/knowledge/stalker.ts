import { includesFloor, type MonsterKind } from "@amulets/content";
import { type Cell, type GameEvent, type GameView, NO_CELL } from "@amulets/engine";
import { qualitiesOf } from "../../appraisal/lore.js";
import { isBlowFromTheDark, isBlowIntoTheDark } from "../../unseen-blows.js";
import type { Chart } from "./chart.js";
import { type Foe, newFoe } from "./foe.js";

/** The chance that a monster beside the hero holds its hand, and the chance below which it is taken to have gone. */
const HOLDS_BACK: number = 0.2;
const GONE: number = 0.02;
/** Its health is taken to be this part of the hero's. */
const HARDINESS: number = 0.6;
const NO_ID: number = -1;

/** Keeps track of an invisible monster by its blows, and by the blows that don't come. */
export class Stalker {
  /** Where it most likely is. */
  foe: Foe | undefined;
  /** The chance of each cell. They add up to less than 1 when it may have gone. */
  #places: Map<Cell, number> = new Map();
  #stood: Cell = NO_CELL;

  constructor(private readonly chart: Chart) {}

  /** It is more likely somewhere else than where it is taken to be. */
  get isInDoubt(): boolean {
    if (this.foe === undefined) return false;
    return (
      2 * this.#places.get(this.foe.cell)! < [...this.#places.values()].reduce((sum, chance) => sum + chance)
    );
  }

  clear(): void {
    this.foe = undefined;
    this.#places = new Map();
  }

  update(view: GameView, events: readonly GameEvent[], hasTimePassed: boolean): void {
    const wasStruck = events.some(isBlowFromTheDark);
    if ((this.foe !== undefined || wasStruck) && !this.#follow(view, events, wasStruck, hasTimePassed))
      this.clear();
  }

  /** False once it is dead or lost track of. */
  #follow(view: GameView, events: readonly GameEvent[], wasStruck: boolean, hasTimePassed: boolean): boolean {
    const { cell } = view.hero;
    if (view.hero.is("sightless") || events.some(({ type }) => type === "teleported")) return false;
    for (const event of events) {
      if (event.type !== "monster_hurt" || event.monster !== undefined || this.foe === undefined) continue;
      if (event.killed) return false;
      this.foe.health = Math.max(1, this.foe.health - event.damage);
    }
    if (this.foe === undefined) {
      const kind = likeliestKind(view);
      if (kind === undefined) return false;
      const health = Math.ceil(view.hero.maxHealth * HARDINESS);
      this.foe = newFoe({ id: NO_ID, kind, cell, health }, health, view.behavior);
      this.foe.mood = "hunting";
    } else if (cell === this.#stood && events.some(isBlowIntoTheDark) && this.#places.size > 1) {
      this.#places = new Map([[this.foe.cell, 1]]);
    }
    this.#pushBack(cell);
    this.#stood = cell;
    for (const taken of [cell, ...view.monsters.map((monster) => monster.cell)]) this.#places.delete(taken);
    if (wasStruck) this.#narrow(view);
    else if (hasTimePassed) this.#advance(cell);
    const places = [...this.#places].filter(
      ([place]) => !view.monsters.some((other) => other.cell === place),
    );
    const [best] = places.sort((a, b) => b[1] - a[1]);
    if (best === undefined || places.reduce((sum, [, chance]) => sum + chance, 0) < GONE) return false;
    this.foe.cell = best[0];
    this.foe.trail = cell;
    return true;
  }

  /** The hero has stepped to where it might have been, so it may have lagged a step behind. */
  #pushBack(hero: Cell): void {
    const chance = this.#places.get(hero) ?? 0;
    const beyond = this.chart.exits(hero).filter((cell) => this.chart.isGround(cell) && cell !== this.#stood);
    for (const cell of chance > 0 ? beyond : [])
      this.#places.set(cell, (this.#places.get(cell) ?? 0) + chance / beyond.length);
  }

  #narrow({ hero }: GameView): void {
    const beside = this.chart.exits(hero.cell).filter((cell) => this.chart.isGround(cell));
    const chances = beside.map((cell) => (this.#places.get(cell) ?? 0) + GONE / beside.length);
    const total = chances.reduce((sum, chance) => sum + chance, 0);
    this.#places = new Map(beside.map((cell, index) => [cell, chances[index]! / total]));
  }

  #advance(hero: Cell): void {
    const { chart } = this;
    const later = new Map<Cell, number>();
    const add = (cell: Cell, chance: number): void => {
      later.set(cell, (later.get(cell) ?? 0) + chance);
    };
    for (const [cell, chance] of this.#places) {
      const next = chart.steps(cell, hero) > 1 ? chart.from(hero).distances.downhill(cell) : NO_CELL;
      if (next !== NO_CELL) add(next, chance);
      else if (chance > GONE / 10) {
        const ways = [cell, ...chart.exits(cell).filter((way) => chart.isGround(way) && way !== hero)];
        for (const way of ways) add(way, (chance * HOLDS_BACK) / ways.length);
      }
    }
    this.#places = later;
  }
}

function likeliestKind({ behavior, depth }: GameView): MonsterKind | undefined {
  const unseen = behavior.monsters.filter((kind) => qualitiesOf(kind, behavior).has("invisible"));
  // One may be met off its own floors, as a guard or by a transformation.
  return unseen.find(({ floors }) => includesFloor(floors, depth)) ?? unseen[0];
}
