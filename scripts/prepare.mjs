// npm runs this when it installs the checkout from a git URL. pnpm runs it after every install, and needs nothing.
import { execFileSync } from "node:child_process";

if (process.env.npm_execpath?.endsWith("npm-cli.js")) {
  execFileSync(process.execPath, ["scripts/pnpm.mjs", "run", "build:checkout"], { stdio: "inherit" });
}
