// On a machine with few cores, work on other threads slows the typing too. So what can wait does.
import type { Schedule } from "@amulets/workshop";

/** Longer than the gap between two keys of a word. */
const PAUSE: number = 250;

let lastEdit: number = Number.NEGATIVE_INFINITY;

export function noteTyping(): void {
  lastEdit = performance.now();
}

export function hasTypedWithin(milliseconds: number): boolean {
  return performance.now() - lastEdit < milliseconds;
}

/** Waits for so long, and then for a pause in the typing. */
export const scheduleInPause: Schedule = (callback, milliseconds) => {
  const attempt = (): void => {
    if (hasTypedWithin(PAUSE)) timer = setTimeout(attempt, lastEdit + PAUSE - performance.now());
    else callback();
  };
  let timer = setTimeout(attempt, milliseconds);
  return () => clearTimeout(timer);
};
