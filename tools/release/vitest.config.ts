import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/*.test.ts"],
    globalSetup: "./src/pack-and-install.ts",
    testTimeout: 900_000,
    hookTimeout: 900_000,
    // One for each file. They take about as long, and the last in a queue would leave a core idle.
    maxWorkers: 5,
  },
});
