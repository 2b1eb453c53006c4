import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";

const benchmarks = readdirSync("src/benchmarks").filter((file) => file.endsWith(".ts"));

// Bundled, the packages run as their users will run them. The output is flat, and as deep in the repo as a
// package's src/, so that paths found from import.meta.url still hold.
export default defineConfig({
  entry: {
    main: "src/harness/main.ts",
    child: "src/harness/child.ts",
    verdicts: "test/verdicts/main.ts",
    ...Object.fromEntries(
      benchmarks.map((file) => [`${basename(file, ".ts")}.bench`, `src/benchmarks/${file}`]),
    ),
  },
  format: "esm",
  target: "es2023",
  splitting: false,
  clean: true,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
