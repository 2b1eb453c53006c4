import { type Behavior, includesFloor, type MonsterKind } from "@amulets/content";
import {
  type Cell,
  type GameEvent,
  type GameView,
  type MapView,
  type MonsterView,
  NO_CELL,
  type Running,
} from "@amulets/engine";
import type { Chart } from "./chart.js";
import { turnsOf } from "./condition.js";
import { type Foe, isLickingWounds, isMoving, isRouted, newFoe } from "./foe.js";
import { natureOf } from "./nature.js";
import { Stalker } from "./stalker.js";

const HUNTER_REMEMBERED_TURNS: number = 12;
const DOGGED_REMEMBERED_TURNS: number = 60;
const WANDERER_REMEMBERED_TURNS: number = 2;

/** The monsters in sight, the sleepers left behind, and a guess at where the hunters out of sight have got to. */
export class Sightings {
  foes: Foe[] = [];
  readonly #chart: Chart;
  readonly #stalker: Stalker;
  #turn: number = 0;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.#stalker = new Stalker(chart);
  }

  /** Something unseen is after the hero. */
  get isStalked(): boolean {
    return this.#stalker.foe !== undefined;
  }

  /** And there is no telling from where. */
  get isInDoubt(): boolean {
    return this.#stalker.isInDoubt;
  }

  clear(): void {
    this.foes = [];
    this.#stalker.clear();
  }

  update(view: GameView, events: readonly GameEvent[]): void {
    const elapsed = view.turn - this.#turn;
    this.#turn = view.turn;
    const unseen = this.#stalker.foe;
    if (unseen !== undefined) this.foes = this.foes.filter((foe) => foe !== unseen);
    this.#follow(view, events, elapsed);
    this.#stalker.update(view, events, elapsed > 0);
    const { foe } = this.#stalker;
    if (foe !== undefined && this.foes.every(({ cell }) => cell !== foe.cell)) this.foes.push(foe);
  }

  #follow(view: GameView, events: readonly GameEvent[], elapsed: number): void {
    const { monsters } = view;
    if (monsters.length === 0 && this.foes.length === 0) return;

    for (const foe of this.foes) {
      foe.unseenFor += elapsed;
      foe.cooldown = Math.max(0, foe.cooldown - elapsed);
      foe.fear = Math.max(0, foe.fear - elapsed);
    }
    for (const monster of monsters) this.#see(view, monster);
    for (const event of events) this.#hear(view, event);
    for (const ally of view.allies) for (const foe of this.foes) if (foe.id === ally.id) foe.health = 0;
    let anyLost = false;
    for (const foe of this.foes) {
      if (foe.unseenFor > 0 && elapsed > 0 && !this.#track(view, foe)) foe.health = 0;
      anyLost ||= foe.health <= 0;
    }
    if (anyLost) this.foes = this.foes.filter(({ health }) => health > 0);
  }

  #see({ hero, rules, behavior, depth }: GameView, monster: MonsterView): void {
    const { id, cell, health, maxHealth, statuses } = monster;
    let foe = this.foes.find((known) => known.id === id);
    const kind = hero.is("hallucinating")
      ? (foe?.kind ?? likeliestKind(monster, behavior, depth))
      : monster.kind;
    if (foe === undefined) {
      foe = newFoe(monster, maxHealth, behavior);
      this.foes.push(foe);
    }
    foe.stoodStill = foe.cell === cell && foe.unseenFor > 0;
    foe.cell = cell;
    foe.health = health;
    foe.unseenFor = 0;
    if (kind !== foe.kind) [foe.kind, foe.nature] = [kind, natureOf(kind, behavior)];
    foe.maxHealth = maxHealth;
    foe.statuses = statuses;
    foe.raised = monster.raised;
    foe.windup = monster.windup;
    foe.fear = monster.afraid ? turnsOf("afraid", statuses) : 0;
    foe.isRallied = !monster.fleeing && !monster.asleep && 3 * health < rules.fleeBelowThirds * maxHealth;
    foe.isRallied &&= rules.fleeingRecovers;

    if (foe.nature.isStationary) foe.mood = "rooted";
    else if (monster.asleep) foe.mood = "asleep";
    else if (statuses.some(holdsForGood)) foe.mood = "rooted";
    else if (foe.nature.isRooted && !canStrikeFromAfar(kind) && this.#chart.steps(cell, hero.cell) > 1)
      foe.mood = "rooted";
    else if (monster.fleeing) foe.mood = "fleeing";
    else if (this.#chart.isWithinSight(cell, hero.cell, foe.nature.sight)) this.#alert(foe, hero.cell);
    else if (foe.mood !== "hunting" || this.#chart.steps(cell, foe.trail) <= 1) foe.mood = "unaware";
  }

  #hear({ hero }: GameView, event: GameEvent): void {
    if (event.type === "teleported") {
      for (const foe of this.foes) if (foe.mood === "hunting" && foe.unseenFor > 0) foe.health = 0;
    } else if (event.type === "monster_vanished" || event.type === "monster_teleported") {
      for (const foe of this.foes) if (foe.id === event.monster.id && foe.unseenFor > 0) foe.health = 0;
    } else if (event.type === "monster_hurt") {
      const { monster } = event;
      const foe = this.foes.find(({ id, cell, unseenFor }) =>
        monster ? id === monster.id : unseenFor > 0 && this.#chart.steps(cell, hero.cell) === 1,
      );
      if (foe === undefined) return;
      if (event.killed) foe.health = 0;
      else if (foe.unseenFor > 0) foe.health = Math.max(1, foe.health - event.damage);
      if (foe.mood === "unaware" || foe.mood === "asleep") this.#alert(foe, hero.cell);
    } else if (event.type === "hero_hurt" && "monster" in event.harm && event.harm.by !== "melee") {
      const shooter = event.harm.monster?.id;
      const foe = this.foes.find(({ id }) => id === shooter);
      if (foe?.kind.ranged) foe.cooldown = foe.kind.ranged.interval;
    }
  }

  #alert(foe: Foe, heroCell: Cell): void {
    foe.mood = "hunting";
    foe.trail = heroCell;
  }

  /** Puts a monster that has slipped out of sight just round the corner. False if it can't be there. */
  #settle(map: MapView, foe: Foe): boolean {
    foe.stoodStill = true;
    if (!map.isVisible(foe.cell)) return true;
    const hidden = this.#chart
      .around(foe.cell)
      .find((cell) => !this.#chart.isWall(cell) && !this.#chart.isClosedDoor(cell) && !map.isVisible(cell));
    if (hidden === undefined || foe.unseenFor > 1) return false;
    foe.cell = hidden;
    return true;
  }

  /** Moves a monster that is out of sight as it would most likely go. False once it is lost track of. */
  #track({ map, hero, rules }: GameView, foe: Foe): boolean {
    const chart = this.#chart;
    if (foe.cell === hero.cell) return false;
    if (foe.mood !== "hunting") {
      if (isRouted(foe, rules)) return this.#settle(map, foe);
      const turns = isLickingWounds(foe)
        ? HUNTER_REMEMBERED_TURNS
        : Math.max(foe.fear > 0 ? foe.unseenFor : 0, WANDERER_REMEMBERED_TURNS);
      return !map.isVisible(foe.cell) && (!isMoving(foe) || foe.unseenFor <= turns);
    }
    if (foe.unseenFor > (foe.nature.isDogged ? DOGGED_REMEMBERED_TURNS : HUNTER_REMEMBERED_TURNS))
      return false;
    if (foe.nature.isDogged || hero.is("sightless")) foe.trail = hero.cell;
    const next = chart
      .from(foe.trail)
      .distances.downhill(
        foe.cell,
        (cell) =>
          chart.isGround(cell) && cell !== hero.cell && !this.foes.some((other) => other.cell === cell),
      );
    if (next !== NO_CELL && !map.isVisible(next)) foe.cell = next;
    return !map.isVisible(foe.cell) || (foe.nature.keepsDistance && this.#settle(map, foe));
  }
}

/** To one who sees things, only a monster's health tells which of the floor's kinds it is. */
function likeliestKind({ maxHealth }: MonsterView, { monsters }: Behavior, depth: number): MonsterKind {
  const natives = monsters.filter(({ floors }) => includesFloor(floors, depth));
  const doubtOf = ({ hp }: MonsterKind): number => Math.abs(hp - maxHealth);
  return (natives.length > 0 ? natives : monsters).reduce((best, kind) =>
    doubtOf(kind) < doubtOf(best) ? kind : best,
  );
}

function holdsForGood({ kind }: Running): boolean {
  return kind.timeless === true && (kind.is?.includes("helpless") ?? false);
}

function canStrikeFromAfar({ ranged, abilities }: MonsterKind): boolean {
  return (ranged ?? abilities) !== undefined;
}
