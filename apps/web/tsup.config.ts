import { cpSync, readdirSync, rmSync } from "node:fs";
import { defineConfig } from "tsup";

const DATA_ROOT = "../../data";

export default defineConfig({
  entry: { cli: "src/cli/main.ts" },
  format: "esm",
  target: "node20",
  silent: true,
  // Bundled CommonJS libraries call require.
  banner: {
    js: '#!/usr/bin/env node\nimport { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  async onSuccess() {
    rmSync("dist/data", { recursive: true, force: true });
    for (const entry of readdirSync(DATA_ROOT, { withFileTypes: true })) {
      if (!entry.isDirectory() || /^(\.|node_modules$|test$)/.test(entry.name)) continue;
      cpSync(`${DATA_ROOT}/${entry.name}`, `dist/data/${entry.name}`, { recursive: true });
    }
  },
});
