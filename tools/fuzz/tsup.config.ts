import { defineConfig } from "tsup";

// The output is as deep in the repo as src/, so that paths found from import.meta.url still hold.
export default defineConfig({
  entry: {
    main: "src/harness/main.ts",
    worker: "src/harness/worker.ts",
    targets: "src/targets/index.ts",
    planted: "test/planted.ts",
  },
  format: "esm",
  target: "es2023",
  splitting: false,
  sourcemap: true,
  clean: true,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
