import type { RunRecord } from "../batch/batch.js";
import { countOf } from "../batch/counts.js";
import { type Estimate, sum } from "../stats/estimate.js";
import type { Gauges } from "./gauges.js";
import type { Named } from "./header.js";

/** What one kind of monster did over all the runs. */
export interface MonsterSummary extends Named {
  /** How many came into view, in all the runs. */
  readonly met: number;
  /** Of the runs, those that met one. */
  readonly metRate: Estimate;
  readonly damage: number;
  readonly runsEnded: number;
  /** Of the runs that met one, those that it ended. */
  readonly killRate: Estimate;
}

/** How one kind of item fared over all the runs. */
export interface ItemSummary extends Named {
  /** How many were picked up, in all the runs. */
  readonly found: number;
  /** Of the runs, those that picked one up. */
  readonly foundRate: Estimate;
  readonly used: number;
  /** Of the runs, those that used one, be it from the starting kit. */
  readonly usedRate: Estimate;
  readonly unusedAtDeath: number;
}

export function watchMonster(gauges: Gauges, { id, name }: Named): () => MonsterSummary {
  const isKiller = (run: RunRecord): boolean => run.details?.killer === id;
  // What never came into view can still kill: the hero may be blind, or it invisible.
  const wasMet = (run: RunRecord): boolean => countOf(run.details?.met, id) > 0 || isKiller(run);
  const met = gauges.measure((run) => countOf(run.details?.met, id));
  const meetings = gauges.measure((run) => run.details && wasMet(run));
  const damage = gauges.measure((run) =>
    sum(run.details?.floors ?? [], (floor) => countOf(floor.damage, id)),
  );
  const kills = gauges.measure((run) => (wasMet(run) ? isKiller(run) : undefined));
  return () => ({
    id,
    name,
    met: met.total,
    metRate: meetings.rate(),
    damage: damage.total,
    runsEnded: kills.total,
    killRate: kills.rate(),
  });
}

export function watchItem(gauges: Gauges, { id, name }: Named): () => ItemSummary {
  const found = gauges.measure((run) => countOf(run.details?.found, id));
  const finders = gauges.measure(({ details }) => details && countOf(details.found, id) > 0);
  const used = gauges.measure((run) => countOf(run.details?.used, id));
  const users = gauges.measure(({ details }) => details && countOf(details.used, id) > 0);
  const unused = gauges.measure((run) => countOf(run.details?.unused, id));
  return () => ({
    id,
    name,
    found: found.total,
    foundRate: finders.rate(),
    used: used.total,
    usedRate: users.rate(),
    unusedAtDeath: unused.total,
  });
}
