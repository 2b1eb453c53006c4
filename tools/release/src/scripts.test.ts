import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { IS_WINDOWS, repoRoot } from "@amulets/testing";
import { expect, it, onTestFinished } from "vitest";
import { markdownPages, publishedPackages } from "./workspace.js";

const read = (...parts: string[]) => readFileSync(join(...parts), "utf8");

function checkoutOf(paths: readonly string[]) {
  const root = mkdtempSync(join(tmpdir(), "Amulets & my files-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of paths) cpSync(join(repoRoot, path), join(root, path));
  return root;
}

it.skipIf(IS_WINDOWS)("fetches pnpm under a path with a space, through a shell as on Windows", () => {
  const root = checkoutOf(["package.json", "scripts/pnpm.mjs"]);
  const npm = `#!/bin/sh
    while [ "$1" != --prefix ]; do shift; done
    mkdir -p "$2/node_modules/pnpm/bin" && echo 'console.log(process.argv[2])' >"$2/node_modules/pnpm/bin/pnpm.cjs"`;
  mkdirSync(join(root, "bin"));
  writeFileSync(join(root, "bin", "npm"), npm, { mode: 0o755 });
  const asWindows = 'data:text/javascript,Object.defineProperty(process, "platform", { value: "win32" })';
  const { stdout } = spawnSync(process.execPath, ["--import", asWindows, "scripts/pnpm.mjs", "hello"], {
    cwd: root,
    env: { PATH: [join(root, "bin"), dirname(process.execPath), "/bin"].join(":"), comspec: "/bin/sh" },
  });
  expect(String(stdout)).toBe("hello\n");
});

it("names the workflow's repository in every published package", () => {
  const folders = publishedPackages.map(({ folder }) => relative(repoRoot, folder));
  const root = checkoutOf(folders.map((folder) => join(folder, "package.json")));
  const env = { GITHUB_SERVER_URL: "https://example.invalid", GITHUB_REPOSITORY: "our/game" };
  spawnSync(process.execPath, [join(repoRoot, "scripts", "name-repository.mjs")], { cwd: root, env });
  expect(folders.map((folder) => JSON.parse(read(root, folder, "package.json")).repository)).toEqual(
    folders.map((directory) => ({ type: "git", url: "git+https://example.invalid/our/game.git", directory })),
  );
});

const workflows = join(repoRoot, ".github", "workflows");

it("publishes with no stored token, on a Node whose npm can", () => {
  const release = read(workflows, "release.yml");
  expect(release).not.toMatch(/NPM_TOKEN|NODE_AUTH_TOKEN/);
  for (const line of ["id-token: write", "node-version: 24", "NPM_CONFIG_PROVENANCE"])
    expect(release).toContain(line);
});

it("uses no action that runs on Node 20, in the workflows or the docs", () => {
  const FIRST_ON_NODE_24: Record<string, number> = {
    "actions/checkout": 5,
    "actions/setup-node": 5,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
    "mamba-org/setup-micromamba": 3,
    "changesets/action": 1,
  };
  const texts = [
    ...readdirSync(workflows).map((name) => read(workflows, name)),
    ...markdownPages.map((page) => read(page)),
  ];
  const old = [...texts.join("").matchAll(/uses: (\S+)@v(\d+)/g)].filter(
    ([, action, major]) => !(Number(major) >= FIRST_ON_NODE_24[action!]!),
  );
  expect(old.map(([line]) => line)).toEqual([]);
});
