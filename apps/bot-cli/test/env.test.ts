import { expect, it } from "vitest";
import { amulets } from "./support/cli.js";

it("speaks a line of JSON for each that it is sent, goes on after a bad one, and ends with its input", async () => {
  const input = '{"reset": 7}\r\n\nwhat?\n{"step": "wait"}\n{"step": 8}';
  const { stdout, status } = await amulets(["env", "--data", "rogue", "--window", "2", "--step-limit", "2"], {
    input,
  });
  const [greeting, ...answers] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const turn = greeting.legend.stats.indexOf("turn");
  expect([status, greeting.width, greeting.actions[8]]).toEqual([0, 5, "wait"]);
  expect(
    answers.map(({ error, observation, truncated }) => error ?? [observation.stats[turn], truncated]),
  ).toEqual([[0, false], expect.stringContaining("isn't JSON"), [1, false], [2, true]]);
});

it("refuses a class that the game lacks", async () => {
  const { stdout, stderr, status } = await amulets(["env", "--class", "cook"]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("cook")]);
});
