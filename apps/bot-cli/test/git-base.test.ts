import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { writeZip } from "@amulets/content/zip";
import { lacksProgram } from "@amulets/testing";
import { under } from "@amulets/testing/files";
import { beforeAll, describe, expect, it } from "vitest";
import { amulets, type CallOptions, writeFolder } from "./support/cli.js";
import { smallGameFiles } from "./support/small-game.js";

const CONFIG = [
  "user.name=test",
  "user.email=test@example.invalid",
  "commit.gpgsign=false",
  "protocol.file.allow=always",
];
const git = (root: string, ...args: string[]) =>
  execFileSync("git", ["-C", root, ...CONFIG.flatMap((each) => ["-c", each]), ...args], { stdio: "pipe" });

function commit(root: string) {
  git(root, "add", ".");
  git(root, "commit", "-qm", "Change");
  return root;
}

function repository(files: Parameters<typeof writeFolder>[0]) {
  const root = writeFolder(files);
  git(root, "init", "-q", "-b", "main");
  return commit(root);
}

const frail = {
  ...smallGameFiles,
  "classes.txt": smallGameFiles["classes.txt"]!.replace("hp = 20", "hp = 1"),
};

async function compare(call: string, options: CallOptions) {
  const args = `compare 1 --jobs 1 --player-option turn_limit=5 --format json ${call}`.split(" ");
  const { status, stdout, stderr } = await amulets(args, options);
  expect(status, stderr).toBe(0);
  const { base, candidate } = JSON.parse(stdout);
  return { hashes: [base.rulesHash, candidate.rulesHash], stderr };
}

describe.skipIf(lacksProgram("git"))("--base git:REF", () => {
  let soundThenFrail: string[];
  beforeAll(async () => {
    const cwd = writeFolder({ ...under("sound", smallGameFiles), ...under("frail", frail) });
    soundThenFrail = (await compare("--data frail --base sound", { cwd })).hashes;
  });

  it("isn't misled by what git hands a hook", async () => {
    const cwd = writeFolder(under("game", frail), repository({ ...under("game", smallGameFiles), ...frail }));
    for (const GIT_DIR of [".git", join(cwd, ".git")]) {
      const env = { GIT_DIR, GIT_INDEX_FILE: ".git/index" };
      expect((await compare("--data game --base git:HEAD", { cwd, env })).hashes).toEqual(soundThenFrail);
    }
  });

  it("knows a mod under its earlier name, and says when one is new", async () => {
    const cwd = repository({ "old/rules.txt": "[rules]\nheal_every = 97\n" });
    renameSync(join(cwd, "old"), join(cwd, "renamed"));
    writeFolder({ "fresh/monsters.txt": "# Nothing yet.\n" }, cwd);
    const { hashes, stderr } = await compare("--mod renamed --mod fresh --base git:HEAD", { cwd });
    expect(hashes[0]).toBe(hashes[1]);
    expect(stderr).toMatch(/renamed was old at HEAD\n.*fresh is new since HEAD/);
  });

  it("reads a submodule at the commit that the revision pins", async () => {
    const cwd = repository({ "README.md": "" });
    git(cwd, "submodule", "add", "-q", repository(under("game", smallGameFiles)), "content");
    commit(cwd);
    commit(writeFolder(under("game", frail), join(cwd, "content")));
    expect((await compare("--data content/game --base git:HEAD", { cwd })).hashes).toEqual(soundThenFrail);
    const inside = await compare("--data game --base git:HEAD~1", { cwd: join(cwd, "content") });
    expect(inside.hashes).toEqual(soundThenFrail);
  });

  it("reads a tracked zip", async () => {
    const cwd = writeFolder(
      { "game.zip": writeZip(frail) },
      repository({ "game.zip": writeZip(smallGameFiles) }),
    );
    expect((await compare("--data game.zip --base git:HEAD", { cwd })).hashes).toEqual(soundThenFrail);
  });

  it("takes both sides from data/amulets, where there is one", async () => {
    const cwd = writeFolder(under("data/amulets", frail), repository(under("data/amulets", smallGameFiles)));
    expect((await compare("--base git:HEAD", { cwd })).hashes).toEqual(soundThenFrail);
  });

  it("reads the mod that it is run in, and its game, as they were", async () => {
    const root = repository({ ...smallGameFiles, "mods/slow/rules.txt": "[rules]\nheal_every = 97\n" });
    const { hashes, stderr } = await compare("--base git:HEAD", { cwd: join(root, "mods/slow") });
    expect(hashes[0]).toBe(hashes[1]);
    expect(stderr).toContain("with the mod");
  });

  it("reads what a mod needed at the revision, and takes a base that has no history as it is", async () => {
    const manifest = `[mod]\nbase = ${writeFolder(smallGameFiles)}\n`;
    const root = repository({ "top/mod.txt": manifest, "frail/classes.txt": frail["classes.txt"]! });
    writeFolder({ "top/mod.txt": `${manifest}needs = frail\n` }, root);
    const { hashes, stderr } = await compare("--base git:HEAD", { cwd: join(root, "top") });
    expect([hashes, stderr]).toEqual([soundThenFrail, expect.stringContaining("as it is now")]);
  });

  it("passes with a note when the game is new, but not when git ignores it", async () => {
    const cwd = writeFolder(
      { ...under("game", smallGameFiles), ...under("built", smallGameFiles) },
      repository({ ".gitignore": "built\n" }),
    );
    const call = (game: string) =>
      amulets(["compare", "--data", game, "--base", "git:main", "--format", "markdown"], { cwd });
    expect(await call("game")).toMatchObject({ status: 0, stdout: expect.stringContaining("is new") });
    expect(await call("built")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("git ignores built"),
    });
  });
});
