import { expect, it } from "vitest";
import { routeCall } from "./call.js";

const route = (line: string) => routeCall(line.split(" "), ["bot", "check", "hits", "play"]).args.join(" ");

it.each([
  ["bot 5 --data game", "bot 5 --data game"],
  ["--data game --jobs 2 bot 5", "bot --data game --jobs 2 5"],
  ["--data bot check", "check --data bot"],
  ["--data=game check", "check --data=game"],
  ["--data game --bot 5 9 monk", "bot --original --data game 5 9 monk"],
  ["--patience 9 bot", "bot --patience 9"],
  ["--data game bots", "bots"],
  ["help bot", "help bot"],
  ["--bot=5", "bot --original 5"],
  ["--hits --data game", "hits --data game"],
  ["--data game 42", "play --data game --seed 42"],
])("reads %s as %s", (typed, meant) => {
  expect(route(typed)).toBe(meant);
});

it("refuses --bot with no number, and options with no command", () => {
  expect(() => route("--bot --jobs 2")).toThrow("--bot needs a number of runs");
  expect(() => route("--data game")).toThrow("options need a command");
});
