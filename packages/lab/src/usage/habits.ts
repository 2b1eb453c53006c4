import type { Coverage } from "./coverage.js";
import { HAD, USED } from "./usage.js";

/** Fewer runs that never used a thing may be chance. */
const LEAST_RUNS: number = 10;

/** An unchanged item that a class uses in one version and only carries in the other. */
export interface Habit {
  readonly class: string;
  readonly id: string;
  /** The version in which it was never used. */
  readonly idleIn: "base" | "candidate";
  /** The runs of that version that had it. */
  readonly runs: number;
}

/**
 * A player may use a thing only by accident, as when it reads every unknown scroll and no known one. A change that
 * ends the accident then looks like a loss, whatever it would be to a person.
 */
export function findHabits(base: Coverage, candidate: Coverage, known: readonly string[]): Habit[] {
  if (!base.isKnown || !candidate.isKnown) return [];
  const sides = [
    { idleIn: "base", idle: base, busy: candidate },
    { idleIn: "candidate", idle: candidate, busy: base },
  ] as const;
  return sides.flatMap(({ idleIn, idle, busy }) =>
    idle.classes.flatMap((classId) =>
      idle.keys().flatMap((key) => {
        const id = /^item\.([^.]+)$/.exec(key)?.[1];
        if (id === undefined || known.includes(id)) return [];
        const runs = idle.runsAt(key, HAD, classId);
        const isIdle = runs >= LEAST_RUNS && idle.runsAt(key, USED, classId) === 0;
        const isBusy =
          2 * busy.runsAt(key, USED, classId) >= Math.max(LEAST_RUNS, busy.runsAt(key, HAD, classId));
        return isIdle && isBusy ? { class: classId, id, idleIn, runs } : [];
      }),
    ),
  );
}
