import { readFileSync } from "node:fs";
import { builtInPlayers, optionsOf } from "@amulets/bot";
import { expect, it } from "vitest";
import { amulets, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const page = ["players", "expert"]
  .map((name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), "utf8"))
  .join("");

it("shows a player that wins runs through --player ./mine.mjs", async () => {
  const source = /```js\n(.*?)```/s.exec(page)![1]!;
  const call = ["bot", "3", "--data", smallGame(), "--set", "class.*.hp=500", "--format", "json"];
  const { status, stdout } = await amulets(
    [...call, "--player", "./mine.mjs", "--player-option", "rest_below=50", "--patience", "60"],
    {
      cwd: writeFolder({ "mine.mjs": source }),
    },
  );
  const { runs, all } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(all.won).toBeGreaterThan(0);
  expect(runs.filter(({ cause }: { cause?: string }) => cause?.startsWith("the player"))).toEqual([]);
});

it("lists every option of the built-in players, with its default", () => {
  for (const [name, option] of Object.values(builtInPlayers).flatMap((player) => [...optionsOf(player)])) {
    expect(page).toContain(`| \`${name}\` | ${option.default} |`);
  }
});
