import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readReplay } from "@amulets/engine";
import { findLongRun, repoRoot } from "@amulets/testing";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixture.js";
import { button, openFile } from "./support/playing.js";
import { AMULETS } from "./support/serve.js";

test.use({ reducedMotion: "reduce" });

/** The page compares the checksum after each action, and ends the replay at the first that differs. */
async function expectEveryChecksum(page: Page, path: string): Promise<void> {
  const text = readFileSync(path, "utf8");
  await openFile(page, text);
  await button(page, "End").click();
  await expect(page.getByRole("slider")).toHaveValue(String(readReplay(text).steps.length));
}

test("a long run of our game, recorded in Node, has the same checksums here", async ({ page }, info) => {
  const replay = findLongRun(AMULETS, info.outputPath("replays"));
  await page.goto("./");
  await expectEveryChecksum(page, replay);
});

test("so has a run that the first release recorded", async ({ page, serveSite }) => {
  const release = join(repoRoot, "tools/release/fixtures/2fc4afb");
  await page.goto(await serveSite("--data", join(release, "game")));
  await expectEveryChecksum(page, join(release, "play/won.replay"));
});
