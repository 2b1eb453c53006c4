import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";

/** What npm and pnpm tell their scripts would mislead the npm of a user who stands somewhere else. */
export const userEnvironment: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_|NODE_PATH$|INIT_CWD$|VITEST|TEST$|NODE_ENV$)/.test(
        name,
      ),
  ),
);

/** Runs a program and gives its stdout. If it fails, the error holds all that it said. */
export function run(
  program: string,
  args: readonly string[],
  cwd: string,
  options: SpawnSyncOptions = {},
): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: userEnvironment,
    maxBuffer: 2 ** 26,
    ...options,
  });
  if (status === 0) return String(stdout);
  throw new Error(
    `${program} ${args.join(" ")} failed in ${cwd}:\n${error ?? ""}${stdout ?? ""}${stderr ?? ""}`,
  );
}

export function pnpm(args: readonly string[], cwd: string, options?: SpawnSyncOptions): string {
  return run(process.execPath, [join(repoRoot, "scripts", "pnpm.mjs"), ...args], cwd, options);
}

export function npmInstall(packages: readonly string[], cwd: string): void {
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", "--prefix", cwd, ...packages], cwd);
}

/** Type-checks files strictly, as a user's project on Node would. */
export function typeCheck(files: readonly string[], cwd: string): void {
  const options =
    "--ignoreConfig --noEmit --strict --module node16 --target es2023 --types node --typeRoots".split(" ");
  const tsc = join(repoRoot, "node_modules", "typescript", "bin", "tsc");
  run(process.execPath, [tsc, ...options, join(repoRoot, "node_modules", "@types"), ...files], cwd);
}
