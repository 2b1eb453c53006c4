import type { GameData } from "@amulets/content";
import type { RunRecord } from "../batch/batch.js";
import { addTo } from "../batch/counts.js";

/** Runs of one version of a game by one player, as these classes. */
export interface Sample {
  readonly data: GameData;
  readonly classes: readonly string[];
  readonly runs: readonly RunRecord[];
}

export function onlyClass({ data, runs }: Sample, classId: string): Sample {
  return { data, classes: [classId], runs: runs.filter((run) => run.class === classId) };
}

export function className(data: GameData, classId: string): string {
  return data.classes.find(({ id }) => id === classId)?.name ?? classId;
}

/** How many runs each cause of death ended, the commonest first. */
export function deathsByCause(runs: readonly RunRecord[]): Map<string, number> {
  const deaths = new Map<string, number>();
  for (const { ending, cause = "" } of runs) {
    if (ending === "died") addTo(deaths, cause);
  }
  return new Map([...deaths].sort(([, a], [, b]) => b - a));
}

/** What one run adds to a rate or a mean, or `undefined` if it has no part in it. */
export type Amount = (run: RunRecord) => number | boolean | undefined;

export const won: Amount = (run) => run.ending === "won";
export const stuck: Amount = (run) => run.ending === "stuck";
export const leftAnAmulet: Amount = (run) => run.amuletsLeft.length > 0;
export const finalFloor: Amount = (run) => run.floor;

/** Of the runs that reached the floor. */
export function diedOn(floor: number): Amount {
  return (run) => (run.floor < floor ? undefined : run.floor === floor && run.ending === "died");
}

/** Of the runs that died. */
export function killedBy(cause: string): Amount {
  return (run) => (run.ending === "died" ? (run.cause ?? "") === cause : undefined);
}
