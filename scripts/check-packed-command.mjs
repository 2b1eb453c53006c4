// Packs the command, installs it in an empty folder outside the checkout, and plays with it there.
import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "amulets-packed-"));
const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", 2] });

try {
  run("node", ["scripts/pnpm.mjs", "-s", "run", "build:cli"]);
  run("node", ["scripts/pnpm.mjs", "--filter", "@amulets/bot-cli", "pack", "--pack-destination", folder]);
  run(
    "npm",
    ["install", "--no-audit", "--no-fund", "--prefix", folder, join(folder, readdirSync(folder)[0])],
    folder,
  );
  const report = run(
    join(folder, "node_modules", ".bin", "amulets"),
    ["bot", "2", "--format", "json"],
    folder,
  );
  equal(JSON.parse(report).all.runs, 6);
  console.log("The packed command plays outside the checkout.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
