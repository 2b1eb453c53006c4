import type { MonsterKind } from "@amulets/content";
import { STATIONARY } from "../behavior/qualities.js";
import { squareAround } from "../combat/line-of-fire.js";
import { areInSameRoom, isFree } from "../creatures/places.js";
import { drawBand, placeBand, type Recruit } from "../dungeon/bands.js";
import { pileAt } from "../dungeon/floor.js";
import { planOf } from "../dungeon/plans.js";
import { monsterQuota } from "../dungeon/population.js";
import { isOpenGround, randomGround } from "../dungeon/site.js";
import type { Cell } from "../grid/index.js";
import { canSee, refTo } from "../hero/perception.js";
import type { GameState, Monster, MonsterState } from "../state.js";
import { startHunting } from "./alertness.js";
import { monsterKindsOn, profileOfKind } from "./spawning.js";

export interface Summons {
  readonly near: Cell;
  /** Without a kind or a `[spawn]`, one of the floor. */
  readonly kindId: string | undefined;
  readonly spawn: string | undefined;
  readonly radius: number | undefined;
  /** Anywhere out of the hero's room and sight, and not `near`. */
  readonly elsewhere: boolean | undefined;
  readonly mind: MonsterState | undefined;
}

/** Makes one monster, or one band of a `[spawn]`. It is empty if there is no room. */
export function summonBand(state: GameState, summons: Summons): Monster[] {
  const { floor, rules } = state;
  // Without a limit, a monster that leaves another when it dies could bar a corridor for ever.
  if (floor.monstersCreated >= rules.createdMonstersMost) return [];
  const cell = summons.elsewhere ? cellElsewhere(state) : cellNear(state, summons);
  if (cell === undefined) return [];
  const band = recruitsFor(state, summons).slice(0, rules.createdMonstersMost - floor.monstersCreated);
  const monsters = placeBand(state, band, {
    near: cell,
    isFree: (each) => each !== state.hero.cell && !(summons.elsewhere && canSee(state, each)),
    state: summons.mind,
    usualState: "wandering",
  });
  floor.monstersCreated += monsters.length;
  for (const monster of monsters) {
    if (monster.state === "hunting") startHunting(state, monster);
    state.emit({ type: "monster_created", monster: refTo(state, monster) });
  }
  return monsters;
}

function recruitsFor(state: GameState, { kindId, spawn }: Summons): Recruit[] {
  const { data, floor, dice } = state;
  if (spawn !== undefined) return drawBand(state, spawn);
  const named = data.monsters.find(({ id }) => id === kindId);
  const ofFloor = named ? undefined : planOf(data, floor).spawn;
  if (ofFloor !== undefined) return drawBand(state, ofFloor).slice(0, 1);
  return alone(named ?? dice.pick(monsterKindsOn(data, floor.depth)));
}

function alone(kind: MonsterKind | undefined): Recruit[] {
  return kind === undefined ? [] : [{ kind, tables: [], carries: [] }];
}

function cellNear(
  state: GameState,
  { near, radius = state.rules.createMonsterRadius }: Summons,
): Cell | undefined {
  const { floor, dice } = state;
  return dice.pick(
    squareAround(floor.maps.grid, near, radius).filter((cell) => isFree(state, cell) && !pileAt(floor, cell)),
  );
}

function cellElsewhere(state: GameState): Cell | undefined {
  const { floor, hero, rules } = state;
  for (let tries = 0; tries < rules.placementTries; tries++) {
    const cell = randomGround(state);
    if (
      isOpenGround(floor, cell) &&
      isFree(state, cell) &&
      !canSee(state, cell) &&
      !areInSameRoom(state, cell, hero.cell)
    )
      return cell;
  }
  return undefined;
}

/** Brings a monster onto the floor, out of sight, if the hero has lingered long enough. */
export function admitArrival(state: GameState): void {
  const { data, floor, hero, rules, dice } = state;
  const overdue = state.turn - floor.enteredOnTurn - rules.arrivalsAfter;
  if (overdue <= 0 || overdue % rules.arrivalsEvery !== 0) return;
  const { spawn, arrivals = spawn, arrivalsUpTo } = planOf(data, floor);
  if (floor.monsters.length >= (arrivalsUpTo ?? monsterQuota(rules, floor) + rules.createdMonstersMost))
    return;
  const roams = (kind: MonsterKind): boolean => !(profileOfKind(data, kind).is & STATIONARY);
  const band =
    arrivals === undefined
      ? alone(dice.pick(monsterKindsOn(data, floor.depth).filter(roams)))
      : drawBand(state, arrivals).filter(({ kind }) => roams(kind));
  if (band.length === 0) return;

  const isHidden = (cell: Cell): boolean =>
    isOpenGround(floor, cell) &&
    !floor.occupants[cell] &&
    !floor.maps.sight.has(cell) &&
    !canSee(state, cell);
  for (let tries = 0; tries < rules.placementTries; tries++) {
    const near = randomGround(state);
    if (!isHidden(near)) continue;
    for (const monster of placeBand(state, band, { near, isFree: isHidden, usualState: "wandering" })) {
      if (monster.state === "hunting") startHunting(state, monster);
      else if (rules.arrivalsHunt) monster.destination = hero.cell;
    }
    return;
  }
}
