import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import { defineConfig } from "tsup";
import { SHIPPED_GAMES } from "../../data/src/shipped-games.js";
import { REQUIRE_BANNER, shipData } from "../../tsup.app.js";
import { compileInConstants } from "../../tsup.constants.js";
import { notices } from "../../tsup.notices.js";

const PAGES: string = "../web/dist/shell";

const commandNames: string[] = readdirSync("src/commands").flatMap(
  (file) => /^([a-z-]+)\.ts$/.exec(file)?.[1] ?? [],
);

export default defineConfig({
  entry: ["src/cli.ts", "src/worker.ts"],
  format: "esm",
  target: "node20",
  // Each command is a chunk of its own, so that it loads only what it uses.
  splitting: true,
  clean: true,
  define: {
    COMMAND_NAMES: JSON.stringify(commandNames),
    ICON_NAMES: JSON.stringify(Object.keys({ ...icons.icons, ...icons.aliases }).join(" ")),
  },
  esbuildPlugins: [notices],
  // esbuild heads the code of each file with its path.
  plugins: [compileInConstants(/^\/\/ .*packages\/(engine|bot)\/src\//m)],
  banner: { js: REQUIRE_BANNER },
  onSuccess: async () => {
    shipData(...SHIPPED_GAMES, "minimal", "mods", "adventures", "worlds");
    // For `publish` and `dev`. Turbo builds them first; tsup alone is quicker, and takes them as they are.
    rmSync("dist/shell", { recursive: true, force: true });
    if (existsSync(PAGES)) cpSync(PAGES, "dist/shell", { recursive: true });
  },
});
