import type { GameData } from "@amulets/content";
import { trialFloorWarnings } from "@amulets/engine";
import { type Census, duelsOf, exchangesOf, findFloor, floorPlan, takeCensus } from "@amulets/workshop";

const CENSUS_MS: number = 3000;

function census(data: GameData): Census {
  const end = performance.now() + CENSUS_MS;
  return takeCensus(data, () => performance.now() > end);
}

const JOBS = {
  duels: duelsOf,
  baseDuels: duelsOf,
  exchanges: exchangesOf,
  floor: floorPlan,
  findFloor,
  census,
  trialFloors: trialFloorWarnings,
};

export type Jobs = typeof JOBS;
export type Answer = { readonly value: unknown } | { readonly error: string };

self.onmessage = ({ data: { name, args } }: MessageEvent<{ name: keyof Jobs; args: unknown[] }>): void => {
  let answer: Answer;
  try {
    answer = { value: Reflect.apply(JOBS[name], undefined, args) };
  } catch (error) {
    answer = { error: error instanceof Error ? error.message : String(error) };
  }
  self.postMessage(answer);
};
