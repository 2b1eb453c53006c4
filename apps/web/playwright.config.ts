import { defineConfig } from "@playwright/test";
import { BROWSER } from "./test/support/browsers/index.js";

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  globalSetup: "./test/support/announce-skips.ts",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // These only catch hangs: no test may fail because a machine is slow.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { browserName: BROWSER, viewport: { width: 1280, height: 800 }, actionTimeout: 60_000 },
});
