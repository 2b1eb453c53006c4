import { addTo } from "../batch/counts.js";
import { sum } from "../stats/estimate.js";
import { Coverage } from "../usage/coverage.js";
import { HAD, USED } from "../usage/usage.js";
import type { Gauges } from "./gauges.js";
import type { ReportHeader } from "./header.js";

/** Something that the hero had in some runs and used in none. */
export interface NeverUsed {
  readonly type: "item" | "ability" | "spell";
  /** A spell's is that of its effect. */
  readonly id: string;
  readonly name: string;
  readonly runs: number;
  /** If other classes do use it: those that never do. */
  readonly classes?: readonly string[];
}

/** The runs that ended on a floor above their deepest. */
export interface Climb {
  readonly floor: number;
  readonly won: number;
  readonly died: number;
  readonly stuck: number;
}

/** A class that had a thing in fewer runs may have lacked the occasion. */
const LEAST_RUNS_OF_A_CLASS: number = 10;

/** The most often had first. Undefined if the runs don't tell. */
export function watchNeverUsed(gauges: Gauges, { game }: ReportHeader): () => NeverUsed[] | undefined {
  const coverage = new Coverage();
  gauges.observe((run) => void coverage.add(run));
  function rowsFor(key: string): NeverUsed[] {
    const [type, id = "", manner] = key.split(".");
    if (manner !== undefined || (type !== "item" && type !== "ability" && type !== "spell")) return [];
    const name = type === "item" ? game.items.find((item) => item.id === id)?.name : id.replaceAll("_", " ");
    const stage = coverage.stageOf(key);
    if (name === undefined || stage < HAD) return [];
    if (stage === HAD) return [{ type, id, name, runs: coverage.runsAt(key, HAD) }];
    const classes = coverage.classes.filter(
      (each) =>
        coverage.stageOf(key, each) < USED && coverage.runsAt(key, HAD, each) >= LEAST_RUNS_OF_A_CLASS,
    );
    const runs = sum(classes, (each) => coverage.runsAt(key, HAD, each));
    return classes.length > 0 ? [{ type, id, name, runs, classes }] : [];
  }
  return () =>
    coverage.isKnown
      ? coverage
          .keys()
          .flatMap(rowsFor)
          .sort((a, b) => b.runs - a.runs)
      : undefined;
}

/** From the deepest floor up. Undefined if no run climbed. */
export function watchClimbs(gauges: Gauges): () => Climb[] | undefined {
  const ends = {
    won: new Map<number, number>(),
    died: new Map<number, number>(),
    stuck: new Map<number, number>(),
  };
  gauges.observe(({ ending, climbedTo }) => {
    if (climbedTo !== undefined) addTo(ends[ending], climbedTo);
  });
  return () => {
    const floors = [...new Set(Object.values(ends).flatMap((counts) => [...counts.keys()]))].sort(
      (a, b) => b - a,
    );
    const climbs = floors.map((floor) => ({
      floor,
      won: ends.won.get(floor) ?? 0,
      died: ends.died.get(floor) ?? 0,
      stuck: ends.stuck.get(floor) ?? 0,
    }));
    return climbs.length > 0 ? climbs : undefined;
  };
}
