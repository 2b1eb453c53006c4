import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expertPlayer, playRun } from "@amulets/bot";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import type { Action, RunStart } from "@amulets/engine";
import { repoRoot } from "@amulets/testing";
import { newPage, withBrowser } from "../harness/browser.js";
import type { Figure } from "../harness/figure.js";
import { timeKeys } from "../harness/key-times.js";
import { keysOfRun } from "../harness/keys-of-run.js";

function findWin(data: GameData): { start: RunStart; actions: Action[] } {
  for (let seed = 1; seed <= 100; seed++) {
    const start = { seed, classId: data.classes[0]!.id };
    const actions: Action[] = [];
    const onAction = (action: Action): void => void actions.push(action);
    if (playRun(data, { ...start, player: expertPlayer, onAction }).ending === "won")
      return { start, actions };
  }
  throw new Error("The expert won none of the first 100 seeds.");
}

/** A whole winning run of the shipped game by real key presses, at 1440 × 900 with no graphics card. */
export default async function benchmark(): Promise<Figure[]> {
  const data = loadContent({ base: readContentFolder(join(repoRoot, "data/amulets")) }).data!;
  const { start, actions } = findWin(data);
  const { keys, end } = await keysOfRun(data, start, actions);
  return withBrowser([], async (browser, url) => {
    const page = await newPage(browser);
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (response) => void (response.url().endsWith(".js") && scripts.push(response.body())));
    await page.goto(`${url}?seed=${start.seed}&class=${start.classId}`);
    await page.locator("canvas.map[data-grid]").waitFor();
    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);

    const times = await timeKeys("Browser: key to drawn, 99th percentile", page, keys);
    // Throws unless the run ended as it did in Node.
    await page
      .locator(".page-victory")
      .getByRole("row", { name: `Turns ${end.turn}` })
      .waitFor();
    return [
      ...times,
      {
        work: "Gzipped script before the first move",
        beside: "its budget",
        value: bytes / 1000,
        unit: "KB",
        better: "lower",
        must: 150,
      },
    ];
  });
}
