import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { BROWSER, browserTest } from "./browsers/index.js";
import { type Served, serve } from "./serve.js";

interface TestFixtures {
  /** Errors in any page's console, and requests to other hosts. Any left at the end fail the test. */
  problems: string[];
  /** Serves another site until the test ends, and gives its address. It takes the command's options. */
  serveSite: (...args: string[]) => Promise<string>;
}

/** What Firefox says of a font that was on its way when the page was left. */
const FONT_ABANDONED = /^downloadable font: download failed .* status=2152398850 /;

export const test = browserTest.extend<TestFixtures, { site: Served }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // Caching the whole site for each test would be slow. A test of working offline allows them.
  serviceWorkers: "block",
  // biome-ignore lint/correctness/noEmptyPattern: as above
  serveSite: async ({}, use) => {
    const sites: Served[] = [];
    await use(async (...args) => sites[sites.push(await serve(...args)) - 1]!.url);
    await Promise.all(sites.map((site) => site.stop()));
  },
  problems: [
    async ({ context, serveSite: _stoppedAfterThisCheck }, use) => {
      const problems: string[] = [];
      context.on("console", (message) => void (message.type() === "error" && problems.push(message.text())));
      context.on("weberror", (failure) => problems.push(failure.error().stack ?? String(failure.error())));
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url())) problems.push(request.url());
      });
      await use(problems);
      expect(problems.filter((text) => !FONT_ABANDONED.test(text))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails if Chromium wouldn't offer to install the site. No other browser says. */
export async function expectInstallable(page: Page): Promise<void> {
  if (BROWSER !== "chromium") return;

  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
}

/** Fails on anything that axe finds on the page as it now stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // The markup is the same in every browser, and axe is too large for WebKit's inspector.
  if (BROWSER !== "chromium") return;

  // Text that is still fading in would be judged too faint.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export { expect };
