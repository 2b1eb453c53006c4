import { describe, expect, it } from "vitest";
import { loadContent } from "../index.js";
import { findings, load, ORCHARD, orchard } from "../orchard.test-support.js";

/** The messages for one more record in a mod, less any that only follow from its being dropped. */
function messages(file: string, text: string) {
  const { diagnostics } = loadContent(orchard({ mod: { [file]: text } }));
  return diagnostics.filter(({ code }) => code !== "dropped-id").map(({ message }) => message);
}

describe("monsters", () => {
  const wasp = (lines: string) => `[monster]\nid = wasp\n${lines}`;
  const RANGED =
    "'ranged' is arrows, lightning or fire, then damage from and to, a range, and the turns between attacks";

  it("reads traits, attacks and abilities", () => {
    const lines =
      "traits = pack:2 Slow, PACK:5 venomous:3\nranged = Fire 2-4, 5, 1\non_hit = blind 25%\non_death = create_monster\nsummons = boar";
    expect(load({ mod: { "monsters.txt": wasp(lines) } }).monsters[0]).toMatchObject({
      traits: { slow: true, erratic: false, pack: 5, venomous: 3 },
      ranged: { kind: "fire", damage: { low: 2, high: 4 }, range: 5, interval: 1 },
      onHit: { effect: "blind", chance: 25 },
      onDeath: { effect: "create_monster", chance: 100 },
      summons: "boar",
    });
  });

  it.each([
    ["traits = slo", ["unknown trait 'slo'"]],
    ["traits = slow:2 constructor", ["unknown trait 'slow:2'", "unknown trait 'constructor'"]],
    [
      "traits = pack venomous:0",
      [
        "'pack' needs an amount of 1 or more, as in pack:3",
        "'venomous' needs an amount of 1 or more, as in venomous:3",
      ],
    ],
    ["traits = pack:2x", ["'pack' needs an amount of 1 or more, as in pack:3"]],
    ["traits = pack:101", ["'pack' needs an amount from 1 to 100"]],
    ["traits =", ["'traits' needs a value"]],
    ["ranged =", ["'ranged' needs a value", RANGED]],
    ["ranged = darts 1 2 3 4", [RANGED]],
    ["ranged = fire 2 1 3 4", [RANGED]],
    ["ranged = fire 1 2 0 4", [RANGED]],
    ["ranged = fire 1 2 3 4 5", [RANGED]],
    ["ranged = fire 1 2 3000 4", ["'ranged' goes up to 1000000 damage, a range of 1000 and 1000000 turns"]],
    ["on_hit = blnd", ["unknown effect 'blnd'"]],
    ["on_hit = blind 101", ["'on_hit' is an effect, then a chance from 0 to 100, as in blind 25"]],
    ["summons = bore", ["no monster is called 'bore'"]],
    [
      "zz = 1\ndamage = 3 1\nfloors = 2 1\nsight = 0",
      [
        "'sight' should be a whole number, 1 or more",
        "'floors' runs backward",
        "'damage' runs backward",
        "unknown key 'zz'",
      ],
    ],
  ])("refuses %j", (lines, expected) => {
    expect(messages("monsters.txt", wasp(lines))).toEqual(expected);
  });

  it("needs every key that the original does, in its order", () => {
    const keys = "id name glyph color tile floors hp damage defense sight".split(" ");
    expect(messages("monsters.txt", "[monster]")).toEqual(keys.map((key) => `[monster] needs '${key}'`));
  });

  it("gives every monster the same properties, in the same order", () => {
    const [wasp, boar] = load().monsters;
    expect(Object.keys(boar)).toEqual(Object.keys(wasp));
  });
});

it.each([
  ["items.txt", "[potion]\nid = cider\neffect = heel", "unknown effect 'heel'"],
  ["items.txt", "[missile]\nid = arrow\nthrown = yes", "[missile] needs 'damage'"],
  ["items.txt", "[missile]\nid = arrow\ndamage = 1 2", "unknown key 'damage'"],
  ["items.txt", "[missile]\nid = arrow\nfound = 0 2", "'found' should be 2 whole numbers, 1 or more"],
  ["items.txt", "[gold]\nid = gold\ndefense = 1", "unknown key 'defense'"],
  ["items.txt", "[wand]\nid = twig", "unknown record [wand]"],
  ["classes.txt", "[class]\nid = picker\nkit = cidre:0", "no kind of item is called 'cidre'"],
  [
    "classes.txt",
    "[class]\nid = picker\nkit = smock:0",
    "'smock' needs a count of 1 or more after its colon, as in smock:3",
  ],
  ["classes.txt", "[class]\nid = picker\nkit = gold:2", "'gold' doesn't stack, so it can't have a count"],
  ["classes.txt", "[class]\nid = picker\nkit = amulet", "'amulet' isn't carried, so it can't be in a kit"],
  ["classes.txt", "[class]\nid = picker\nkit = arrow:100001", "'arrow' needs a count from 1 to 100000"],
  [
    "classes.txt",
    `[class]\nid = picker\nkit = ${"cider ".repeat(21)}`,
    "a kit can't have more than 20 things",
  ],
  ["rules.txt", "[rules]\npack_slots = 1", "a kit can't have more than 1 thing"],
  ["classes.txt", "[class]\nid = picker\ngifts = stealth", "unknown gift 'stealth'"],
  ["traps.txt", "[trap]\nid = rake\nname = rake", "[trap] needs 'effect', 'damage', 'noise' or 'drops'"],
  ["sounds.txt", "[sound]\nevent = bang\nfiles = a.wav", "unknown event 'bang'"],
  [
    "sounds.txt",
    "[sound]\nevent = hit\nfiles = a.wav\n[sound]\nevent = HIT",
    "'hit' has its sounds already, on line 2",
  ],
  ["sounds.txt", "[sound]\nevent = hit\nfiles = a.WAV b.ogg", "'b.ogg' isn't a .wav file"],
  ["sounds.txt", "[sound]\nevent = hit\nfiles = ../a.wav", "'../a.wav' is outside the game's folder"],
  ["sounds.txt", "[sound]\nevent = hit", "[sound] needs 'files'"],
  ["sounds.txt", "[sound]\nevent = hit\nsynth = 1,,220", "'synth' needs a number in every place"],
  ["sounds.txt", `[sound]\nevent = hit\nsynth = ${"1 ".repeat(22)}`, "'synth' takes up to 21 numbers"],
  [
    "sounds.txt",
    "[sound]\nevent = hit\nsynth = 1 0 220 0 60",
    "no part of a 'synth' can last over 10 seconds",
  ],
  ["tiles.txt", "[tile]\nid = a", "[tile] needs 'icon' or 'image'"],
  ["tiles.txt", "[tile]\nid = a\nicon = b\nimage = c.png", "a tile has an 'icon' or an 'image', not both"],
  ["tiles.txt", "[tile]\nid = A b\nicon = b", "'id' should be lowercase letters, digits, _ and -"],
  [
    "tiles.txt",
    "[tile]\nid = a\nimage = https://example.com/c.png",
    "'https://example.com/c.png' is outside the game's folder",
  ],
  ["balance.txt", "[goal]\nid = g\nmeasure = wins\nbetween = 1 2", "unknown measure 'wins'"],
  ["balance.txt", "[goal]\nid = g\nmeasure = death_rate\nbetween = 1 2", "death_rate needs 'floor'"],
  [
    "balance.txt",
    "[goal]\nid = g\nmeasure = win_rate\nmonster = wasp\nbetween = 1 2",
    "'monster' is only for hits_to_kill",
  ],
  [
    "balance.txt",
    "[goal]\nid = g\nmeasure = class_gap\nclass = picker\nbetween = 1 2",
    "class_gap compares all the classes, so it can't have a 'class'",
  ],
  [
    "balance.txt",
    "[goal]\nid = g\nmeasure = win_rate\nbetween = 1 200",
    "win_rate is in percent, so 'between' goes up to 100",
  ],
  [
    "balance.txt",
    "[goal]\nid = g\nmeasure = win_rate\nclass = cook\nbetween = 1 2",
    "no class is called 'cook'",
  ],
])("in %s, refuses %j", (file, text, message) => {
  expect(messages(file, text)).toEqual([message]);
});

it("drops a goal with the monster that it measures, and goes on", () => {
  const base = {
    "balance.txt": "[goal]\nid = g\nmeasure = hits_to_kill\nmonster = moth\nbetween = 1.5 2",
    "monsters.txt": `${ORCHARD["monsters.txt"]}[monster]\nid = moth\nlike = wasp`,
  };
  const mod = { "monsters.txt": "[monster]\nid = moth\nremove = yes" };
  expect(load({ base }).goals).toMatchObject([{ between: { low: 1.5, high: 2 } }]);
  expect(load({ base, mod }).goals).toEqual([]);
  expect(findings({ base, mod })).toEqual([
    "mod/monsters.txt:3: warning: 'moth' is removed here, so the goal 'g' goes with it",
  ]);
});

describe("a count in a kit", () => {
  const dart = (lines: string) =>
    `[weapon]\nid = dart\nname = dart\ndescription = Sharp.\ntile = gold\nfrequency = 1\ndamage = 1 2\n${lines}`;
  const withDarts = (lines: string, families = "") => ({
    mod: {
      "items.txt": dart(lines),
      "families.txt": families,
      "classes.txt": "[class]\nid = picker\nkit = dart:8",
    },
  });

  it.each([
    ["that is found in stacks", withDarts("found = 2 5")],
    [
      "whose own family stacks",
      withDarts("family = light", "[family]\nid = light\nlike = weapon\nstacks = Yes"),
    ],
    ["whose built-in family is made to stack", withDarts("", "[family]\nid = weapon\nstacks = true")],
  ])("is taken for a weapon %s", (_why, layers) => {
    expect(load(layers).classes[0]!.kit).toEqual([{ id: "dart", count: 8 }]);
  });

  it("is refused for any other", () => {
    expect(findings(withDarts(""))).toContain(
      "mod/classes.txt:3: 'dart' doesn't stack, so it can't have a count",
    );
  });
});

describe("traps", () => {
  it("are the original five, with the rules' numbers, under any mod", () => {
    const { traps } = load({ sets: ["rules.fall_damage=7 8", "trap.alarm.noise+=1"] });
    expect(traps.map(({ id }) => id)).toEqual(["dart", "poison_needle", "alarm", "teleport", "trapdoor"]);
    expect(traps).toMatchObject([
      {},
      {},
      { noise: 31 },
      {},
      { damage: { low: 7, high: 8 }, drops: true, ignoresDefense: true },
    ]);
  });

  it("are only a game's own if it has traps.txt", () => {
    expect(
      load({ base: { "traps.txt": "[trap]\nid = rake\nname = rake\ndamage = 1 2" } }).traps,
    ).toMatchObject([{ id: "rake", frequency: 1 }]);
  });
});

describe("vaults", () => {
  /** `map` is on line 4, so row n is on line 4 + n. */
  const vault = (rows: string, keys = "") => ({
    "vaults.txt": `[vault]\nid = shed\nfloors = 1 2\nmap =\n|${rows.replaceAll("/", "\n|")}\n${keys}`,
  });
  const ONE_WAY_IN = "4: a vault has one way in: a + or an S on its edge";

  it("pads its rows to one width", () => {
    expect(load({ mod: vault(" ###/##.S/#..#/####/") }).vaults[1].map).toEqual([
      " ###",
      "##.S",
      "#..#",
      "####",
    ]);
    expect(load({ mod: vault("###/#.###/#...+/#####") }).vaults[1].map[0]).toBe("###  ");
  });

  it.each([
    ["#+/G#", "", ["4: a vault is from 3 x 3 to 15 x 9 cells"]],
    ["################/#+#/###", "", ["4: a vault is from 3 x 3 to 15 x 9 cells"]],
    ["#####/#xx.+/#####", "", ["6: 'x' isn't in a vault's legend", "6: 'x' isn't in a vault's legend"]],
    [" ####/#+..+/#####", "", ["6: the door at column 2 meets the outside only at a corner"]],
    ["##..#/#...+/#####", "", ["5: the vault is open to the outside, at column 3"]],
    ["###/#.#/###", "", [ONE_WAY_IN]],
    ["###/S.+/###", "", [ONE_WAY_IN]],
    ["######/#$$#.+/######", "", ["6: the cell at column 2 can't be reached from the way in"]],
    ["###/#G+/###", "", ["4: the map has G, but there's no 'guardian'"]],
    ["###/#.+/###", "guardian = boar", ["8: a 'guardian' needs a G on the map"]],
    [
      "###/#.+/###",
      "guardian = Boar",
      ["8: 'guardian' should be lowercase letters, digits and _", "8: no monster is called 'Boar'"],
    ],
    ["####/#AA+/####", "amulet = yes", ["4: an Amulet's vault has one A"]],
    ["###/#A+/###", "", ["4: only an Amulet's vault, with 'amulet = yes', has an A"]],
    ["", "", ["4: 'map' needs rows, each on a line starting with |"]],
  ])("refuses %j %s", (rows, keys, expected) => {
    expect(findings({ mod: vault(rows, keys) })).toEqual(expected.map((line) => `mod/vaults.txt:${line}`));
  });

  it("points at the faulty cell", () => {
    const { diagnostics } = loadContent(
      orchard({ mod: { "vaults.txt": "[vault]\nid = sty\nmap =\n  |#####\n  |#AG?+\n  |#####" } }),
    );
    expect(diagnostics).toMatchObject([{ line: 5, column: 7, length: 1 }]);
  });

  it("blames the mod's line for a clash with the game's map", () => {
    expect(findings({ mod: { "vaults.txt": "[vault]\nid = sty\namulet = no" } })).toEqual([
      "mod/vaults.txt:3: only an Amulet's vault, with 'amulet = yes', has an A",
    ]);
  });
});
