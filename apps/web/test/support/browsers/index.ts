import { chromiumTest } from "./chromium.js";
import { firefoxTest } from "./firefox.js";
import { webkitTest } from "./webkit.js";

const TESTS = { chromium: chromiumTest, firefox: firefoxTest, webkit: webkitTest };
const name = process.env.AMULETS_BROWSER ?? "chromium";
if (!Object.hasOwn(TESTS, name)) {
  throw new Error(`AMULETS_BROWSER is '${name}', but must be one of ${Object.keys(TESTS).join(", ")}.`);
}

export const BROWSER = name as keyof typeof TESTS;

/** Playwright's `test`, with pages in that browser. */
export const browserTest: typeof chromiumTest = TESTS[BROWSER];
