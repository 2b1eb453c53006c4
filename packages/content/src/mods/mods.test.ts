import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyMods, loadContent, modFromSettings, rulesHash, starterMod } from "../index.js";
import { type Changes, findings, load, ORCHARD, orchard } from "../orchard.test-support.js";

function applied(changes: Changes) {
  const { files, diagnostics } = applyMods(orchard(changes));
  expect(diagnostics).toEqual([]);
  return Object.fromEntries(
    Object.entries(files!).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
  );
}

describe("applyMods", () => {
  it("changes only the lines that it must", () => {
    expect(
      applied({ sets: ["class.picker.hp+=5", "class.picker.gifts-=stealthy", "item.cider.frequency=5"] }),
    ).toEqual({
      "classes.txt": ORCHARD["classes.txt"].replace("= 20", "= 25").replace("stealthy ", ""),
    });
  });

  it("keeps a record as it was when its parent changes", () => {
    expect(applied({ sets: ["monster.wasp.hp=6"] })["monsters.txt"]).toBe(
      ORCHARD["monsters.txt"].replace("hp      = 4", "hp      = 6").replace("hp     += 400%", "hp      = 20"),
    );
  });

  it("starts a file that the game lacks, and keeps the built-in traps", () => {
    const files = applied({ sets: ["rules.cave_floors-=4 7", "trap.alarm.remove=yes"] });
    expect(files["rules.txt"]).toBe("[rules]\ncave_floors = none\n");
    expect(files["traps.txt"].match(/^id +=.*/gm)).toHaveLength(4);
  });

  it("writes to a file under the name that it has", () => {
    expect(Object.keys(applied({ base: { "Rules.TXT": "[rules]" }, sets: ["rules.heal_every=2"] }))).toEqual([
      "Rules.TXT",
    ]);
  });

  it("gives no files for a mod with a mistake", () => {
    expect(applyMods(orchard({ sets: ["monster.wasp.hp=0"] })).files).toBeUndefined();
  });

  it("gives the same game and rules hash as the mod does", () => {
    const id = fc.constantFrom("wasp", "boar", "moth", "grub", "vole", "*");
    const change = fc.constantFrom(
      "hp = 7",
      "hp += 50%",
      "damage += 1",
      "traits += slow",
      "traits -= erratic pack",
      "unset = ranged",
      "unset = traits",
      "on_hit = blind 5",
      "description =\n|two\n| lines",
      "floors = 1 12",
    );
    const body = fc.oneof(
      { weight: 4, arbitrary: change },
      { weight: 3, arbitrary: fc.tuple(id, change).map(([parent, line]) => `like = ${parent}\n${line}`) },
      { weight: 1, arbitrary: fc.constant("remove = yes") },
    );
    const records = fc.array(
      fc.tuple(id, body).map(([own, lines]) => `\n[monster]\nid = ${own}\n${lines}\n`),
      { maxLength: 4 },
    );
    const family = "[monster]\nid = moth\nlike = wasp\n\n[monster]\nid = grub\nlike = moth\ndamage += 1\n";
    const isSound = (changes: Changes) => loadContent(orchard(changes)).data !== undefined;
    fc.assert(
      fc.property(records, records, (inBase, inMod) => {
        // Each record is kept only if the game still loads, so that no run is wasted.
        let monsters = ORCHARD["monsters.txt"] + family;
        for (const record of inBase)
          if (isSound({ base: { "monsters.txt": monsters + record } })) monsters += record;
        const base = { "monsters.txt": monsters };
        let text = "";
        for (const record of inMod)
          if (isSound({ base, mod: { "monsters.txt": text + record } })) text += record;
        const changes = { base, mod: { "monsters.txt": text } };

        const { files } = applyMods(orchard(changes));
        expect(files).toBeDefined();
        const folded = load({ base: { ...base, ...files } });
        expect(folded).toEqual(load(changes));
        expect(rulesHash(folded)).toBe(rulesHash(load(changes)));
      }),
      { numRuns: 150 },
    );
  });
});

describe("applyMods, over the built-ins", () => {
  it("writes only what differs from them", () => {
    const sets = [
      "effect.fireball.radius=3",
      "effect.heal_fully.unset=then",
      "trait.slow.defense=1",
      "stat.speed.least=20",
      "rules.heal_amount=3",
      "combat.hits=1d20 > 5",
    ];
    expect(applied({ sets })).toEqual({
      "rules.txt": "[rules]\nheal_amount = 3\n\n[combat]\nhits = 1d20 > 5\n",
      "effects.txt": "[heal]\nid    = heal_fully\nunset = then\n\n[burst]\nid     = fireball\nradius = 3\n",
      "statuses.txt": "[trait]\nid      = slow\ndefense = 1\n\n[stat]\nid    = speed\nleast = 20\n",
    });
  });

  it("tells apart the records of one file that share an id, and leaves the others' lines", () => {
    const text =
      "# Mine.\n[status]\nid = slow\nspeed = -50\n\n[trait]\nid = slow\nspeed = -10\nacts_every = 9\n";
    const sets = ["trait.slow.speed-=5", `trait.slow.acts_every=${load().rules.slowEvery}`];
    expect(applied({ base: { "statuses.txt": text }, sets })).toEqual({
      "statuses.txt": text.replace("-10\nacts_every = 9", "-15"),
    });
  });

  it("keeps the 'like' that gives a record its type", () => {
    const text = "[effect]\nid = salve\nlike = heal_fully\n";
    expect(applied({ base: { "effects.txt": text }, sets: ["effect.salve.unset=then"] })).toEqual({
      "effects.txt": `${text}unset = then\n`,
    });
  });

  it("leaves [combat] alone when a rule changes", () => {
    const text = "[combat]\ndamage = roll\n\n[rules]\nheal_every = 4\n";
    expect(applied({ base: { "rules.txt": text }, sets: ["rules.heal_every=5"] })).toEqual({
      "rules.txt": text.replace("4", "5"),
    });
  });

  it("takes out a line that changes a part of a value that it rewrites", () => {
    const moth = "\n[monster]\nid = moth\nlike = wasp\nranged = fire 1 2 5 3\n";
    const base = { "monsters.txt": `${ORCHARD["monsters.txt"]}${moth}ranged.damage += 1\n` };
    expect(applied({ base, sets: ["monster.moth.ranged.range=4"] })["monsters.txt"]).toBe(
      ORCHARD["monsters.txt"] + moth.replace("1 2 5 3", "2 3 4 3"),
    );
  });

  it("gives the same game as the mod does", () => {
    const id = fc.constantFrom("heal", "heal_fully", "salve", "balm", "*");
    const change = fc.constantFrom(
      ...[
        "amount = 7",
        "amount += 1d4",
        "unset = sound",
        "unset = then worked",
        "sound = heal",
        "chance = 50",
      ],
      ...["like = heal", "like = heal_fully", "like = salve\namount += 1", "then += sleep"],
    );
    const record = fc.oneof(
      { weight: 6, arbitrary: fc.tuple(id, change).map(([own, line]) => `[heal]\nid = ${own}\n${line}`) },
      id.map((own) => `[effect]\nid = ${own}\nremove = yes\n[teleport]\nid = ${own}`),
      fc.constantFrom(
        "[element]\nid = fire\nunset = sound",
        "[element]\nid = heal",
        "[element]\nid = *\nname = stuff",
        "[curse]\nid = curse\nremove = yes",
      ),
    );
    const records = fc.array(record, { maxLength: 4 });
    const keepSound = (all: string[], changesOf: (text: string) => Changes) =>
      all.reduce((text, each) => {
        const longer = `${text}${each}\n\n`;
        return loadContent(orchard(changesOf(longer))).data ? longer : text;
      }, "");
    fc.assert(
      fc.property(records, records, (inBase, inMod) => {
        const base = { "effects.txt": keepSound(inBase, (text) => ({ base: { "effects.txt": text } })) };
        const withMod = (text: string) => ({ base, mod: { "effects.txt": text } });
        const changes = withMod(keepSound(inMod, withMod));
        expect(load({ base: { ...base, ...applied(changes) } })).toEqual(load(changes));
      }),
      { numRuns: 60 },
    );
  });
});

describe("modFromSettings", () => {
  it("keeps apart the collections of one file, and takes parts", () => {
    const sets = [
      "rules.heal_every=3",
      "combat.damage=roll",
      "trait.slow.speed=-5",
      "status.slow.like=blind",
      "status.*.speed=1",
      "trait.slow.sight=1",
      "monster.wasp.ranged.damage+=1",
      "monster.*.ranged.range+=1",
      "monster.wasp.ranged.interval=2",
    ];
    expect(load({ mod: modFromSettings(sets) })).toEqual(load({ sets }));
  });

  it("writes a mod that does what the settings do", () => {
    const sets = [
      "monster.wasp.hp=9",
      "monster.*.hp+=10%",
      "monster.wasp.sight-=1",
      "item.cider.frequency=1",
      "rules.heal_every=3",
      "rules.gold_piles=1 2",
    ];
    const mod = modFromSettings(sets);
    expect(mod["rules.txt"]).toBe("[rules]\nheal_every = 3\ngold_piles = 1 2\n");
    expect(load({ mod })).toEqual(load({ sets }));
  });

  it.each([
    [["monster.hp=1"]],
    [["monster.wasp.hp=2", "monster.*.ranged.damage+=1", "monster.wasp.ranged=fire 1 2 3 4"]],
    [["rules.heal_every=3", "rules.heal_every=4"]],
    [["monster.wasp.sight=2", "monster.*.hp+=1", "monster.wasp.hp=1"]],
  ])("refuses %j", (sets) => expect(() => modFromSettings(sets)).toThrow());
});

it("starts a mod that changes nothing, and whose examples work", () => {
  const mod = starterMod(load());
  expect(load({ mod })).toEqual(load());
  const uncommented = Object.entries(mod).map(([name, text]) => [
    name,
    text.replace(/^# (?=\[|\w+ *[-+]?= )/gm, ""),
  ]);
  const tried = { mod: Object.fromEntries(uncommented) };
  expect(findings(tried)).toEqual([]);
  expect(load(tried).monsters[2]).toMatchObject({ id: "elder_wasp", hp: 8, sight: 7 });
});
