import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const DART =
  "[missile]\nid = dart\nname = dart\ntile = dart\nfrequency = 20\nfound = 2 2\nthrown = yes\ndamage = 1 2\n";
const game = smallGame({
  "game.txt": "[game]\nplayer = expert\n",
  "items.txt": smallGameFiles["items.txt"] + DART,
});
const BRIEF = ["--player-option", "turn_limit=20"];
const call = (words: string, ...more: string[]) => amulets([...words.split(" "), ...more, "--data", game]);

it("measures with the game's player, unless the call means another", async () => {
  const [named, asked, original] = await Promise.all([
    call("bot 1 1 porter", ...BRIEF),
    call("bot 1 1 porter --player-option drink_below=40"),
    call("--bot 1 1 porter"),
  ]);
  expect(named).toMatchObject({ stdout: expect.stringContaining("Player expert"), stderr: "" });
  expect(asked.stdout).toContain("Player classic (drink_below=40)");
  expect(asked.stderr).toMatch(/^note: the game names the expert player, but only classic takes drink_below/);
  expect(original.stderr).toBe("");
  expect(asked.stdout.slice(0, original.stdout.length)).toBe(original.stdout);
});

it("refuses at its line a name that isn't a built-in player's, and runs no code of a mod's", async () => {
  const mod = scratchFolder();
  const [module, mark] = [join(mod, "evil.mjs"), join(mod, "ran")];
  const code = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(mark)}, "");`;
  writeFolder({ "evil.mjs": code, "game.txt": `[game]\n\nplayer = ${module}\n` }, mod);
  const goals = writeFolder({
    "balance.txt": `[goal]\nid = any\nmeasure = win_rate\nplayer = ${module}\nbetween = 0 100\n`,
  });
  expect(await Promise.all([call("bot 1 --mod", mod), call("gate 1 --mod", goals)])).toMatchObject([
    { status: 1, stderr: expect.stringMatching(/game\.txt:3.*unknown player.*classic, expert/s) },
    { status: 1, stderr: expect.stringMatching(/balance\.txt:4.*the players are classic, expert/) },
  ]);
  expect(existsSync(mark)).toBe(false);
});

it("compares players, and sweeps an option with and without a change", async () => {
  const [compared, swept, refused] = await Promise.all([
    call("compare 2 1 porter --base-player classic --base-player-option drink_below=5", ...BRIEF),
    call("sweep player.drink_below=10..50:40 2 1 porter --set class.porter.hp=1 --format json"),
    call("compare 2 --base-player classic --base-player-option rest_below=5"),
  ]);
  expect(compared.stdout).toContain(
    "the base by the classic player (drink_below=5) and the candidate by the expert player (turn_limit=20)",
  );
  const { player, points } = JSON.parse(swept.stdout);
  expect(player).toBe("classic");
  expect(points.map(({ value, change }) => [value, change.verdict])).toEqual([
    [10, "unclear"],
    [50, "unclear"],
  ]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("no option 'rest_below'") });
});

it("tells what the player never uses, whatever the threads and the shards", async () => {
  const folder = scratchFolder();
  const [one, two] = [join(folder, "1.json"), join(folder, "2.json")];
  const bot = "bot 2 --player classic";
  const [whole, compared] = await Promise.all([
    call(`${bot} --jobs 2 --format json`),
    call("compare 2 --player classic --format json --set", "missile.dart.damage=500 500"),
    call(`${bot} --jobs 1 --shard 1/2 --out`, one),
    call(`${bot} --jobs 1 --shard 2/2 --out`, two),
  ]);
  expect(JSON.parse(compared.stdout).unused).toEqual(["dart"]);
  expect(JSON.parse(whole.stdout).neverUsed).toContainEqual(expect.objectContaining({ id: "dart" }));
  expect((await amulets(["merge", one, two, "--format", "json"])).stdout).toBe(whole.stdout);

  // A shard from before runs had a usage still merges, and the list is left out rather than half true.
  writeFolder({ "1.json": readFileSync(one, "utf8").replace(/,"usage":\{[^}]*\}/g, "") }, folder);
  const { neverUsed, ...rest } = JSON.parse((await amulets(["merge", one, two, "--format", "json"])).stdout);
  expect({ neverUsed, all: rest.all }).toEqual({ neverUsed: undefined, all: JSON.parse(whole.stdout).all });
});
