import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.js";

// The scripts borrow the tests' browser and server.
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "screenshot.ts",
  globalSetup: undefined,
  outputDir: "../test-results/scripts",
});
