/// <reference lib="dom" />
import type { Page } from "@playwright/test";
import type { Figure } from "./figure.js";

/** Chromium's record of one event. Its durations are in microseconds: on the clock, and on the processor. */
interface TraceEvent {
  readonly name: string;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

/** A browser lays out and rasterizes later. Forcing both now makes them part of the key's time. */
function finishDrawingOnEachKey(): void {
  const map = document.querySelector<HTMLCanvasElement>("canvas.map")!;
  window.addEventListener("keydown", () => {
    map.getBoundingClientRect();
    map.getContext("2d")!.getImageData(0, 0, 1, 1);
  });
}

function keyFigure(work: string, microseconds: readonly number[]): Figure {
  const sorted = microseconds.toSorted((a, b) => a - b);
  const at = (part: number): number => sorted[Math.ceil(sorted.length * part) - 1]! / 1000;
  const detail = `median ${at(0.5).toFixed(1)} ms, of ${sorted.length} keys`;
  return { work, beside: "a frame", value: at(0.99), unit: "ms", better: "lower", must: 16, detail };
}

/** Presses the keys, and gives the time from each to its drawing: by the clock, and on the processor. */
export async function timeKeys(work: string, page: Page, keys: readonly string[]): Promise<Figure[]> {
  const browser = page.context().browser()!;
  await page.evaluate(finishDrawingOnEachKey);
  await browser.startTracing(page, { categories: ["-*", "devtools.timeline"] });
  for (const key of keys) await page.keyboard.press(key);
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const presses = traceEvents.filter(
    ({ name, args }) => name === "EventDispatch" && args?.data?.type === "keydown",
  );
  return [
    keyFigure(
      work,
      presses.map(({ dur = 0 }) => dur),
    ),
    keyFigure(
      "The same, in processor time",
      presses.map(({ dur = 0, tdur = dur }) => tdur),
    ),
  ];
}
