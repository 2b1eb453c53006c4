import { defineConfig } from "tsup";
import { REQUIRE_BANNER } from "../../tsup.app.js";

// The output is as deep in the repo as a package's src/, so that paths found from import.meta.url still hold.
export default defineConfig({
  entry: { record: "src/record/main.ts" },
  format: "esm",
  target: "es2023",
  splitting: false,
  shims: true,
  external: ["typescript"],
  clean: true,
  banner: { js: REQUIRE_BANNER },
});
