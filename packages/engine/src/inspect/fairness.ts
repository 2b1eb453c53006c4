import type { GameData, Rules } from "@amulets/content";
import { mayLandOn } from "../creatures/places.js";
import { LARGEST_SEED } from "../dice.js";
import { type Census, censusOf } from "../dungeon/census.js";
import { amuletOn, pileAt } from "../dungeon/floor.js";
import { isGround, isPassable, WALL } from "../dungeon/terrain.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Floor } from "../state.js";
import { buildFloorAlone } from "./custom-start.js";

export interface Unfairness {
  readonly type: "sealed_by_secret_door" | "cut_off_by_trap" | "stairs_covered" | "fall_past_amulet";
  /** Where the hero would be stranded, or the stairs or the trap at fault. */
  readonly x: number;
  readonly y: number;
}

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
    yield { seed, depth, faults: findUnfairness(floor, data.rules, data), census: censusOf(floor) };
  }
}

/**
 * The ways in which a newly built floor could strand a hero, one example of each. On a fair floor, the stairs
 * and the Amulet can be reached from wherever the hero can get to, past no secret door and no trap.
 */
export function findUnfairness(floor: Floor, rules: Rules, data?: GameData): Unfairness[] {
  const mayBar = data?.mechanics?.mayBarTheWay ?? [];
  const { terrain, stairs } = floor;
  const amulet = amuletOn(floor)?.cell;
  const goals = [stairs, amulet ?? NO_CELL].filter((cell) => cell !== NO_CELL);
  const trapped = new Set(mayBar.includes("traps") ? [] : floor.traps.map(({ cell }) => cell));
  const isPlain = (cell: Cell): boolean =>
    mayBar.includes("secrets") ? terrain[cell] !== WALL : isPassable(terrain[cell]);
  const isPlainOnceFound = (cell: Cell): boolean => terrain[cell] !== WALL;

  const landings = [...terrain.keys()].filter(
    (cell) => isGround(terrain[cell]) && mayLandOn({ floor, rules }, cell),
  );
  const stranded = (canPass: (cell: Cell) => boolean, avoidsTraps: boolean): Cell | undefined => {
    const places = flood(floor, [floor.start, ...landings], canPass);
    for (const goal of goals) {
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

  const sealed = stranded(isPlain, false);
  const places: [Unfairness["type"], Cell | undefined][] = [
    ["sealed_by_secret_door", sealed],
    [
      "cut_off_by_trap",
      stranded(isPlainOnceFound, true) ?? (sealed === undefined ? stranded(isPlain, true) : undefined),
    ],
    ["stairs_covered", (floor.occupants[stairs] ?? pileAt(floor, stairs))?.cell],
    [
      "fall_past_amulet",
      amulet === undefined || data?.game?.amuletsLie === "until_taken"
        ? undefined
        : floor.traps.find(({ kind }) => kind.drops)?.cell,
    ],
  ];
  return places.flatMap(([type, cell]) =>
    cell === undefined ? [] : { type, x: floor.maps.grid.xOf(cell), y: floor.maps.grid.yOf(cell) },
  );
}

// Plain on purpose: it shares nothing with the maps that built the floor.
function flood({ terrain, maps }: Floor, origins: readonly Cell[], canPass: (cell: Cell) => boolean): Cell[] {
  const reached = [...origins];
  const isReached = new Uint8Array(terrain.length);
  for (const cell of origins) isReached[cell] = 1;
  for (const cell of reached) {
    for (let direction = 0; direction < 8; direction++) {
      const next = maps.grid.neighbor(cell, direction);
      if (next === NO_CELL || isReached[next] || !canPass(next)) continue;
      isReached[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}
