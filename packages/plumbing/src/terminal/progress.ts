import { isScreen } from "./screen.js";

export interface Progress {
  advance(runs?: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

const REDRAW_MS: number = 100;
const BAR_WIDTH: number = 24;

let isOnScreen: boolean = false;

/** Clears the bar's line for other output. The next advance draws it again. */
export function eraseProgress(): void {
  if (isOnScreen) process.stderr.write("\r\x1b[K");
  isOnScreen = false;
}

/** A bar with the time left, on stderr if that is a terminal. `alreadyDone` runs don't count toward the pace. */
export function startProgress(total: number, alreadyDone: number = 0): Progress {
  if (!isScreen(process.stderr)) return { advance(): void {}, stop(): void {} };
  const startedAt = performance.now();
  let drawnAt = startedAt;
  let done = alreadyDone;
  return {
    advance(runs = 1): void {
      done += runs;
      const now = performance.now();
      if (isOnScreen && now - drawnAt < REDRAW_MS) return;
      const secondsLeft = (((now - startedAt) / (done - alreadyDone)) * (total - done)) / 1000;
      const line = progressLine(done, total, secondsLeft).slice(0, (process.stderr.columns || 80) - 1);
      process.stderr.write(`\r${line}\x1b[K`);
      drawnAt = now;
      isOnScreen = true;
    },
    stop: eraseProgress,
  };
}

function progressLine(done: number, total: number, secondsLeft: number): string {
  const filled = Math.floor(Math.min(1, done / total) * BAR_WIDTH);
  const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
  return `${bar} ${done}/${total} runs, ${duration(Math.max(0, Math.ceil(secondsLeft)))} left`;
}

function duration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
}
