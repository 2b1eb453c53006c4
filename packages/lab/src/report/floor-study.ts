import type { RunRecord } from "../batch/batch.js";
import { addTo, mostFirst } from "../batch/counts.js";
import type { SeedSample } from "../stats/by-seed.js";
import type { Gauges } from "./gauges.js";
import { commandToWatch, type Named, type ReportHeader } from "./header.js";
import { diedOn, type FloorTally, watchFloor } from "./tally.js";

const SEEDS_TO_WATCH: number = 3;

/** A run that a report points out, with the command that shows it. */
export interface RunToWatch {
  readonly class: string;
  readonly seed: number;
  readonly why: string;
  readonly command: string;
}

/** Means on arrival, of all who reached the floor and of those who died there. Null when there were none. */
export interface Arrival {
  readonly all: number | null;
  readonly died: number | null;
}

/** What happens to one class on one floor. */
export interface FloorStudy extends FloorTally {
  readonly healthOnArrival: Arrival;
  readonly potionsOnArrival: Arrival;
  /** The worst first. `source` is a monster's name, or a cause such as `poison`. */
  readonly damage: readonly { readonly source: string; readonly amount: number; readonly deaths: number }[];
  /** What lay in the packs of those who died here: how many, and in how many packs. */
  readonly unusedAtDeath: readonly (Named & { readonly count: number; readonly deaths: number })[];
  readonly seedsToWatch: readonly RunToWatch[];
}

export function studyFloor(
  gauges: Gauges,
  header: ReportHeader,
  classId: string,
  floor: number,
): () => FloorStudy {
  const isOfClass = (run: RunRecord): boolean => run.class === classId;
  const nameOf = (kinds: readonly Named[], id: string): string =>
    kinds.find((kind) => kind.id === id)?.name ?? id;
  const readTally = watchFloor(gauges, floor, isOfClass);
  const readHealth = watchArrival(gauges, floor, "health", isOfClass);
  const readPotions = watchArrival(gauges, floor, "potions", isOfClass);
  const damage = new Map<string, number>();
  const deaths = new Map<string, number>();
  const unused = new Map<string, number>();
  const packs = new Map<string, number>();
  const firstDeaths = new Map<string, RunRecord[]>();
  const firstSurvivors: RunRecord[] = [];

  gauges.observe((run) => {
    const { details } = run;
    const here = details?.floors[floor - 1];
    if (!isOfClass(run) || details === undefined || here === undefined) return;
    for (const [id, amount] of Object.entries(here.damage))
      addTo(damage, nameOf(header.game.monsters, id), amount);
    for (const [cause, amount] of Object.entries(here.hazards ?? {})) addTo(damage, cause, amount);
    if (!diedOn(floor, run)) {
      if (firstSurvivors.length < SEEDS_TO_WATCH) firstSurvivors.push(run);
      return;
    }
    const source =
      details.killer === undefined ? (run.cause ?? "") : nameOf(header.game.monsters, details.killer);
    addTo(deaths, source);
    firstDeaths.set(source, [...(firstDeaths.get(source) ?? []), run].slice(0, SEEDS_TO_WATCH));
    for (const [id, count] of Object.entries(details.unused)) {
      addTo(unused, id, count);
      addTo(packs, id);
    }
  });

  /** One death by each of the worst killers; then, if those are too few, more deaths; then survivors. */
  function runsToWatch(): RunRecord[] {
    const byKiller = mostFirst(deaths).map(([source]) => firstDeaths.get(source) ?? []);
    const rounds = Array.from({ length: SEEDS_TO_WATCH }, (_, round) =>
      byKiller.flatMap((runs) => runs[round] ?? []),
    );
    return [...rounds.flat(), ...firstSurvivors].slice(0, SEEDS_TO_WATCH);
  }

  return () => ({
    ...readTally(),
    healthOnArrival: readHealth(),
    potionsOnArrival: readPotions(),
    damage: mostFirst(damage).map(([source, amount]) => ({
      source,
      amount,
      deaths: deaths.get(source) ?? 0,
    })),
    unusedAtDeath: mostFirst(packs).map(([id, holders]) => ({
      id,
      name: nameOf(header.game.items, id),
      count: unused.get(id) ?? 0,
      deaths: holders,
    })),
    seedsToWatch: runsToWatch().map((run) => toWatch(header, run)),
  });
}

function watchArrival(
  gauges: Gauges,
  floor: number,
  what: "health" | "potions",
  counts: (run: RunRecord) => boolean,
): () => Arrival {
  const amountOf = (run: RunRecord): number | undefined =>
    counts(run) ? run.details?.floors[floor - 1]?.[what] : undefined;
  const all = gauges.measure(amountOf);
  const died = gauges.measure((run) => (diedOn(floor, run) ? amountOf(run) : undefined));
  const meanOf = (sample: SeedSample): number | null => (sample.count === 0 ? null : sample.value);
  return () => ({ all: meanOf(all), died: meanOf(died) });
}

export function toWatch(header: ReportHeader, run: RunRecord): RunToWatch {
  const why = {
    won: `won in ${run.turns} turns`,
    died: `killed by ${run.cause} on floor ${run.floor}`,
    stuck: `stuck on floor ${run.floor}${run.cause === undefined ? "" : `: ${run.cause}`}`,
  }[run.ending];
  return { class: run.class, seed: run.seed, why, command: commandToWatch(header, run) };
}
