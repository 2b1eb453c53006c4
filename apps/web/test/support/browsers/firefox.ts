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
          // A mouse, which it wouldn't have without a screen.
          "ui.primaryPointerCapabilities": 6,
          "ui.allPointerCapabilities": 6,
          // BiDi can't set this for each test.
          "ui.prefersReducedMotion": 1,
        },
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  context: async ({ context, hasTouch }, use) => {
    if (hasTouch) lacking("touch screen")();
    context.newCDPSession = lacking("DevTools protocol");
    // Playwright's own would change the editor's markup behind the browser's back.
    context.on("page", (page) => {
      page.emulateMedia = lacking("emulation of media");
      page.keyboard.insertText = (text) =>
        page.evaluate((typed) => void document.execCommand("insertText", false, typed), text);
    });
    // Firefox has no permission for the clipboard: a click is enough.
    context.grantPermissions = async () => undefined;
    await catchDownloads(context);
    await use(context);
  },
});
