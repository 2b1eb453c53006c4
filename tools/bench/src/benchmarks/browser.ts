/// <reference lib="dom" />
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expertPlayer, playRun } from "@amulets/bot";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { type GameView, newGame, type RunStart } from "@amulets/engine";
import { repoRoot } from "@amulets/testing";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../../apps/web/test/support/chromium.js";
import { keysFor } from "../../../../apps/web/test/support/keyboard.js";
import { serve } from "../../../../apps/web/test/support/serve.js";
import type { Figure } from "../harness/figure.js";

/** Chromium's record of one event. Its durations are in microseconds: on the clock, and on the processor. */
interface TraceEvent {
  readonly name: string;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

function findWinningKeys(data: GameData): { start: RunStart; keys: string[]; end: GameView } {
  for (let seed = 1; seed <= 100; seed++) {
    const start = { seed, classId: data.classes[0]!.id };
    const twin = newGame(data, start);
    const keys: string[] = [];
    const { ending } = playRun(data, {
      ...start,
      player: expertPlayer,
      onAction(action): void {
        keys.push(...keysFor(action, twin.view));
        twin.act(action);
      },
    });
    if (ending === "won") return { start, keys, end: twin.view };
  }
  throw new Error("The expert won none of the first 100 seeds.");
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

/** A whole winning run of the shipped game by real key presses, at 1440 × 900 with no graphics card. */
export default async function benchmark(): Promise<Figure[]> {
  execFileSync(process.execPath, ["scripts/pnpm.mjs", "-s", "run", "build:web"], {
    cwd: repoRoot,
    stdio: "ignore",
  });
  const { start, keys, end } = findWinningKeys(
    loadContent({ base: readContentFolder(join(repoRoot, "data/amulets")) }).data!,
  );
  const site = await serve();
  try {
    const browser = await chromium.launch(chromiumOptions);
    try {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
      const scripts: Promise<Buffer>[] = [];
      page.on(
        "response",
        (response) => void (response.url().endsWith(".js") && scripts.push(response.body())),
      );
      await page.goto(`${site.url}?seed=${start.seed}&class=${start.classId}`);
      await page.locator("canvas.map[data-grid]").waitFor();
      const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);

      await page.evaluate(finishDrawingOnEachKey);
      await browser.startTracing(page, { categories: ["-*", "devtools.timeline"] });
      for (const key of keys) await page.keyboard.press(key);
      const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
      // Throws unless the run ended as it did in Node.
      await page
        .locator(".page-victory")
        .getByRole("row", { name: `Turns ${end.turn}` })
        .waitFor();

      const presses = traceEvents.filter(
        ({ name, args }) => name === "EventDispatch" && args?.data?.type === "keydown",
      );
      return [
        keyFigure(
          "Browser: key to drawn, 99th percentile",
          presses.map(({ dur = 0 }) => dur),
        ),
        keyFigure(
          "The same, in processor time",
          presses.map(({ dur = 0, tdur = dur }) => tdur),
        ),
        {
          work: "Gzipped script before the first move",
          beside: "its budget",
          value: bytes / 1000,
          unit: "KB",
          better: "lower",
          must: 150,
        },
      ];
    } finally {
      await browser.close();
    }
  } finally {
    await site.stop();
  }
}
