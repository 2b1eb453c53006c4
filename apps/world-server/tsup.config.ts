import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { defineConfig } from "tsup";
import { REQUIRE_BANNER } from "../../tsup.app.js";
import { notices } from "../../tsup.notices.js";

const CONTENT = "../../data/worlds";

export default defineConfig({
  entry: ["src/cli.ts"],
  format: "esm",
  target: "node20",
  // The server is a chunk of its own, so that `check` and `hash` don't load it.
  splitting: true,
  clean: true,
  // Optional native speed-ups of ws, which does without them.
  external: ["bufferutil", "utf-8-validate"],
  esbuildPlugins: [notices],
  banner: { js: REQUIRE_BANNER },
  async onSuccess() {
    for (const folder of ["dist/content", "dist/site"]) rmSync(folder, { recursive: true, force: true });
    for (const name of readdirSync(CONTENT).filter((each) => each.endsWith(".txtpb"))) {
      cpSync(`${CONTENT}/${name}`, `dist/content/${name}`);
    }
    execFileSync(process.execPath, ["../web/dist/cli.js", "--out", "dist/site"]);
  },
});
