import { describe, expect, it } from "vitest";
import { checkContent } from "../index.js";
import { findings, ORCHARD, orchard, plain } from "../orchard.test-support.js";

const moth = (keys: string) => ({ "monsters.txt": `[monster]\nid = moth\nlike = wasp\n${keys}` });

it.each([
  [moth("floors = 13 20"), "monsters.txt:4: warning: the monster 'moth' can never appear"],
  [
    moth("traits = vault_only\non_hit = create_monster\nsummons = moth"),
    "monsters.txt:4: warning: the monster 'moth' can never appear",
  ],
  [moth("summons = wasp"), "monsters.txt:4: warning: 'moth' never summons anything"],
  [moth("traits = shrieks"), "monsters.txt:4: warning: 'moth' never shrieks"],
  [moth("traits = stationary\ndamage = 0 0"), "monsters.txt:4: warning: 'moth' never uses its 'ranged'"],
  [moth("traits = stationary\nunset = ranged"), "monsters.txt:4: warning: 'moth' never deals its 'damage'"],
  ...["erratic", "drains", "opens_doors", "keeps_distance", "venomous:3"].map((trait) => [
    moth(`traits = stationary ${trait}\nunset = ranged\ndamage = 0 0`),
    `monsters.txt:4: warning: 'moth' never uses its trait '${trait.split(":")[0]}'`,
  ]),
  [
    { "monsters.txt": "[monster]\nid = boar\ntraits += pack:3" },
    "monsters.txt:3: warning: 'boar' never comes in a pack",
  ],
  [
    { "items.txt": "[armor]\nid = smock\nfrequency = 0" },
    "items.txt:3: warning: the item 'smock' can never appear",
  ],
  [
    { "items.txt": "[armor]\nid = smock\nfloors = 10 11" },
    "items.txt:3: warning: the item 'smock' can never appear",
  ],
  [
    { "items.txt": "[amulet]\nid = amulet\nfrequency = 1" },
    "items.txt:3: warning: 'amulet' is an Amulet, but has a frequency",
  ],
  [
    { "items.txt": "[gold]\nid = gold\nremove = yes\n[armor]\nid = gold\nlike = smock" },
    "items.txt:4: warning: the game uses 'gold' as a [gold], but it is a [armor]",
  ],
  [
    { "traps.txt": "[trap]\nid = dart\nfrequency = 0" },
    "traps.txt:3: warning: the trap 'dart' can never appear",
  ],
  [
    { "balance.txt": "[goal]\nid = g\nmeasure = death_rate\nfloor = 10\nbetween = 0 5" },
    "balance.txt:4: warning: no run reaches floor 10, since the last floor is 9",
  ],
])("warns, and still loads: %#", (mod, finding) => {
  const content = checkContent(orchard({ mod }));
  expect(plain(content)).toEqual([`mod/${finding}`]);
  expect(content.data).toBeDefined();
});

it.each([
  ["a monster that strays up from below the last floor", moth("floors = 12 20")],
  [
    "a monster that a guardian summons",
    moth("traits = vault_only\n[monster]\nid = boar\non_death = create_monster\nsummons = moth"),
  ],
  [
    "a stationary monster that does no harm",
    moth("traits = stationary shrieks\nunset = ranged\ndamage = 0 0"),
  ],
  ["an item that only a kit has", { "items.txt": "[weapon]\nid = billhook\nfrequency = 0" }],
])("doesn't warn of %s", (_, mod) => {
  expect(findings({ mod })).toEqual([]);
});

it("warns of a rule for a built-in trap that the game has replaced", () => {
  const sets = ["rules.fall_damage=9 9"];
  expect(findings({ sets })).toEqual([]);
  expect(findings({ base: { "traps.txt": "" }, sets })).toEqual([
    "--set rules.fall_damage=9 9: warning: 'fall_damage' does nothing in a game that has its own traps.txt",
  ]);
});

describe("pictures and sounds", () => {
  const sounds = "[sound]\nevent = hit\nfiles = thud.wav thwak.wav";
  const tiles = "[tile]\nid = wasps\nicon = bea\n[tile]\nid = thing\nimage = art/thing.png";

  function check(files: Record<string, string>, modAssets: string[] = []) {
    const base = {
      name: "",
      files: { ...ORCHARD, ...files },
      assets: ["sounds/thud.wav", "sounds/thwack.wav"],
    };
    return checkContent(
      { base, mods: [{ name: "mod", files: {}, assets: modAssets }] },
      { icons: new Set(["bee"]) },
    );
  }

  it("must exist in a game that has tiles.txt", () => {
    const content = check({ "sounds.txt": sounds, "tiles.txt": tiles });
    expect(plain(content)).toEqual([
      "monsters.txt:8: warning: no tile is called 'wasp'",
      "tiles.txt:3: warning: no icon is called 'bea'",
      "tiles.txt:6: warning: there is no file art/thing.png",
      "sounds.txt:3: warning: there is no file sounds/thwak.wav",
    ]);
    expect(content.diagnostics.map(({ fix }) => fix && `${fix.column} ${fix.text}`)).toEqual([
      "11 wasps",
      "8 bee",
      undefined,
      "18 thwack.wav",
    ]);
  });

  it.each([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("are found when named in %s and stored in %s", (named, stored) => {
    const files = {
      "tiles.txt": tiles.replace("thing.png", "épée.png".normalize(named)),
      "sounds.txt": sounds.replace("thwak.wav", "öf.wav".normalize(named)),
    };
    const assets = ["art/épée.png", "sounds/öf.wav"].map((path) => path.normalize(stored));
    expect(plain(check(files, assets)).join()).not.toContain("there is no file");
  });

  it("may come from a mod", () => {
    expect(plain(check({ "tiles.txt": tiles }, ["art/thing.png"])).join()).not.toContain("thing.png");
  });

  it("are not looked for in a game without", () => {
    expect(plain(check({ "sounds.txt": sounds }))).toEqual([]);
  });
});
