import { execFileSync } from "node:child_process";
import { repoRoot } from "@amulets/testing";
import { type Browser, chromium, type Page } from "@playwright/test";
import { fullChromiumOptions } from "../../../../apps/web/test/support/browsers/chromium.js";
import { serve } from "../../../../apps/web/test/support/serve.js";

/** Builds and serves the site with the command's options, and starts Chromium with no graphics card. */
export async function withBrowser<Result>(
  options: readonly string[],
  use: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  execFileSync(process.execPath, ["scripts/pnpm.mjs", "-s", "run", "build:web"], {
    cwd: repoRoot,
    stdio: "ignore",
  });
  const site = await serve(...options);
  try {
    const browser = await chromium.launch(fullChromiumOptions);
    return await use(browser, site.url).finally(() => browser.close());
  } finally {
    await site.stop();
  }
}

/** In a fresh profile. */
export function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
}
