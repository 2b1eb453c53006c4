import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { afterAll, expect, it } from "vitest";

const DRAWING = `
  engine --> records
  bot --> engine
  workshop --> bot
  bot-cli([bot-cli]) --> workshop
  web([web]) --> engine
  world-server([world-server]) --> records
`;

/** A rule, a file that breaks it, and the file or module that it imports. */
const BREACHES = [
  ["follow-the-arrows", "packages/engine/src/up.ts", "packages/bot/src/index.ts"],
  ["follow-the-arrows", "apps/world-server/src/cli.ts", "packages/engine/src/index.ts"],
  ["follow-the-arrows", "packages/plumbing/src/read.ts", "packages/records/src/index.ts"],
  ["only-through-entries", "packages/workshop/src/deep.ts", "packages/bot/src/inner.ts"],
  ["no-node-in-browsers", "packages/bot/src/disk.ts", "fs"],
  ["no-node-in-browsers", "apps/web/src/game/disk.ts", "packages/engine/src/node/index.ts"],
  ["grid-knows-no-game", "packages/engine/src/grid/sight.ts", "packages/engine/src/state.ts"],
  ["players-never-inspect", "packages/bot/src/cheat.ts", "packages/engine/src/inspect/index.ts"],
  ["records-stands-alone", "packages/records/src/parse.ts", "some-library"],
  ["zips-come-from-content", "apps/bot-cli/src/cli.ts", "packages/workshop/src/zip/index.ts"],
  ["pages-keep-apart", "apps/web/src/game/main.ts", "apps/web/src/workshop/desk.ts"],
  ["pages-keep-apart", "apps/web/src/shared/site.ts", "apps/web/src/game/launch.ts"],
  ["nothing-unresolved", "packages/bot/src/lost.ts", "nowhere"],
] as const;

const FILES: Record<string, string> = {
  "docs/architecture.md": DRAWING,
  "data/README.md": "",
  "packages/undrawn/src/index.ts": "",
  // A ring of values, beside a shorter one of types.
  "packages/engine/src/a.ts": 'import type { B } from "./b.js"; import { b } from "./b.js";',
  "packages/engine/src/b.ts": 'import type { A } from "./a.js"; import { c } from "./c.js";',
  "packages/engine/src/c.ts": 'export { a } from "./a.js";',
};
for (const [, from, to] of BREACHES) {
  const isFile = to.endsWith(".ts");
  FILES[from] = `import "${isFile ? from.replace(/[^/]+\//g, "../").replace(/[^/]+$/, to) : to}";`;
  if (isFile) FILES[to] = "";
}

const root = mkdtempSync(join(tmpdir(), "amulets-imports-"));
afterAll(() => rmSync(root, { recursive: true }));
for (const [path, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
const { status, stdout } = spawnSync(process.execPath, [join(repoRoot, "scripts/imports.mjs")], {
  cwd: root,
});
const faults = String(stdout).split("\n");
const faultsOf = (rule: string) => faults.filter((fault) => fault.startsWith(rule));

it.each(BREACHES)("%s: %s may not import %s", (rule, from, to) => {
  expect(status).toBe(1);
  expect(faults).toContain(`${rule}: ${from} → ${to}`);
});

it("finds a cycle of values, and lets types name each other", () => {
  const ring = [..."abca"].map((name) => `packages/engine/src/${name}.ts`);
  expect(faultsOf("no-cycles")).toEqual([`no-cycles: ${ring.join(" → ")}`]);
});

it("finds an arrow that no import follows, and a package that isn't drawn", () => {
  expect(faultsOf("drawing-is-true")).toEqual([
    "drawing-is-true: no import goes engine → records",
    "drawing-is-true: no import goes world-server → records",
    "drawing-is-true: undrawn isn't drawn",
  ]);
});
