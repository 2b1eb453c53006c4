import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { notices } from "./tsup.notices.js";

// Every library builds one entry for each subpath that its package.json exports.
const { exports }: { exports: Record<string, string> } = JSON.parse(readFileSync("package.json", "utf8"));

export default defineConfig({
  entry: Object.fromEntries(
    Object.entries(exports).map(([subpath, source]) => [
      subpath === "." ? "index" : subpath.slice(2),
      source,
    ]),
  ),
  format: ["esm", "cjs"],
  target: "es2023",
  // Subpaths share classes and state, which a copy in each entry would split.
  splitting: true,
  shims: true,
  // `npm run typecheck` checks the source. Here it would be checked again for each entry, with all that it imports.
  dts: { compilerOptions: { noCheck: true } },
  esbuildPlugins: [notices],
  clean: true,
});
