// Odd content can make a floor or a fight take seconds, so they are worked out away from the typing.

import { useEffect, useState } from "preact/hooks";
import { scheduleInPause } from "../host/typing.js";
import type { Answer, Jobs } from "./survey.worker.js";

interface Question {
  readonly name: keyof Jobs;
  readonly args: readonly unknown[];
  settle(answer: Answer): void;
}

/** A worker, and the questions that wait for it. */
class Lane {
  readonly #waiting: Map<keyof Jobs, Question> = new Map();
  #asked: Question | undefined;
  #worker: Worker | undefined;

  ask(question: Question): void {
    this.#waiting.set(question.name, question);
    if (!this.#asked) scheduleInPause(() => this.#askNext(), 0);
  }

  #askNext(): void {
    const [next] = this.#waiting.values();
    if (this.#asked || !next) return;
    this.#waiting.delete(next.name);
    this.#asked = next;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ name: next.name, args: next.args });
  }

  #startWorker(): Worker {
    const started = new Worker(new URL("./survey.worker.ts", import.meta.url), { type: "module" });
    const settle = (answer: Answer): void => {
      this.#asked?.settle(answer);
      this.#asked = undefined;
      scheduleInPause(() => this.#askNext(), 0);
    };
    started.onmessage = ({ data }: MessageEvent<Answer>): void => settle(data);
    started.onerror = (): void => {
      started.terminate();
      this.#worker = undefined;
      settle({ error: "A worker couldn't be started." });
    };
    return started;
  }
}

const quick: Lane = new Lane();
/** A census takes seconds, which a floor or a fight mustn't wait for. */
const slow: Lane = new Lane();

/** Runs a job on a worker. A call still waiting when another of its name comes is dropped, and never settles. */
export function survey<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  return new Promise((resolve, reject) => {
    const settle = (answer: Answer): void =>
      "error" in answer ? reject(new Error(answer.error)) : resolve(answer.value as ReturnType<Jobs[Name]>);
    (name === "census" ? slow : quick).ask({ name, args, settle });
  });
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
