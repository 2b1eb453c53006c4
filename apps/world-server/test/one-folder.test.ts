import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IS_WINDOWS, repoRoot } from "@amulets/testing";
import { fullDisks } from "@amulets/testing/full-disk";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../packages/worlds/src/testing/worlds.js";

const built = join(repoRoot, "apps/world-server/dist/cli.js");
const PAIRS = Number(process.env.AMULETS_SERVER_PAIRS ?? 4);

/** As in a container, it has process id 1, and its own /proc and network. */
const CONTAINED = ["unshare", "--map-root-user", "--pid", "--net", "--mount-proc", "--kill-child"];
const canContain = spawnSync(CONTAINED[0]!, [...CONTAINED.slice(1), "true"]).status === 0;

function serve(saves: string, prefix: readonly string[]) {
  const [program, ...args] = [...prefix, process.execPath, built, "serve", "--port", "0", "--saves", saves];
  const child = spawn(program!, [...args, "--host", prefix.length > 0 ? "0.0.0.0" : "127.0.0.1"]);
  let said = "";
  child.stderr.on("data", (text) => {
    said += text;
  });
  const closed = once(child, "close");
  const refusal = closed.then(([status]) =>
    status === 2 && said.includes("already serving") ? "refused" : said,
  );
  return {
    outcome: Promise.race([once(child.stdout, "data").then(() => "runs"), refusal]),
    kill: () => Promise.all([child.kill("SIGKILL"), closed]),
  };
}

describe.each([
  ["side by side", []],
  ["in two containers", CONTAINED],
])("two servers started together on one folder, %s", (_, prefix) => {
  it.skipIf(prefix.length > 0 && !canContain)(
    `are one that runs and one that is refused, ${PAIRS} times`,
    { timeout: PAIRS * 60_000 },
    async () => {
      let saves = "";
      const outcomes: Record<string, number> = {};
      for (let pair = 0; pair < PAIRS; pair++) {
        // Every other pair finds what a killed server left.
        if (pair % 2 === 0) saves = scratchFolder();
        const servers = [serve(saves, prefix), serve(saves, prefix)];
        const outcome = (await Promise.all(servers.map((server) => server.outcome))).sort().join(", ");
        outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
        await Promise.all(servers.map((server) => server.kill()));
      }
      expect(outcomes).toEqual({ "refused, runs": PAIRS });
    },
  );
});

it("reads the content of the folder that it is run in", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "items.txtpb"), "mistake");
  writeFileSync(join(cwd, "rules.txt"), "[rules]\nheal_evry = 3\n");
  const run = (...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(run(built, "check")).toMatchObject({ status: 1, stdout: expect.stringContaining("items.txtpb") });
  expect(run(join(repoRoot, "apps/web/dist/cli.js"), "--out", "site")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("heal_evry"),
  });
});

describe.skipIf(IS_WINDOWS).each(fullDisks())("$name", (disk) => {
  it.each([
    ["amulets-world", built, "init"],
    ["amulets-web", join(repoRoot, "apps/web/dist/cli.js"), "--out"],
  ])("%s says so, and leaves nothing", (name, script, word) => {
    const folder = scratchFolder();
    const [program, ...args] = [...disk.prefix(folder, 512), process.execPath, script, word, "new"];
    const { status, stderr } = spawnSync(program!, args, { encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(`^${name}: can't write new/.*\n$`)]);
    expect(readdirSync(folder)).toEqual([]);
  });
});
