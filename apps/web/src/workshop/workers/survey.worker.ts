import { trialFloorWarnings } from "@amulets/engine";
import { duelsOf, exchangesOf, findFloor, floorPlan, takeCensus } from "@amulets/workshop";

const JOBS = {
  duels: duelsOf,
  baseDuels: duelsOf,
  exchanges: exchangesOf,
  floor: floorPlan,
  findFloor,
  census: takeCensus,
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
