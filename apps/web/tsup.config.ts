import { defineConfig } from "tsup";
import { REQUIRE_BANNER, shipData } from "../../tsup.app.js";
import { notices } from "../../tsup.notices.js";

export default defineConfig({
  entry: { cli: "src/cli/main.ts" },
  format: "esm",
  target: "node20",
  silent: true,
  esbuildPlugins: [notices],
  banner: { js: `#!/usr/bin/env node\n${REQUIRE_BANNER}` },
  onSuccess: async () => shipData("amulets", "mods", "adventures", "worlds"),
});
