import { loadContent } from "@amulets/content";
import { describe, expect, it } from "vitest";
import {
  exchangesOf,
  explainRecord,
  fileOf,
  keyRows,
  languageOf,
  locate,
  namedBy,
  namersOf,
  outlineOf,
  packProject,
  placeToChange,
  subjectAt,
  Workshop,
} from "./index.js";
import { picked, smallGame, testHost } from "./small-game.test-support.js";

const FROST = {
  "effects.txt": `[bolt]
id      = frost_bolt
element = cold
damage  = grit(self.courage) + 2
then    = chill

[give]
id     = chill
status = slow
turns  = 3 5

[element]
id = cold
`,
  "statuses.txt": `[status]
id    = slow
name  = Slowed
speed = -50

[trait]
id      = barbed
on_hurt = chill 50

[stat]
id    = courage
start = 10

[table]
id     = grit
values = 8:0 0:-2 9:1 16:3
`,
  "rules.txt": "[combat]\nhits = 1d4 > 1 or other.is(slow)\n",
  "monsters.txt": "[monster]\nid = newt\ntraits += barbed\nstats = courage:3\n",
};

const load = (files: Record<string, string> = {}, base: Record<string, string> = {}) =>
  loadContent({
    base: { name: "burrow", files: { ...smallGame.files, ...base } },
    mods: [{ name: "", files }],
  });
const [baseline, frost] = [load(), load(FROST)];
const subject = (path: string) => ({ collection: path.split(".")[0]!, id: path.split(".")[1] ?? "" });
const own = (name: string) => ({ name, layer: "own" }) as const;

/** The cursor is at the ^. */
const at = (marked: string) => [marked.replace("^", ""), marked.indexOf("^")] as const;

describe("the editor", () => {
  it.each([
    ["effects.txt", "[^", ["heal]", "element]"], []],
    ["statuses.txt", "[^", ["status]", "trait]", "stat]", "table]"], []],
    ["rules.txt", "[rules]\n[combat]\n^", ["missile_hits = "], ["heal_every = "]],
    ["items.txt", "[potion]\neffect = ^", ["heal", "frost_bolt"], ["cold"]],
    ["monsters.txt", "[monster]\non_hurt = ^", ["blind", "chill"], []],
    ["monsters.txt", "[monster]\ntraits += slow ^", ["erratic", "barbed"], []],
    ["monsters.txt", "[monster]\nresists = ^", ["fire", "cold"], []],
    ["monsters.txt", "[monster]\nid = badger\nranged.^+= 1", ["ranged.damage", "ranged.range"], []],
    ["monsters.txt", "[monster]\nid = vole\nstats.^= 1", ["stats.courage"], ["ranged.damage"]],
    ["monsters.txt", "[monster]\nranged = ^", ["arrows"], ["depth"]],
    ["monsters.txt", "[monster]\nranged = fire 1d4+self.^", ["level"], ["arrows"]],
    ["monsters.txt", "[monster]\nid = badger\nranged.damage = d^", ["depth"], ["arrows"]],
    ["monsters.txt", "[monster]\ndamage = 1d4 then g^", ["grit(", "given"], ["roll"]],
    ["monsters.txt", "[monster]\nhp = (d^)d8", ["depth"], []],
    ["effects.txt", "[heal]\nwhen = ^", ["self.", "min(", "grit(", "turn"], ["courage", "roll"]],
    ["effects.txt", "[heal]\nwhen = not(other.c^", ["courage", "health", "is("], ["depth"]],
    ["effects.txt", "[heal]\nwhen = other.is(^", ["slow)", "barbed)", "flies)", "blind)"], ["health"]],
    ["effects.txt", "[heal]\nwhen = depth > 1 ^", ["and", "or"], ["depth"]],
    ["rules.txt", "[combat]\ndamage = r^", ["roll"], []],
  ])("in %s completes %j", (file, marked, offered, left) => {
    const inserts = languageOf(frost, own(file))
      .complete(...at(marked))!
      .options.map(({ insert }) => insert);
    expect(inserts).toEqual(expect.arrayContaining(offered));
    expect(inserts.filter((insert) => left.includes(insert))).toEqual([]);
    expect(new Set(inserts).size).toBe(inserts.length);
  });

  it("explains a built-in from its record as the mod leaves it", () => {
    const language = languageOf(load({ "effects.txt": "[heal]\nid = heal\namount = 2d6" }), own("items.txt"));
    expect(language.hover(...at("[potion]\neffect = he^al"))?.help).toContain("Heals 2d6.");
  });

  it("goes from a formula to a record, but finds no file for a built-in", () => {
    const target = (marked: string) => languageOf(frost, own("rules.txt")).definition(...at(marked))!;
    const [courage, level] = [
      target("[combat]\nhits = self.co^urage>3"),
      target("[combat]\nhits = self.le^vel"),
    ];
    expect(locate(frost, courage, FROST)).toEqual({ file: own("statuses.txt"), line: 10 });
    expect([level.id, locate(frost, level, FROST)]).toEqual(["level", undefined]);
    const base = { "statuses.txt": "\n[stat]\nid = level\nmost = 9" };
    expect(locate(load({}, base), level, {}, base)).toMatchObject({ file: { layer: "base" }, line: 2 });
  });

  it.each([
    ["statuses.txt", "[status]\nid = slow\n[trait]\nid = slow^", "trait.slow"],
    ["effects.txt", "[effect]\nid = heal^", "effect.heal"],
    ["rules.txt", "[rules]\n[combat]\n^", "combat"],
    ["rules.txt", "^", "rules"],
  ])("knows which record of %s the cursor is in", (file, marked, path) => {
    expect(subjectAt(...at(marked), own(file))).toEqual(subject(path));
  });
});

describe("a preview", () => {
  it.each([
    ["effect.chill", [/slowed for 3–5 turns \(speed −50\)/]],
    ["status.slow", [/^Speed −50/, /longer of the two/]],
    ["trait.barbed", [/^When struck \(50%\).*you slowed/]],
    ["trait.pack", [/placed together/, /pack:N, with N up to 100/]],
    ["stat.courage", [/starts at 10/]],
    ["table.grit", [/^Up to 7: -2/, /^8: 0/, /^9 to 15: 1/, /^16 and up: 3/]],
  ])("explains %s", (path, lines) => {
    expect(explainRecord(frost.data!, subject(path))).toEqual(
      lines.map((line) => expect.stringMatching(line)),
    );
  });

  it("ends on a cycle that is still being typed", () => {
    const { partial } = load({
      "effects.txt": "[all]\nid = a\ndo = a a",
      "statuses.txt": "[status]\nid = blind\non_turn = a",
    });
    expect(explainRecord(partial, subject("effect.a"))).toEqual([]);
    expect(explainRecord(partial, subject("status.blind"))[0]).toMatch(/Sees nothing/);
  });

  it("lists what a record names and what names it, in keys and formulas", () => {
    expect(namedBy(frost, subject("effect.frost_bolt"))).toEqual(
      ["table.grit", "stat.courage", "element.cold", "effect.chill"].map(subject),
    );
    expect(namersOf(frost, subject("status.slow"))).toEqual(["combat", "effect.chill"].map(subject));
    expect(namersOf(frost, subject("stat.courage"))).toEqual(
      ["monster.newt", "effect.frost_bolt"].map(subject),
    );
  });

  it("gives what [combat] comes to", () => {
    expect(exchangesOf(frost.data!, "tinker")[2]).toEqual({
      monsterId: "badger",
      hero: { landing: 0.75, mean: 2.25 },
      monster: { landing: 0.75, mean: 0.75 * 2.5 },
    });
  });
});

describe("records of behaviour", () => {
  it("are listed and compared with the built-ins", () => {
    const modded = load({
      ...FROST,
      "statuses.txt": `${FROST["statuses.txt"]}[trait]\nid = slow\nacts_every = 3`,
    });
    const { entries } = outlineOf(modded, baseline, "trait");
    expect(entries.filter(({ isBuiltIn }) => !isBuiltIn)).toMatchObject([
      { id: "slow", status: "changed" },
      { id: "barbed", status: "new" },
    ]);
    expect(keyRows(modded, baseline, subject("trait.slow")).filter(({ was }) => was)).toMatchObject([
      { key: "acts_every", value: "3", was: "2" },
    ]);
  });

  it.each([
    ["", "effect.fireball", "radius", "[burst]\nid      = fireball\nradius  = «2»\n"],
    ["[status]\nid = slow\n", "trait.slow", "name", "\n[trait]\nid      = slow\nname    = «slow»\n"],
    ["[rules]\n", "combat", "damage", "\n[combat]\ndamage  = «»\n"],
    ["[combat]\n", "rules", "last_floor", "\n[rules]\nlast_floor = «3»\n"],
  ])("get a place to change a key: %#", (before, path, key, added) => {
    const { at: offset, insert, select } = placeToChange(before, frost, subject(path), key);
    const after = before.slice(0, offset) + insert + before.slice(offset);
    const marked = `${after.slice(0, select.from)}«${after.slice(select.from, select.to)}»${after.slice(select.to)}`;
    expect(marked).toBe(before + added);
  });

  it("become a mod that says only what differs", async () => {
    const workshop = await Workshop.open(testHost());
    workshop.start("game");
    const files = {
      "rules.txt": "[rules]\nheal_amount = 3\n\n[combat]\ndamage = roll\n",
      "effects.txt":
        "[curse]\nid     = curse\nremove = yes\n\n[burst]\nid     = fireball\nradius = 1\n\n[vanish]\nid = curse\n\n[element]\nid = cold\n",
      "statuses.txt": "[status]\nid = slow\n\n[trait]\nid    = slow\nunset = name\n",
    };
    for (const [name, text] of Object.entries(files))
      workshop.edit(name, (smallGame.files[name] ?? "") + text.replace("[rules]\n", ""));
    workshop.extractMod();
    expect(workshop.state.project).toMatchObject({ kind: "mod" });
    expect(workshop.state.project.files).toEqual(files);
  });

  it("travel by link and by zip", async () => {
    const [author, reader] = [await Workshop.open(testHost()), await Workshop.open(testHost())];
    for (const [name, text] of Object.entries(FROST)) author.edit(name, text);
    reader.openLink(author.link().fragment);
    expect(reader.state.check.data).toEqual(frost.data);
    reader.start("mod");
    await reader.openFiles(
      picked({ "a.zip": await packProject(author.forDownload(), () => Promise.reject()) }),
    );
    expect(reader.state.check.data).toEqual(frost.data);
  });
});

it("starts a mod that changes nothing in a game of dice", async () => {
  const name = fileOf("monster").name;
  const files = {
    ...smallGame.files,
    [name]: smallGame.files[name]!.replace("hp = 4", "hp = 2d4").replace("1 2", "1d2 then 1"),
  };
  const { state } = await Workshop.open({ ...testHost(), site: { ...smallGame, files } });
  expect(state.check.data).toEqual(state.baseline.data);
  expect(state.project.files[name]).toContain("2d4");
});
