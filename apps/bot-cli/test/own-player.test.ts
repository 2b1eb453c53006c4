import { expect, it } from "vitest";
import { amulets, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const data = ["--data", smallGame()];
const WAIT = `return { action: { type: "wait" }, reason: "waits" };`;

function play(source: string, ...more: string[]) {
  const call = [
    "bot",
    ...data,
    "--player",
    "./mine.mjs",
    "--player-option",
    "turn_limit=20",
    "--format",
    "json",
  ];
  return amulets([...call, ...more], { cwd: writeFolder({ "mine.mjs": source }) });
}

const playerThat = (decides: string) => `export default {
  name: "mine",
  options: { nerve: { default: 1, least: 0, most: 9, help: "How bold." } },
  create: ({ data, options }) => ({ decide(view) { ${decides} } }),
};`;

it("plays on every thread with its own options, and keeps its printing out of the report", async () => {
  const source = playerThat(
    `console.log("hmm"); return { action: { type: "wait" }, reason: "nerve " + options.nerve };`,
  );
  const [one, two] = await Promise.all(
    ["1", "2"].map((jobs) => play(source, "3", "--jobs", jobs, "--player-option", "nerve=7")),
  );
  expect(two.stdout).toBe(one.stdout);
  expect(JSON.parse(one.stdout).runs[0].lastDecisions[0].reason).toBe("nerve 7");
  expect(one.stderr).toContain("hmm");
});

it.each([
  ["never returns", "for (;;);", "1", "never returned, and was stopped after 2 s"],
  ["never returns", "for (;;);", "2", "never returned, and was stopped after 2 s"],
  ["exits", "process.exit(3);", "1", "exited with status 3"],
])("goes on past a player that %s (%s on %s threads), and names the seed", async (_, fault, jobs, cause) => {
  const source = playerThat(`if (view.turn === 2 && view.hero.classKind.id === "porter") ${fault} ${WAIT}`);
  const { status, stdout, stderr } = await play(source, "1", "77", "--jobs", jobs, "--patience", "2");
  expect(status).toBe(0);
  expect(stderr).toBe(`seed 77, porter: the player ${cause}\n`);
  expect(JSON.parse(stdout).runs).toMatchObject([
    { class: "porter", ending: "stuck", floor: 1, turns: 2, stopped: true },
    { class: "scribe", turns: 20 },
  ]);
});

it("ends only the run of a player that changes the content", async () => {
  const { stdout } = await play(playerThat(`data.monsters[0].hp = 1; ${WAIT}`), "1");
  expect(JSON.parse(stdout).runs[1].cause).toMatch(/^the player threw: .*read only/);
});

it.each([
  ["export default {", "can't load the player ./mine.mjs: SyntaxError"],
  ["export default 4;", "./mine.mjs isn't a player"],
  ["for (;;);", "the player's module never returned"],
])("refuses the module `%s`", async (source, message) => {
  const { status, stdout, stderr } = await play(
    source,
    "--jobs",
    "1",
    ...(source.startsWith("for") ? ["--patience", "1"] : []),
  );
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});
