import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IS_WINDOWS, lacksProgram, repoRoot } from "@amulets/testing";
import { formatHash } from "@amulets/worlds";
import { listWorlds } from "@amulets/worlds/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { startConsul } from "../../../packages/worlds/src/testing/consul.js";
import { type Edit, editedFiles, testContent } from "../../../packages/worlds/src/testing/content.js";
import { play, scratchFolder, until } from "../../../packages/worlds/src/testing/worlds.js";

const app = join(repoRoot, "apps/world-server");
const built = join(app, "dist/cli.js");

/** A working directory with the tests' content in ./content. */
function workplace(...edits: Edit[]): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, "content"));
  for (const [name, text] of Object.entries(editedFiles(...edits)))
    writeFileSync(join(folder, "content", name), text);
  return folder;
}

const inside = (cwd: string) => ({
  cwd,
  env: { ...process.env, AMULETS_HOME: cwd, AMULETS_WORLD_CONTENT: "" },
});
const run = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [built, ...args], { ...inside(cwd), encoding: "utf8" });

async function serve(cwd: string, args: string[] = [], command = built) {
  const child = spawn(process.execPath, [command, "serve", "--port", "0", ...args], inside(cwd));
  const ended = once(child, "exit");
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await ended)[0];
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  const line = String((await Promise.race([once(child.stdout, "data"), ended]))[0]);
  const url = /http\S+/.exec(line)?.[0];
  if (!url) throw new Error(String(child.stderr.read()));
  return { line, url, port: new URL(url).port, playUrl: `${url.replace("http", "ws")}play`, stop };
}

it("checks and hashes ./content", () => {
  const cwd = workplace();
  const hash = formatHash(testContent().hash);
  expect(run(cwd, "hash")).toMatchObject({ status: 0, stdout: `${hash}\n`, stderr: "" });
  expect(run(cwd, "check")).toMatchObject({
    status: 0,
    stdout: `No errors in content: 2 items, 1 monster kind, 2 NPC kinds; hash ${hash}.\n`,
  });
});

it("explains bad content and stops, with status 1", () => {
  const cwd = workplace(["items", "id: 2", "id: 1"], ["monsters", "Ashlands", "Marsh"]);
  const marsh = "content/monsters.txtpb:11: unknown land 'Marsh' in camps of Bog Imp\n";
  const stdout = `content/items.txtpb:8: item 'Maul' has id 1, which is taken by 'Sabre'\n${marsh}`;
  expect(run(cwd, "check", "content", "--format", "plain")).toMatchObject({ status: 1, stdout });
  for (const args of [["hash"], ["serve", "--port", "0"], ["bots", "127.0.0.1:1"]]) {
    expect(run(cwd, ...args)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(marsh),
    });
  }
});

it.each([
  "sreve",
  "check nowhere",
  "serve --port 70000",
  "serve --port 0 --name ../up",
  "bots ftp://x",
  "init content",
])("answers `%s` with one line and status 2", (call) => {
  expect(run(workplace(), ...call.split(" "))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^amulets-world: .+\n$/),
  });
});

it.skipIf(IS_WINDOWS)(
  "keeps a character through kill -9 and a restart, and its client comes back by itself",
  async () => {
    const cwd = workplace();
    const first = await serve(cwd);
    expect(first.line).toBe(`Ember is at ${first.url} (content ${formatHash(testContent().hash)})\n`);
    const ada = await play(first.playUrl, { name: "Ada" });
    await ada.next("playing");
    ada.attack(ada.scene()!.monsters[0]!.id);
    await ada.next("experience");
    await first.stop("SIGKILL");
    await ada.next("reconnecting");

    const second = await serve(cwd, ["--port", first.port]);
    await ada.next("playing");
    expect(ada.scene()).toMatchObject({ self: { name: "Ada" }, experience: { total: 60 } });
    expect(ada.scene()?.self.z).toBeGreaterThan(1);
    ada.walkTo({ x: 1, z: -1 });
    await until(() => ada.scene()?.self.z === -1);
    expect(await second.stop("SIGTERM")).toBe(0);
    expect(readdirSync(join(cwd, "worlds"))).toEqual(["ember.json"]);

    await serve(cwd, ["--port", first.port]);
    await ada.next("playing");
    expect(ada.scene()?.self).toMatchObject({ x: 1, z: -1 });
  },
);

it("runs bots, and refuses those with other content", async () => {
  const cwd = workplace();
  const { url, playUrl } = await serve(cwd);
  const { status, stdout } = run(cwd, "bots", playUrl, "--count", "4", "--ramp", "0.2", "--seconds", "1");
  expect(stdout).toMatch(/4 of 4 joined Ember[\s\S]*99th percentile[\s\S]*sending by kind saved/);
  expect(status).toBe(0);
  const other = run(workplace(["items", "length: 1.25", "length: 1.75"]), "bots", url);
  expect(other).toMatchObject({ status: 1, stderr: expect.stringContaining("Ember: its content differs") });
});

describe.skipIf(lacksProgram("consul"))("with Consul", () => {
  it("drops a killed world from the list", async () => {
    const consul = await startConsul();
    onTestFinished(() => consul.stop());
    const cwd = workplace();
    const ember = await serve(cwd, ["--consul", consul.url]);
    const frost = await serve(cwd, ["--consul", consul.url, "--name", "Frost"]);
    const names = async () => (await listWorlds(ember.url, testContent())).map(({ name }) => name).join();
    await until(async () => (await names()) === "Ember,Frost");
    await frost.stop("SIGKILL");
    await until(async () => (await names()) === "Ember");
  });
});

it("packs every .txtpb and the web client, and starts outside the checkout", async () => {
  const folder = scratchFolder();
  execFileSync(
    process.execPath,
    ["scripts/pnpm.mjs", "--filter", "@amulets/world-server", "pack", "--pack-destination", folder],
    { cwd: repoRoot, stdio: "pipe" },
  );
  execFileSync("tar", ["-xzf", readdirSync(folder)[0]!], { cwd: folder });
  const shipped = readdirSync(join(repoRoot, "data/worlds")).filter((name) => name.endsWith(".txtpb"));
  expect(readdirSync(join(folder, "package/dist/content"))).toEqual(shipped);
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, "package/package.json"), "utf8"));
  expect(dependencies).toBeUndefined();
  const { url } = await serve(folder, [], join(folder, "package", bin["amulets-world"]));
  expect(await (await fetch(url)).text()).toContain('name="world-list" content="./"');
});
