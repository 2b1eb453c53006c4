import { expect, it } from "vitest";
import { newGame } from "../game.js";
import { busyContent } from "../testing/random-play.js";
import { checksumOfText } from "./checksum.js";
import { StorageError } from "./envelope.js";
import { readReplay, startReplay, writeReplay } from "./replay.js";
import { loadGame, saveGame } from "./save.js";

const data = busyContent();
const game = newGame(data, { seed: 9, classId: "archer" });
const { width, height } = game.view.map;

/** The save with one value changed, and a checksum to match. */
function withValue(path: string, value: unknown): string {
  const save = JSON.parse(saveGame(game));
  const keys = path.match(/\w+/g)!;
  keys.slice(0, -1).reduce((part, key) => part[key], save)[keys.at(-1)!] = value;
  return JSON.stringify({ ...save, checksum: checksumOfText(JSON.stringify(save.run)) });
}

it.each([
  ["run", null],
  ["run.turn", "7"],
  ["run.hero.health", undefined],
  ["run.hero.gold", 1e21],
  ["run.hero.cell", width * height],
  ["run.hero.energy", -1e9],
  ["run.hero.pack[0].count", 0.5],
  ["run.floor.terrain[3]", "#"],
  ["run.floor.remembered[0]", "?".repeat(width)],
  ["run.floor.monsters[0].state", "dancing"],
  ["run.floor.monsters[0].energy", 1e9],
  ["run.floor.areas[0]", { x: 1, y: 1, width, height: 1 }],
  ["run.dice.words", Array(624).fill(0)],
])("names %s of a save that matches its checksum, and couldn't be played", (path, value) => {
  expect(() => loadGame(data, withValue(path, value))).toThrow(
    new StorageError(`This save is damaged: its ${path} can't be right.`),
  );
});

it("opens a save with a field that a later version added", () => {
  expect(saveGame(loadGame(data, withValue("run.hero.hat", "red")).game)).toBe(saveGame(game));
});

it("lets a sleep cost no more turns than one that began in play", () => {
  expect(loadGame(data, withValue("run.hero.conditions.asleep", 1e6)).game.view.hero.conditions.asleep).toBe(
    1000,
  );
});

it("calls a file with no format version damaged", () => {
  const text = JSON.stringify({ ...JSON.parse(saveGame(game)), formatVersion: undefined });
  expect(() => loadGame(data, text)).toThrow("This save is cut short or damaged.");
});

it("refuses an action whose number couldn't be written again", () => {
  const text = writeReplay(startReplay(game)).replace(
    '"actions":""',
    `"actions":"drop/${"9".repeat(22)}:000"`,
  );
  expect(() => readReplay(text)).toThrow("This replay is damaged: action 1 can't be read.");
});
