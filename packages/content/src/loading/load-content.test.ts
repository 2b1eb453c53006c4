import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkContent, findingsOf, GAME_FILES, loadContent } from "../index.js";
import { findings, load, ORCHARD, orchard, plain } from "../orchard.test-support.js";

const copies = (type: string, parent: string, count: number, keys = "") =>
  Array.from({ length: count }, (_, n) => `[${type}]\nid = copy${n}\nlike = ${parent}\n${keys}\n`).join("");

it("loads a sound game as plain data, with no findings", () => {
  expect(findings({})).toEqual([]);
  expect(structuredClone(load())).toStrictEqual(load());
});

it("reads every file even after errors, and says which mistake dropped a record", () => {
  const base = {
    "monsters.txt": ORCHARD["monsters.txt"].replace("400%", "x"),
    "classes.txt": undefined,
    "sounds.txt": "?",
  };
  const content = loadContent(orchard({ base }));
  expect(plain(content)).toEqual([
    "monsters.txt:21: 'hp' changes by a whole number or a percentage, as in 2 or 50%",
    "vaults.txt:5: no monster is called 'boar'",
    "Couldn't read classes.txt",
    "sounds.txt:1: expected [record] or key = value",
  ]);
  expect(content.diagnostics[1].hint).toContain("because of monsters.txt:21");
  expect(content.diagnostics[2].hint).toContain("as a mod");
  expect(content.partial.monsters.map(({ id }) => id)).toEqual(["wasp"]);
  expect(findingsOf(content)).toMatchObject({ ok: false, errors: 4, warnings: 0, rulesHash: undefined });
});

describe("whole files", () => {
  it.each([
    [
      { sets: ["monster.wasp.floors=2 8"] },
      ["no monster is found on floor 1", "no monster is found on floor 9"],
    ],
    [{ sets: ["rules.last_floor=10"] }, ["no monster is found on floor 10"]],
    [{ sets: ["item.*.frequency=0"] }, ["every frequency is 0, so no item can be chosen"]],
    [
      { mod: { "items.txt": copies("potion", "cider", 10) } },
      ["there are 11 kinds of potion, but only 10 colors for them"],
    ],
    [
      { mod: { "items.txt": copies("armor", "smock", 1001, "frequency = 1000000") } },
      ["the frequencies can add up to 1000000000 at most"],
    ],
    [{ sets: ["vault.sty.floors=4 9"] }, ["floor 3 has no Amulet's vault"]],
    [{ mod: { "classes.txt": copies("class", "picker", 6) } }, ["there must be from 1 to 6 classes"]],
    [{ base: { "classes.txt": "" } }, ["there must be from 1 to 6 classes"]],
  ])("%#", (changes, messages) => {
    expect(loadContent(orchard(changes)).diagnostics.map(({ message }) => message)).toEqual(messages);
  });

  it("names the file, or the line that removed what is needed", () => {
    expect(
      findings({ base: { "items.txt": ORCHARD["items.txt"].replace("id = arrow", "id = pebble") } }),
    ).toEqual(["items.txt: the game needs an item with the id 'arrow'"]);
    expect(findings({ mod: { "items.txt": "[gold]\nid = gold\nremove = yes" } })).toEqual([
      "mod/items.txt:3: the game needs an item with the id 'gold'",
    ]);
  });

  it("names the setting of a rule that asks for more", () => {
    expect(loadContent(orchard({ sets: ["rules.last_floor=10"] })).diagnostics[0].hint).toContain(
      "--set rules.last_floor=10",
    );
  });

  it("are not judged while they, or the rules, have other errors", () => {
    expect(findings({ base: { "classes.txt": "?" } })).toHaveLength(1);
    expect(
      findings({ base: { "rules.txt": "[rules]\nlast_floor: 3" }, sets: ["monster.wasp.floors=1 3"] }),
    ).toHaveLength(1);
    expect(findings({ sets: ["rules.last_floor=x", "monster.wasp.floors=1 3"] })).toHaveLength(1);
  });
});

describe("file names", () => {
  it("are read in any case, but not in two", () => {
    expect(load({ mod: { "RULES.Txt": "[rules]\nheal_every = 3" } }).rules.healEvery).toBe(3);
    expect(findings({ mod: { "rules.txt": "", "Rules.txt": "" } })).toEqual([
      "mod/rules.txt: the folder also has Rules.txt",
    ]);
  });

  it.each(["monster.txt", "monsters.txt.txt", "Monsters.docx", "monsters"])("warn of a mod's %s", (name) => {
    expect(findings({ mod: { [name]: "" } })).toEqual([`mod/${name}: warning: this file isn't read`]);
  });

  it("leave notes and backups alone", () => {
    expect(findings({ mod: { "notes.txt": "", "monsters.txt.bak": "", "rules.md": "" } })).toEqual([]);
  });

  it("explain a missing file by one that is misnamed, and an unreadable one by its reason", () => {
    const { base } = orchard({ base: { "classes.txt": undefined, "clases.txt": "" } });
    const { diagnostics } = loadContent({
      base: { ...base, unreadable: { "rules.txt": "permission is denied" } },
    });
    expect(diagnostics).toMatchObject([
      { message: "Couldn't read rules.txt", hint: "permission is denied" },
      { message: "Couldn't read classes.txt", hint: "should clases.txt be called classes.txt?" },
    ]);
  });

  it("warn of a mod with none of the game's", () => {
    const mods = [{ name: "photos", files: {}, otherFiles: ["cat.jpeg"] }];
    expect(plain(loadContent({ ...orchard(), mods }))).toEqual([
      "photos: warning: this mod has none of a game's files",
    ]);
  });
});

describe("settings", () => {
  it("are laid last, in order", () => {
    const mod = { "monsters.txt": "[monster]\nid = wasp\nhp = 10" };
    const sets = [
      "monster.*.hp+=20%",
      " Monster.wasp.HP -= 1",
      "item.*.damage+=1",
      "armor.smock.name=a=b.c",
      "monster.moth.like=wasp",
      "class.picker.unset=gifts",
    ];
    const { monsters, items, classes } = load({ mod, sets });
    expect(monsters.map(({ id, hp }) => id + hp)).toEqual(["wasp11", "boar24", "moth11"]);
    expect(items.slice(2, 4)).toMatchObject([{ damage: { low: 3, high: 7 } }, { name: "a=b.c" }]);
    expect(classes[0].gifts.stealthy).toBe(false);
  });

  it.each([
    ["monster.wasp.hp", "expected PATH=VALUE"],
    ["monsters.wasp.hp=1", "unknown record [monsters]"],
    ["monster.hp=1", "expected monster.ID.KEY=VALUE"],
    ["rules.x.heal_every=1", "expected rules.KEY=VALUE"],
    ["monster.wasp.id=bee", "a record's 'id' can't be changed"],
    ["monster.wsap.hp=1", "no monster is called 'wsap'"],
    ["monster.*.hp=0", "'hp' should be a whole number, 1 or more"],
    ["monster.boar.health=9", "unknown key 'health'"],
    ["item.cider.damage=1 2", "unknown key 'damage'"],
    ["monster.boar.remove=yes", "'boar' is removed here, but the vault 'sty' still needs it"],
  ])("name the option in a mistake: %s", (setting, message) => {
    expect(findings({ sets: [setting] })).toEqual([`--set ${setting}: ${message}`]);
  });
});

it("gives data or an error, never an exception, whatever is done to a line", () => {
  const lines = Object.values(ORCHARD).join("\n").split("\n");
  const keys = GAME_FILES.flatMap(({ collection }) =>
    collection.types.flatMap((type) => type.keys.map(({ key }) => key)),
  );
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom("*", "0", "yes", "wasp", "boar", "-100%", "1e9", "9 1", "a:", ":", "#"),
  );
  const made = fc.tuple(
    fc.constantFrom(...keys.slice(0, 70), "like", "unset", "remove"),
    fc.constantFrom("=", "+=", "-="),
    value,
  );
  const line = fc.oneof(
    fc.constantFrom(...lines),
    made.map((parts) => parts.join(" ")),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), line), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(ORCHARD)), edits, fc.boolean(), (file, changes, isMod) => {
      const text = ORCHARD[file].split("\n");
      for (const [at, dropped, added] of changes) text.splice(at % text.length, dropped, added);
      const { data, diagnostics } = checkContent(
        orchard({ [isMod ? "mod" : "base"]: { [file]: text.join("\n") } }),
      );
      expect(data === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
      // JSON has no NaN or Infinity, and writes null for them.
      expect(JSON.stringify(data ?? {})).not.toMatch(/:null/);
    }),
    { numRuns: 600 },
  );
});
