import { findProgram } from "@amulets/testing";
import { test as base } from "@playwright/test";
import { catchDownloads } from "./dialogs.js";
import { lacking } from "./lacking.js";

function findFirefox(): string | undefined {
  return process.env.AMULETS_FIREFOX ?? findProgram("firefox-esr") ?? findProgram("firefox");
}

export const firefoxTest = base.extend({
  browser: [
    async ({ playwright }, use) => {
      const browser = await playwright.firefox.launch({
        // Firefox as people have it, over WebDriver BiDi.
        channel: "moz-firefox",
        executablePath: findFirefox(),
        firefoxUserPrefs: {
          "media.volume_scale": "0",
          "network.dns.disabled": true,
          // BiDi can't set this for each test.
          "ui.prefersReducedMotion": 1,
        },
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  context: async ({ context }, use) => {
    context.newCDPSession = lacking("DevTools protocol");
    await catchDownloads(context);
    await use(context);
  },
});
