import { defineConfig } from "tsup";
import { SHIPPED_GAMES } from "../../data/src/shipped-games.js";
import { REQUIRE_BANNER, shipData } from "../../tsup.app.js";
import { notices } from "../../tsup.notices.js";

export default defineConfig({
  entry: ["src/cli.ts"],
  format: "esm",
  target: "node20",
  silent: true,
  esbuildPlugins: [notices],
  banner: { js: `#!/usr/bin/env node\n${REQUIRE_BANNER}` },
  onSuccess: async () => shipData(...SHIPPED_GAMES, "mods", "adventures", "worlds"),
});
