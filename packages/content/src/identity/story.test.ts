import { expect, it } from "vitest";
import { findings, load, orchard, plain } from "../orchard.test-support.js";
import { rulesHash } from "../rules-hash.js";
import { checkContent } from "../warnings/check-content.js";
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
died        = A {class}, felled by {cause}.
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
    text: "A Picker, felled by {floor} $&.",
  });
});

it.each([
  ["win = depth\nwin_depth = 7", "Reach floor 7.", "has reached floor 7", "One way down"],
  ["win = slay\nwin_monster = boar", "Slay the boar.", "has slain the boar", "One foe to slay"],
  [
    "win = escape\nwin_monster = boar\nprize = Pear of Plenty",
    "Find the 3 Pears of Plenty, on floors 3, 6 and 9, then slay the boar, then climb back out.",
    "has escaped with every Pear of Plenty",
    "3 Pears of Plenty",
  ],
])("words the way of winning %j", (keys, goal, deed, stake) => {
  const data = load({ base: { "game.txt": `[game]\n${keys}` } });
  expect(storyOf(data)).toMatchObject({ goal, premise: `9 floors. ${stake}. One life.` });
  expect(endingOf(data, { hero: picker, floor: 1 }).text).toBe(`The Picker ${deed}.`);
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

it("warns of a title picture or an emblem that isn't there", () => {
  const tiles = "[tile]\nid = thing\nicon = pear";
  const { base } = orchard({
    base: { "game.txt": "[game]\npicture = titel.svg\ntile = crest", "tiles.txt": tiles },
  });
  expect(
    plain(checkContent({ base: { ...base, assets: ["title.svg"] } })).filter((line) => /^game/.test(line)),
  ).toEqual([
    "game.txt:2: warning: there is no file titel.svg",
    "game.txt:3: warning: no tile is called 'crest'",
  ]);
});
