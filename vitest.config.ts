import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.{ts,tsx}"],
    setupFiles: [fileURLToPath(new URL("./tools/testing/src/setup.ts", import.meta.url))],
    // These only catch hangs: no test may fail because a machine is slow.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // A run that was read back would prove nothing of the threads or shards that were to play it.
    env: { AMULETS_CACHE: "off" },
    maxWorkers: 2,
    // Or each package would transform the engine again for its own tests.
    experimental: { fsModuleCache: true },
  },
});
