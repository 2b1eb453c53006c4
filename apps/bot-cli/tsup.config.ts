import { cpSync, readdirSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import { defineConfig } from "tsup";

const commandNames: string[] = readdirSync("src/commands").flatMap(
  (file) => /^([a-z-]+)\.ts$/.exec(file)?.[1] ?? [],
);
const DATA_ROOT = "../../data";

export default defineConfig({
  entry: ["src/cli.ts", "src/worker.ts"],
  format: "esm",
  target: "node20",
  // Each command is a chunk of its own, so that it loads only what it uses.
  splitting: true,
  clean: true,
  // write-file-atomic reads __filename.
  shims: true,
  define: {
    COMMAND_NAMES: JSON.stringify(commandNames),
    ICON_NAMES: JSON.stringify(Object.keys({ ...icons.icons, ...icons.aliases }).join(" ")),
  },
  // Bundled CommonJS libraries call require.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  async onSuccess() {
    for (const entry of readdirSync(DATA_ROOT, { withFileTypes: true })) {
      if (!entry.isDirectory() || /^(\.|node_modules$|test$)/.test(entry.name)) continue;
      cpSync(`${DATA_ROOT}/${entry.name}`, `dist/data/${entry.name}`, { recursive: true });
    }
  },
});
