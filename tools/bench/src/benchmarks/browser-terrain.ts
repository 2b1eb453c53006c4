import { join } from "node:path";
import { expertPlayer, playRun } from "@amulets/bot";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import type { Action } from "@amulets/engine";
import { repoRoot } from "@amulets/testing";
import { newPage, withBrowser } from "../harness/browser.js";
import type { Figure } from "../harness/figure.js";
import { timeKeys } from "../harness/key-times.js";
import { keysOfRun } from "../harness/keys-of-run.js";

const ACTIONS: number = 800;

/** The start of an expert's run through the fen's water, reeds and gas, by real key presses. */
export default async function benchmark(): Promise<Figure[]> {
  const fen = join(repoRoot, "data/mods/fen");
  const data = loadContent({
    base: readContentFolder(join(repoRoot, "data/amulets")),
    mods: [readContentFolder(fen)],
  }).data!;
  const start = { seed: 1, classId: data.classes[0]!.id };
  const actions: Action[] = [];
  playRun(data, { ...start, player: expertPlayer, onAction: (action) => void actions.push(action) });
  // Short of its ending, which would take the turn off the screen.
  const { keys, end } = await keysOfRun(data, start, actions.slice(0, -1).slice(0, ACTIONS));
  return withBrowser(["--mod", fen], async (browser, url) => {
    const page = await newPage(browser);
    await page.goto(`${url}?seed=${start.seed}&class=${start.classId}`, { waitUntil: "networkidle" });
    await page.locator("canvas.map[data-grid]").waitFor();
    const times = await timeKeys("Browser: key to drawn with terrain, 99th percentile", page, keys);
    // Throws unless the run went as it did in Node.
    await page.getByText(`Turn ${end.turn}`, { exact: true }).waitFor();
    return times;
  });
}
