import { expect, it } from "vitest";
import { findings, load } from "../orchard.test-support.js";
import { rulesHash } from "../rules-hash.js";
import { endingOf, floorNameOf, storyOf } from "./story.js";

const HARVEST: string = `[game]
title       = Harvest
premise     =
|Bring in the crop
|before the frost.
prize       = golden quince
prizes      = golden quince fruits
won         = {hero} goes home from floor {floor}. {hero} sleeps.
died_title  = Windfall
died        = Felled by {cause}.
floor_names =
|2 The Espalier
|5: The Root Cellar
`;
const picker = { name: "Picker" };

it("tells a game without game.txt from its rules", () => {
  const data = load({ sets: ["item.amulet.name=Pippin"] });
  expect(storyOf(data)).toMatchObject({
    title: "Amulets",
    premise: "9 floors. 3 Pippins. One life.",
    prizeLabel: "Pippins",
    goal: "Find the 3 Pippins, on floors 3, 6 and 9.",
  });
  expect(floorNameOf(data, 1)).toBeUndefined();
  expect(endingOf(data, { hero: picker, floor: 9 }).text).toBe("The Picker holds every Pippin.");
  expect(endingOf(data, { hero: picker, floor: 2, cause: "a boar" })).toEqual({
    title: "You have died",
    text: "Killed by a boar on floor 2.",
  });
});

it("tells a game in its own words, with the blanks filled in", () => {
  const data = load({ base: { "game.txt": HARVEST }, sets: ["rules.amulet_floors=9"] });
  expect(storyOf(data)).toMatchObject({
    title: "Harvest",
    premise: "Bring in the crop before the frost.",
    prizeLabel: "Golden quince",
    goal: "Find the golden quince on floor 9.",
  });
  expect([1, 2, 4, 5, 99].map((depth) => floorNameOf(data, depth))).toEqual([
    undefined,
    "The Espalier",
    "The Espalier",
    "The Root Cellar",
    "The Root Cellar",
  ]);
  expect(endingOf(data, { hero: picker, floor: 9 }).text).toBe(
    "The Picker goes home from floor 9. The Picker sleeps.",
  );
  expect(endingOf(data, { hero: picker, floor: 2, cause: "{floor} $&" })).toEqual({
    title: "Windfall",
    text: "Felled by {floor} $&.",
  });
});

it("lets a mod change one phrase, and keeps the words out of the rules hash", () => {
  const data = load({ base: { "game.txt": HARVEST }, mod: { "game.txt": "[game]\ntitle = Late Harvest" } });
  expect(storyOf(data)).toMatchObject({ title: "Late Harvest", prizes: "golden quince fruits" });
  expect(rulesHash(data)).toBe(rulesHash(load()));
});

it.each([
  ["won = Slain by {cause}", "game.txt:2: 'won' has no {cause}"],
  [`title = ${"long ".repeat(13)}`, "game.txt:2: 'title' is too long"],
  ["floor_names = The Espalier", "game.txt:2: 'The Espalier' isn't a floor and its name"],
  ["floor_names =\n|4 Low\n|2 High", "game.txt:2: floor 2 is named after floor 4"],
  ["picture = ../title.png", "game.txt:2: '../title.png' is outside the game's folder"],
])("refuses %j", (lines, finding) => {
  expect(findings({ base: { "game.txt": `[game]\n${lines}` } })).toEqual([finding]);
});
