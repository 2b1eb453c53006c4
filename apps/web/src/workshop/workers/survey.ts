// Odd content can make a floor or a fight take seconds, so they are worked out away from the typing.
import { useEffect, useState } from "preact/hooks";
import type { Answer, Jobs } from "./survey.worker.js";

interface Question {
  readonly name: keyof Jobs;
  readonly args: readonly unknown[];
  settle(answer: Answer): void;
}

const waiting: Map<keyof Jobs, Question> = new Map();
let asked: Question | undefined;
let worker: Worker | undefined;

/** Runs a job on the worker. A call still waiting when another of its name comes is dropped, and never settles. */
export function survey<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  return new Promise((resolve, reject) => {
    const settle = (answer: Answer): void =>
      "error" in answer ? reject(new Error(answer.error)) : resolve(answer.value as ReturnType<Jobs[Name]>);
    waiting.set(name, { name, args, settle });
    if (!asked) setTimeout(askNext);
  });
}

function askNext(): void {
  const [next] = waiting.values();
  if (asked || !next) return;
  waiting.delete(next.name);
  asked = next;
  worker ??= startWorker();
  worker.postMessage({ name: next.name, args: next.args });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./survey.worker.ts", import.meta.url), { type: "module" });
  const settle = (answer: Answer): void => {
    asked?.settle(answer);
    asked = undefined;
    askNext();
  };
  started.onmessage = ({ data }: MessageEvent<Answer>): void => settle(data);
  started.onerror = (): void => {
    started.terminate();
    worker = undefined;
    settle({ error: "A worker couldn't be started." });
  };
  return started;
}

/** The latest answer to a job, which stands until the next comes. Without `args`, nothing is asked. */
export function useSurvey<Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]> | undefined,
): { value?: ReturnType<Jobs[Name]>; error?: string } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    if (!args) return;
    survey(name, ...args).then(
      (value) => setAnswer({ value }),
      (error: Error) => setAnswer({ error: error.message }),
    );
  }, [name, args?.[0], args?.[1]]);
  return answer;
}
