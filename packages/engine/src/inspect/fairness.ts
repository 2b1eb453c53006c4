import { type GameData, questOf } from "@amulets/content";
import { mayLandOn } from "../creatures/places.js";
import { LARGEST_SEED } from "../dice.js";
import { type Census, censusOf } from "../dungeon/census.js";
import { amuletOn, pileAt } from "../dungeon/floor.js";
import { isPlainWay } from "../dungeon/locks.js";
import { stairsUpOf } from "../dungeon/plot.js";
import { isGuardian } from "../dungeon/quest.js";
import { SECRET_DOOR } from "../dungeon/terrain.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Floor } from "../state.js";
import { isFirm } from "../terrain/footing.js";
import { isRoundCorner } from "../terrain/passage.js";
import { keyAt } from "../terrain/safety.js";
import { buildFloorAlone } from "./custom-start.js";

/** A way in which a floor could end a run through no choice of the player's, and where. */
export interface Unfairness {
  readonly type:
    | "sealed_by_secret_door"
    | "cut_off_by_trap"
    | "stairs_covered"
    | "fall_past_amulet"
    | "cut_off_by_terrain"
    | "key_out_of_reach";
  /** Where the hero would be stranded, or the stairs or the trap at fault. */
  readonly x: number;
  readonly y: number;
}

/** One floor that `surveyFloors` built: what is unfair on it, and what it holds. */
export interface SurveyedFloor {
  readonly seed: number;
  readonly depth: number;
  readonly faults: readonly Unfairness[];
  readonly census: Census;
}

export interface Survey {
  readonly count: number;
  readonly firstSeed: number;
  /** Only this floor, of one seed after another. */
  readonly depth?: number | undefined;
}

/** Builds and examines `count` floors: every depth of the first seed, then of the next, and so on. */
export function* surveyFloors(
  data: GameData,
  { count, firstSeed, depth: only }: Survey,
): Generator<SurveyedFloor> {
  const depths = only === undefined ? data.rules.lastFloor : 1;
  for (let index = 0; index < count; index++) {
    const seed = ((firstSeed - 1 + Math.floor(index / depths)) % LARGEST_SEED) + 1;
    const depth = only ?? (index % depths) + 1;
    const floor = buildFloorAlone(data, { seed, depth });
    yield { seed, depth, faults: findUnfairness(floor, data), census: censusOf(floor) };
  }
}

/**
 * The ways in which a newly built floor could strand a hero, one example of each. On a fair floor, the stairs, the
 * Amulet and whatever must be slain can be reached from wherever the hero can get to: past no harmful or closed
 * terrain, no lock without a key for it, and no secret door or trap unless the game says that they may bar the way.
 */
export function findUnfairness(floor: Floor, data: GameData): Unfairness[] {
  const { terrain, stairs } = floor;
  const { rules } = data;
  const mayBar = data.mechanics?.mayBarTheWay ?? [];
  const amulet = amuletOn(floor)?.cell;
  const quarry = floor.monsters.filter(({ kind }) => kind.id === questOf(data).monster);
  const foes = [
    ...floor.monsters.filter((monster) => isGuardian(floor, monster)),
    ...(quarry.length === 1 ? quarry : []),
  ].filter(({ cell }) => isFirm(floor, cell));
  const goals = [stairs, stairsUpOf(floor), amulet ?? NO_CELL, ...foes.map(({ cell }) => cell)].filter(
    (cell) => cell !== NO_CELL,
  );
  const trapped = new Set(mayBar.includes("traps") ? [] : floor.traps.map(({ cell }) => cell));
  const isOpen = (cell: Cell): boolean => isPlainWay(floor, cell) || keyAt(floor, cell) !== undefined;
  const isPlainOnceFound = (cell: Cell): boolean => isOpen(cell) || terrain[cell] === SECRET_DOOR;
  const isPlain = mayBar.includes("secrets") ? isPlainOnceFound : isOpen;

  const landings = [...terrain.keys()].filter(
    (cell) => isFirm(floor, cell) && mayLandOn({ floor, rules }, cell),
  );
  const stranded = (canPass: (cell: Cell) => boolean, avoidsTraps: boolean): Cell | undefined => {
    const places = flood(floor, [floor.start, ...landings], canPass);
    for (const goal of new Set(goals)) {
      const joined = new Set(
        flood(floor, [goal], (cell) => canPass(cell) && !(avoidsTraps && trapped.has(cell))),
      );
      // A hero who stands on a trap has only to step off it.
      const place = places.find(
        (cell) => !joined.has(cell) && !floor.maps.around(cell).some((next) => joined.has(next)),
      );
      if (place !== undefined) return place;
    }
    return undefined;
  };

  const walledOff = floor.ground === undefined ? undefined : stranded(isPlainOnceFound, false);
  const sealed = walledOff === undefined ? stranded(isPlain, false) : undefined;
  const barred = (): Cell | undefined =>
    stranded(isPlainOnceFound, true) ?? (sealed === undefined ? stranded(isPlain, true) : undefined);
  const mustStay = amulet !== undefined && data.game?.amuletsLie !== "until_taken";
  const places: [Unfairness["type"], Cell | undefined][] = [
    ["cut_off_by_terrain", walledOff],
    ["sealed_by_secret_door", sealed],
    ["cut_off_by_trap", walledOff === undefined && trapped.size > 0 ? barred() : undefined],
    ["key_out_of_reach", lockWithoutKey(floor, (cell) => isPlain(cell) && !trapped.has(cell))],
    ["stairs_covered", (floor.occupants[stairs] ?? pileAt(floor, stairs))?.cell],
    ["fall_past_amulet", mustStay ? floor.traps.find(({ kind }) => kind.drops)?.cell : undefined],
  ];
  return places.flatMap(([type, cell]) =>
    cell === undefined ? [] : { type, x: floor.maps.grid.xOf(cell), y: floor.maps.grid.yOf(cell) },
  );
}

/** A key is used up, and the hero may choose any lock for it, so each needs one that lies before them all. */
function lockWithoutKey(floor: Floor, canPass: (cell: Cell) => boolean): Cell | undefined {
  if (floor.ground === undefined) return undefined;
  const before = new Set(
    flood(floor, [floor.start], (cell) => canPass(cell) && keyAt(floor, cell) === undefined),
  );
  const keys = new Map<string, number>();
  for (const { item, cell } of floor.piles)
    if (before.has(cell)) keys.set(item.kind.id, (keys.get(item.kind.id) ?? 0) + item.count);
  return [...floor.terrain.keys()].find((cell) => {
    const key = keyAt(floor, cell);
    if (key !== undefined) keys.set(key, (keys.get(key) ?? 0) - 1);
    return key !== undefined && keys.get(key)! < 0;
  });
}

// Plain on purpose: it shares nothing with the maps that built the floor.
function flood(floor: Floor, origins: readonly Cell[], canPass: (cell: Cell) => boolean): Cell[] {
  const { terrain, maps } = floor;
  const reached = [...origins];
  const isReached = new Uint8Array(terrain.length);
  for (const cell of origins) isReached[cell] = 1;
  for (const cell of reached) {
    for (let direction = 0; direction < 8; direction++) {
      const next = maps.grid.neighbor(cell, direction);
      if (next === NO_CELL || isReached[next] || !canPass(next) || isRoundCorner(floor, cell, next)) continue;
      isReached[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}
