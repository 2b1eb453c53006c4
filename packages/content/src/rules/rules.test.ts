import { setFlagsFromString } from "node:v8";
import { expect, it } from "vitest";
import { defaultRules, loadContent } from "../index.js";
import { findings, load, orchard } from "../orchard.test-support.js";

it("gives the default rules to a game with none, or with an empty file", () => {
  expect(load().rules).toEqual(defaultRules);
  expect(load({ base: { "rules.txt": "# Nothing yet." } }).rules).toEqual(defaultRules);
});

it("changes a default with += and -=", () => {
  const sets = [
    "rules.gold_piles+=100%",
    "rules.amulet_floors+=1",
    "rules.cave_floors-=4,7",
    "rules.potion_colors+=sea_green:#2E8B57",
  ];
  const { rules } = load({ sets });
  expect(rules).toMatchObject({
    goldPiles: { low: 6, high: 12 },
    amuletFloors: [1, 3, 6, 9],
    caveFloors: [],
  });
  expect(rules.potionColors.slice(10)).toEqual([
    { name: "sea green", color: { red: 46, green: 139, blue: 87 } },
  ]);
});

it("gives a potion colour that is added again its new look, in its old place", () => {
  const { potionColors } = load({ sets: ["rules.potion_colors+=amber:#000001"] }).rules;
  expect(potionColors).toEqual(
    load().rules.potionColors.with(1, { name: "amber", color: { red: 0, green: 0, blue: 1 } }),
  );
});

it("offers as many new potion colours as are lacking", () => {
  const potions = [1, 2, 3].map((n) => `[potion]\nid = brew_${n}\nlike = cider\n`).join("");
  const base = { "rules.txt": "[rules]\npotion_colors = sea_green:#2e8b57 shade_1:#000000" };
  const [lack] = loadContent(orchard({ base, mod: { "items.txt": potions } })).diagnostics;
  const line = /'(potion_colors \+= [^']*)'/.exec(lack!.hint!)![1];
  expect(findings({ base, mod: { "items.txt": potions, "rules.txt": `[rules]\n${line}` } })).toEqual([]);
});

it.each([
  ["map_width = 257", "'map_width' should be a whole number, from 10 to 256"],
  ["amulet_floors = 3 3", "'amulet_floors' has floor 3 twice"],
  ["amulet_floors =", "'amulet_floors' needs a value"],
  ["potion_colors = red", "'red' should be a name and a color, as in red:#2e8b57"],
  ["potion_colors = red:#ff0000 red:#aa0000", "'potion_colors' has 'red' twice"],
  ["last_floor = 8", "'amulet_floors' has floor 9, but 'last_floor' is 8"],
  ["flee_below_thirds = 3", "'flee_below_thirds' can't be more than 'rally_above_thirds'"],
  ["room_min_size = 8", "'piece_min_height' is 9, but the smallest room needs 10"],
  ["piece_min_width = 40\npiece_min_height = 20", "a map of 64 x 36 can't be cut into two rooms"],
  ["cave_min_cells = 2109", "'cave_min_cells' is 2109, but the map has only 2108 cells inside its border"],
  ["cave_area_min_cells = 193", "'cave_area_min_cells' is 193, but an area has only 192 cells"],
  [
    "cave_area_width = 64\ncave_area_height = 36",
    "a cave needs two areas, but one of 64 x 36 covers the map",
  ],
])("refuses %j", (lines, message) => {
  const line = 1 + lines.split("\n").length;
  expect(findings({ base: { "rules.txt": `[rules]\n${lines}` } })).toEqual([`rules.txt:${line}: ${message}`]);
});

it("doesn't hold a game with no caves to the rules for caves", () => {
  expect(findings({ sets: ["rules.cave_floors=none", "rules.cave_min_cells=9000"] })).toEqual([]);
});

// Past about 128 properties V8 keeps an object as a hash table, and every rule read in a turn gets slower.
it("keeps the rules in an object that is quick to read, also on another thread", () => {
  setFlagsFromString("--allow-natives-syntax");
  const isFast = new Function("object", "return %HasFastProperties(object)");
  const { rules } = load({ sets: ["rules.heal_every=3"] });
  expect([isFast(rules), isFast(structuredClone(rules))]).toEqual([true, true]);
});
