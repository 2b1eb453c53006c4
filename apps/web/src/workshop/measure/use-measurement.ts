import type { ComparePlan, Runner } from "@amulets/lab";
import { createWebRunner } from "@amulets/lab/web";
import { type Measurement, measure } from "@amulets/workshop";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasTypedWithin, scheduleInPause } from "../host/typing.js";

const MOST_WORKERS: number = 16;
/** A run can't be paused, so a core that was freed for the typing stays free through its short breaks. */
const TYPING_LINGERS: number = 3000;

function startRunner(): Runner {
  const cores = navigator.hardwareConcurrency || 2;
  return createWebRunner({
    // One core is left for the typing: always, where there are cores to spare.
    jobs: Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores),
    jobsNow: () => (hasTypedWithin(TYPING_LINGERS) ? cores - 1 : cores),
    startWorker: () => new Worker(new URL("../workers/runs.worker.ts", import.meta.url), { type: "module" }),
  });
}

/** One comparison at a time, on workers that stay warm from one to the next. Another project starts afresh. */
export function useMeasurement(projectId: string): {
  measurement?: Measurement;
  start(plan: ComparePlan): void;
  stop(): void;
} {
  const [runner] = useState(startRunner);
  const [measurement, setMeasurement] = useState<Measurement>();
  const current = useRef<AbortController>(undefined);
  const stop = (): void => {
    current.current?.abort();
    // A long run would otherwise be played to its end.
    void runner.close();
  };
  const start = (plan: ComparePlan): void => {
    current.current?.abort();
    const own = new AbortController();
    current.current = own;
    const onChange = (changed: Measurement): void => {
      if (current.current === own) setMeasurement(changed);
    };
    void measure(plan, { runner, schedule: scheduleInPause, signal: own.signal, onChange });
  };
  useEffect(
    () => (): void => {
      stop();
      current.current = undefined;
      setMeasurement(undefined);
    },
    [projectId],
  );
  return { measurement, start, stop };
}
