// Runs the pinned pnpm, fetching it first if need be, so that Node and npm are all that a checkout needs.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const home = join(root, ".tools", packageManager);
const pnpm = join(home, "node_modules", "pnpm", "bin", "pnpm.cjs");
const env = {
  ...process.env,
  PATH: [join(home, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Stdout belongs to the command that was asked for, so setting up talks on stderr. */
function setUp(program, args, options) {
  const { status } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(pnpm)) {
  // On Windows npm needs a shell, which would split the checkout's own path at a space.
  const prefix = relative(root, home);
  const args = ["install", "--global=false", "--no-save", "--no-audit", "--no-fund", "--prefix", prefix];
  setUp("npm", [...args, packageManager], { shell: process.platform === "win32" });
}
if (!existsSync(join(root, "node_modules", ".modules.yaml"))) setUp(process.execPath, [pnpm, "install"]);

const { status } = spawnSync(process.execPath, [pnpm, ...process.argv.slice(2)], { env, stdio: "inherit" });
process.exit(status ?? 1);
