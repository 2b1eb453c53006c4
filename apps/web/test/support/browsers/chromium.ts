import { findProgram } from "@amulets/testing";
import { test as base, type LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function optionsFor(names: readonly string[]): LaunchOptions {
  return {
    executablePath: process.env.AMULETS_CHROMIUM ?? names.map(findProgram).find((path) => path !== undefined),
    args: ["--disable-gpu", "--disable-quic", "--mute-audio"],
  };
}

/** The browser as people have it, for benchmarks. */
export const fullChromiumOptions: LaunchOptions = optionsFor(NAMES);

// The headless shell is the same engine with no window or toolbar, and does a third less work.
export const chromiumOptions: LaunchOptions = optionsFor(["chromium-headless-shell", ...NAMES]);

export const chromiumTest = base.extend({
  browser: [
    async ({ playwright }, use) => {
      base.skip(chromiumOptions.executablePath === undefined, "Chromium isn't on PATH.");
      const browser = await playwright.chromium.launch(chromiumOptions);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
});
