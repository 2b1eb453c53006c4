import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expertPlayer, playRun } from "@amulets/bot";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { type GameView, newGame, type RunStart } from "@amulets/engine";
import { repoRoot } from "@amulets/testing";
import { keysFor } from "../../../../apps/web/test/support/keyboard.js";
import type { Figure } from "../harness/figure.js";
import { timeKeys, withPage } from "../harness/key-times.js";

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

/** A whole winning run of the shipped game by real key presses, at 1440 × 900 with no graphics card. */
export default async function benchmark(): Promise<Figure[]> {
  const { start, keys, end } = findWinningKeys(
    loadContent({ base: readContentFolder(join(repoRoot, "data/amulets")) }).data!,
  );
  return withPage([], async (page, url) => {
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
