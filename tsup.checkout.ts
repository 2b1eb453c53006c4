import { defineConfig } from "tsup";
import library from "./tsup.library.js";

// A git URL installs only the root package, so it carries the two libraries that stand alone.
export default defineConfig({
  ...library,
  entry: { records: "packages/records/src/index.ts", grid: "packages/engine/src/grid/index.ts" },
  platform: "neutral",
  tsconfig: "tsconfig.base.json",
  outDir: "lib",
});
