import type { AmuletLeft, RunRecord } from "../batch/batch.js";
import { addTo, mostFirst } from "../batch/counts.js";
import { CallError } from "../batch/errors.js";
import { type ShapeSummary, watchShape } from "../shape/summary.js";
import { type FloorStudy, type RunToWatch, studyFloor, toWatch } from "./floor-study.js";
import { Gauges } from "./gauges.js";
import type { ReportHeader } from "./header.js";
import { type Climb, type NeverUsed, watchClimbs, watchNeverUsed } from "./journeys.js";
import { type ItemSummary, type MonsterSummary, watchItem, watchMonster } from "./kinds.js";
import { type FullTally, watchFullTally } from "./tally.js";

const STUCK_RUNS_TO_WATCH: number = 3;

/** All that a report says of its runs together. */
export interface Summary {
  readonly classes: Readonly<Record<string, FullTally>>;
  readonly all: FullTally;
  /** The commonest first. */
  readonly causes: readonly { readonly cause: string; readonly deaths: number }[];
  readonly monsters: readonly MonsterSummary[];
  readonly items: readonly ItemSummary[];
  /** Absent if the runs have no `usage`. */
  readonly neverUsed?: readonly NeverUsed[];
  /** Where the runs that climbed back ended. Absent if none did. In all else, such a run counts for its deepest floor. */
  readonly climbs?: readonly Climb[];
  readonly amuletsLeft: readonly (AmuletLeft & { readonly runs: number })[];
  /** The actions that were cut short, by the effect that took the last fuel. Absent if there were none. */
  readonly fuelRanOut?: readonly { readonly effect: string; readonly times: number; readonly runs: number }[];
  /** The first win, the first death by the commonest cause, and the first few stuck runs. */
  readonly runsToWatch: readonly RunToWatch[];
  /** Absent if any run has no `shape` in its details. Builds are judged on the floor that was asked for, if any. */
  readonly shape?: ShapeSummary;
  /** By class, when a floor was asked for. */
  readonly floorStudy?: Readonly<Record<string, FloorStudy>>;
}

/** Takes runs in a runner's order, and then gives their summary. */
export interface Summarizer {
  /** Takes the runs in a runner's order. Those with no `details` say nothing of monsters, items or a floor. */
  add(run: RunRecord): void;
  /** Call it after the last run. */
  finish(): Summary;
}

/** Sums up a stream of runs in memory that doesn't grow with it. */
export function createSummarizer(header: ReportHeader, floor?: number): Summarizer {
  const { lastFloor, classes, monsters, items } = header.game;
  if (floor !== undefined && !(Number.isInteger(floor) && floor >= 1 && floor <= lastFloor)) {
    throw new CallError(`there is no floor ${floor}; this game has floors 1 to ${lastFloor}`);
  }
  const gauges = new Gauges();
  const byClass = <Part>(watch: (id: string) => () => Part): (() => Record<string, Part>) => {
    const readers = classes.map(({ id }) => ({ id, read: watch(id) }));
    return () => Object.fromEntries(readers.map(({ id, read }) => [id, read()]));
  };
  const readClasses = byClass((id) => watchFullTally(gauges, lastFloor, (run) => run.class === id));
  const readAll = watchFullTally(gauges, lastFloor, () => true);
  const monsterReaders = monsters.map((monster) => watchMonster(gauges, monster));
  const itemReaders = items.map((item) => watchItem(gauges, item));
  const readEndings = watchEndings(gauges, header);
  const readAmulets = watchAmulets(gauges);
  const readNeverUsed = watchNeverUsed(gauges, header);
  const readClimbs = watchClimbs(gauges);
  const readFuel = watchFuel(gauges);
  const readShape = watchShape(gauges, header, floor);
  const readStudy = floor === undefined ? undefined : byClass((id) => studyFloor(gauges, header, id, floor));

  return {
    add: (run) => gauges.add(run),
    finish(): Summary {
      gauges.endSeed();
      return {
        classes: readClasses(),
        all: readAll(),
        ...readEndings(),
        monsters: monsterReaders.map((read) => read()),
        items: itemReaders.map((read) => read()),
        neverUsed: readNeverUsed(),
        climbs: readClimbs(),
        amuletsLeft: readAmulets(),
        fuelRanOut: readFuel(),
        shape: readShape(),
        floorStudy: readStudy?.(),
      };
    },
  };
}

function watchEndings(gauges: Gauges, header: ReportHeader): () => Pick<Summary, "causes" | "runsToWatch"> {
  const deaths = new Map<string, number>();
  const firstDeaths = new Map<string, RunRecord>();
  const firstStuck: RunRecord[] = [];
  let firstWin: RunRecord | undefined;
  gauges.observe((run) => {
    if (run.ending === "won") firstWin ??= run;
    if (run.ending === "stuck" && firstStuck.length < STUCK_RUNS_TO_WATCH) firstStuck.push(run);
    if (run.ending === "died" && run.cause !== undefined) {
      if (!deaths.has(run.cause)) firstDeaths.set(run.cause, run);
      addTo(deaths, run.cause);
    }
  });
  return () => {
    const causes = mostFirst(deaths).map(([cause, count]) => ({ cause, deaths: count }));
    const runs = [firstWin, causes[0] && firstDeaths.get(causes[0].cause), ...firstStuck];
    return { causes, runsToWatch: runs.flatMap((run) => (run ? toWatch(header, run) : [])) };
  };
}

function watchAmulets(gauges: Gauges): () => Summary["amuletsLeft"] {
  const rows: (AmuletLeft & { runs: number })[] = [];
  gauges.observe(({ amuletsLeft }) => {
    for (const { floor, reason } of amuletsLeft) {
      const row = rows.find((each) => each.floor === floor && each.reason === reason);
      if (row) row.runs++;
      else rows.push({ floor, reason, runs: 1 });
    }
  });
  return () => rows.toSorted((a, b) => a.floor - b.floor || b.runs - a.runs);
}

function watchFuel(gauges: Gauges): () => Summary["fuelRanOut"] {
  const times = new Map<string, number>();
  const runs = new Map<string, number>();
  gauges.observe(({ fuelRanOut = {} }) => {
    for (const [effect, count] of Object.entries(fuelRanOut)) {
      addTo(times, effect, count);
      addTo(runs, effect);
    }
  });
  return () =>
    times.size > 0
      ? mostFirst(times).map(([effect, count]) => ({ effect, times: count, runs: runs.get(effect)! }))
      : undefined;
}
