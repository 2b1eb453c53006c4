import { cpSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { defineConfig } from "tsup";
import { notices } from "../../tsup.notices.js";

export default defineConfig({
  entry: ["src/extension.ts"],
  format: "cjs",
  target: "node20",
  external: ["vscode"],
  shims: true,
  clean: true,
  esbuildPlugins: [notices],
  // The server is the `amulets` command, as it is already built.
  async onSuccess(): Promise<void> {
    // Its web pages are three quarters of it, and only for `publish` and `dev`.
    cpSync("../bot-cli/dist", "dist/command", {
      recursive: true,
      filter: (path) => basename(path) !== "shell",
    });
    writeFileSync("dist/command/package.json", '{ "type": "module" }\n');
    await createVSIX({ packagePath: "dist/amulets.vsix", dependencies: false, allowMissingRepository: true });
  },
});
