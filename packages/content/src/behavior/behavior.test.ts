import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  behaviorOf,
  EFFECTS,
  explainBundle,
  explainEffectKind,
  type Formula,
  loadContent,
  parseFormula,
  rulesHash,
  traitsOf,
} from "../index.js";
import { load, orchard } from "../orchard.test-support.js";
import { writeFormula } from "./formulas/formula.js";

const effects = (text: string) => ({ mod: { "effects.txt": text } });
const statuses = (text: string) => ({ mod: { "statuses.txt": text } });
const mistakes = (changes: Parameters<typeof orchard>[0]) =>
  loadContent(orchard(changes)).diagnostics.map(
    ({ file, line, column, message, hint }) => `${file}:${line}:${column}: ${message} (${hint})`,
  );
const healing = (amount: string) => effects(`[heal]\nid = x\namount = ${amount}`);

describe("the built-ins", () => {
  it("are in no game's data, and are all that the flags and EFFECTS name", () => {
    const data = load({ sets: ["monster.wasp.traits=slow pack:2", "class.picker.gifts=stealthy"] });
    expect(Object.keys(data)).not.toContain("effects");
    const behavior = behaviorOf(data);
    expect(Object.keys(EFFECTS).filter((id) => !behavior.effects.has(id))).toEqual([]);
    expect(behavior.traits.size).toBe(
      Object.keys({ ...data.monsters[0]!.traits, ...data.classes[0]!.gifts }).length,
    );
    expect(traitsOf(data.monsters[0]!, behavior).map(({ trait, given }) => [trait.id, given])).toEqual([
      ["slow", 0],
      ["pack", 2],
    ]);
  });

  it("follow the rules, and come into the data only when changed", () => {
    const data = load({ sets: ["rules.heal_amount=7", "effect.heal.amount+=1", "effect.poison.turns+=0"] });
    expect(data.effects).toMatchObject([{ id: "heal", amount: { formula: "8" } }]);
  });

  it("can't be removed while something names them", () => {
    expect(mistakes(statuses("[status]\nid = blind\nremove = yes"))[0]).toMatch(
      /^mod\/statuses.txt:3:1: 'blind' is removed here, but the \w+ '\w+' still needs it/,
    );
  });

  it("share their ids with records of other collections", () => {
    const data = load(statuses("[status]\nid = slow\n[table]\nid = slow\nvalues = 0:1\n[stat]\nid = slow"));
    expect([data.statuses, data.tables, data.stats, data.traits]).toMatchObject([
      [{}],
      [{}],
      [{}],
      undefined,
    ]);
  });
});

describe("the rules hash", () => {
  const hash = (changes: Parameters<typeof load>[0]) => rulesHash(load(changes));

  it("leaves out words, colours, blanks and spare brackets", () => {
    const sets = [
      "status.blind.began=Dark!",
      "status.blind.color=1 2 3",
      "effect.heal.sound=win",
      "stat.level.shown=yes",
    ];
    expect(hash({ sets, mod: { "rules.txt": "[combat]", "effects.txt": "# none" } })).toBe(hash({}));
    expect(hash(healing("(2D4)+ (SELF.level*2)"))).toBe(hash(healing("2d4 + self.level * 2")));
  });

  it("tells apart all that plays differently", () => {
    const changes = [
      ...["6", "6 6", "1d6", "6 + 0"].map(healing),
      ...["hp=1d5", "hp=1 5", "hp=3", "damage=1 then 1", "damage=1", "speed=100", "traits=keen_eyed"].map(
        (change) => ({
          sets: [`monster.wasp.${change}`],
        }),
      ),
      { sets: ["combat.hits=1"] },
      { sets: ["status.blind.again=add"] },
      {},
    ];
    expect(new Set(changes.map(hash)).size).toBe(changes.length);
  });
});

describe("a mistake in a formula", () => {
  it.each([
    ["2 * self.helth", "19: unknown stat 'helth' (did you mean 'health'?)"],
    ["dept + 1", "10: unknown name 'dept' (did you mean 'depth'?)"],
    ["strength + 1", "10: unknown name 'strength' (a stat is written self.strength or other.strength)"],
    ["other.is(blnd)", "19: unknown status 'blnd' (did you mean 'blind'?)"],
    ["mix(1, 2)", "10: unknown function 'mix' (did you mean 'min'?)"],
    ["min(1)", "13: there are too few values in these brackets (it is written min(a, b))"],
    ["(1 + 2", "10: this ( is never closed (add its ))"],
    ["1d6 + 2)", "17: this ) closes nothing (take it out, or add its ()"],
    ["1d6 +", "14: the formula ends too soon (add a number or a name)"],
    ["depth * 1.5", "19: a formula has whole numbers only (for one and a half times, write * 3 / 2)"],
    ["depth × 2", "16: a formula has no '×' (write '*')"],
    ["depth > 1 && depth < 5", "20: a formula has no '&&' (write 'and')"],
    [
      "1 < depth < 5",
      "20: comparisons can't be chained (join them with 'and', as in 1 < depth and depth < 5)",
    ],
    ["2d6 # big", "14: unexpected '#' in the formula (a comment needs a line of its own, starting with #)"],
    ["roll + 1", "10: there is no 'roll' here (only the damage of [combat] has one)"],
    ["2d0", "10: a die has from 1 to 1000000 sides (2d6 is two dice of six sides)"],
    ["1000000d6", "10: a roll can have up to 1000 dice (roll fewer, and multiply the result)"],
    ["600d6 + (20 * 30)d6", "18: a roll can have up to 1000 dice (roll fewer, and multiply the result)"],
    [`${"1 + ".repeat(200)}1`, "10: a formula can have up to 200 terms (a [table] can stand for many cases)"],
    [`${"(".repeat(3000)}1`, "10: a formula can have up to 200 terms (a [table] can stand for many cases)"],
  ])("%#", (amount, expected) => {
    expect(mistakes(healing(amount))).toEqual([`mod/effects.txt:3:${expected}`]);
  });

  it("isn't made of a number with a thousands separator", () => {
    expect(mistakes({ sets: ["monster.wasp.hp=1,500"] })[0]).toContain("without a thousands separator");
  });

  it("is all that any text can give, and what is sound reads back the same", () => {
    const pieces = fc.constantFrom(
      ..."1 20 d d6 ( ) ( ) + - * / % < == , not and or min if self.level depth self.is(blind) .".split(" "),
    );
    let sound = 0;
    fc.assert(
      fc.property(
        fc.array(pieces, { minLength: 1, maxLength: 7 }),
        fc.constantFrom("", " "),
        (words, blank) => {
          let formula: Formula;
          try {
            formula = parseFormula(words.join(blank));
          } catch (mistake) {
            expect(mistake).toBeInstanceOf(SyntaxError);
            return;
          }
          sound++;
          expect(parseFormula(writeFormula(formula))).toEqual(formula);
        },
      ),
      { numRuns: 10_000 },
    );
    expect(sound).toBeGreaterThan(200);
  });
});

describe("+= and -=", () => {
  it.each([
    ["2d4", "amount+=2", "2d4 + 2"],
    ["depth > 1", "amount-=1", "(depth > 1) - 1"],
    ["2d4 + 1", "amount+=20%", "((2d4 + 1) * 120 + 50) / 100"],
    ["2d4", "amount-=12.5%", "(2d4 * 8750 + 5000) / 10000"],
    ["6", "amount+=1d4", "6 + 1d4"],
    ["6", "amount+=50%", "9"],
  ])("turn %s by %s into %s", (amount, change, formula) => {
    expect(load({ ...healing(amount), sets: [`effect.x.${change}`] }).effects).toMatchObject([
      { amount: { formula } },
    ]);
  });

  const wasp = (...changes: string[]) =>
    load({ sets: changes.map((change) => `monster.wasp.${change}`) }).monsters[0]!;

  it.each([
    ["ranged+=50%", { damage: { low: 3, high: 6 }, range: 5, interval: 2 }],
    ["ranged.damage+=0 1", { damage: { low: 2, high: 5 } }],
    ["ranged.damage=3", { damage: { low: 3, high: 3 }, range: 5 }],
    ["ranged.damage=1d4 + 2", { damage: { formula: "1d4 + 2" }, range: 5 }],
    ["ranged.range-=1", { range: 4, interval: 2 }],
    ["Ranged.Interval=7", { range: 5, interval: 7 }],
  ])("reach inside ranged: %s", (change, ranged) => {
    expect(wasp("ranged=fire 2-4, 5, 2", change).ranged).toMatchObject(ranged);
  });

  it("reach a trigger's chance, a trait's number, a stat and each blow", () => {
    expect(wasp("on_hit=blind", "on_hit.chance-=30", "on_hit-=50%").onHit).toEqual({
      effect: "blind",
      chance: 35,
    });
    expect(wasp("traits=slow pack:2", "traits.pack+=1").traits).toMatchObject({ slow: true, pack: 3 });
    expect(wasp("stats.xp=4", "stats.gold=1", "stats.xp+=1").stats).toEqual([
      { id: "xp", amount: 5 },
      { id: "gold", amount: 1 },
    ]);
    expect(wasp("damage=1 3 then 1d4", "damage+=2").damage).toMatchObject({
      low: 3,
      high: 5,
      further: [{ formula: "1d4 + 2" }],
    });
  });

  it("pass over those without the key for id = *, in a file too", () => {
    const mod = {
      "monsters.txt": "[monster]\nid = wasp\nranged = arrows 1 2 3 4\n[monster]\nid = *\nranged.range += 2",
    };
    const { data, origins } = loadContent(orchard({ mod }));
    expect(data?.monsters.map(({ ranged }) => ranged?.range)).toEqual([5, undefined]);
    expect(origins.textOf("monster", "wasp", "ranged.range")).toBe("5");
  });

  it.each([
    ["ranged.damge+=1", "unknown key 'ranged.damge' (did you mean 'ranged.damage'?)"],
    ["ranged.range=far", "'ranged.range' should be a whole number, 1 or more"],
    ["on_death.chance=5", "'on_death.chance' has no value for = to change"],
    ["hp.low=5", "expected monster.ID.KEY=VALUE"],
  ])("refuse %s", (change, message) => {
    expect(mistakes({ sets: ["monster.wasp.ranged=fire 2 4 5 2", `monster.wasp.${change}`] })).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe("a chain", () => {
  const chain = (length: number, link: (next: string) => string) =>
    effects(
      Array.from(
        { length },
        (_, at) => `[all]\nid = e${at}\ndo = ${at + 1 < length ? link(`e${at + 1}`) : "curse"}\n`,
      ).join(""),
    );

  it("may not be a cycle, which is printed at the designer's line", () => {
    expect(mistakes(effects("[cure]\nid = a\nstatus = blind\nthen = b\n[all]\nid = b\ndo = heal a"))).toEqual(
      [expect.stringContaining("mod/effects.txt:4:8: effects lead round in a cycle: a → b → a")],
    );
    expect(mistakes(effects("[give]\nid = frighten_each\nthen = frighten"))[0]).toMatch(
      /^mod\/effects.txt:3:8: /,
    );
  });

  it("goes 8 deep and 64 wide", () => {
    expect(mistakes(chain(7, (next) => next))).toEqual([]);
    expect(mistakes(chain(8, (next) => next))[0]).toContain(
      "effects.txt:3:6: 'e0' starts a chain 9 effects deep",
    );
    expect(mistakes(chain(2, (next) => [...Array(31).fill(next), "curse"].join(" ")))).toEqual([]);
    expect(mistakes(chain(6, (next) => `${next} ${next}`))[0]).toContain("'e0' comes to 95 steps in all");
  });

  it("is refused however long it is", () => {
    expect(mistakes(chain(20_000, (next) => `${next} ${next}`))).toHaveLength(12);
  });

  it.each([
    ["[heal]\nid = x\namount = 1\nthen = identify", "'identify' asks for an item"],
    ["[all]\nid = x\ndo = heal lightning", "'lightning' asks where to aim"],
    ["[bolt]\nid = x\nthen = identify", "'identify' asks for an item"],
    ["[bolt]\nid = arrow", "an aimed effect can't be called 'arrow'"],
  ])("asks only in its first step: %j", (text, message) => {
    expect(mistakes(effects(text))).toEqual([expect.stringContaining(message)]);
  });

  it("needs no question for a burst on a bolt's victim", () => {
    expect(mistakes(effects("[bolt]\nid = x\nthen = fireball\n[all]\nid = y\ndo = identify heal"))).toEqual(
      [],
    );
  });
});

it.each([
  [statuses("[stat]\nid = x\nstart = 30\nmost = 20"), "'start' should be from -1000000 to 20"],
  [statuses("[stat]\nid = speed\nleast = 0"), "'speed' must stay within 1 to 1000"],
  [statuses("[table]\nid = min\nvalues = 0:1"), "a table can't be called 'min'"],
  [statuses("[trait]\nid = x\nresists = fire"), "'fire' needs a number from -1000 to 100 after a colon"],
  [statuses("[staus]\nid = x"), "unknown record [staus] (did you mean 'status'?)"],
  [effects("[status]\nid = x"), "this file holds [heal], [hurt]"],
  [effects("[curse]\nid = x\nsound = boom"), "unknown sound 'boom'"],
  [{ sets: ["class.picker.is=helpless"] }, "the class 'picker' is helpless for good"],
  [{ sets: ["monster.wasp.stats=max_health:3"] }, "'max_health' can't be given here (use 'hp')"],
])("refuses %j", (changes, message) => {
  expect(mistakes(changes)).toEqual([expect.stringContaining(message)]);
});

it("lets an effect have a sound of its own", () => {
  const mod = {
    "effects.txt": "[curse]\nid = x\nsound = boom",
    "sounds.txt": "[sound]\nevent = boom\nsynth = 1",
  };
  expect(load({ mod }).sounds.map(({ event }) => event)).toContain("boom");
});

describe("an explanation", () => {
  const mod = {
    "effects.txt": `[bolt]\nid = ray\nelement = fire\ndamage = 2d4\nrange = 5\nthen = singe
[give]\nid = singe\nstatus = singed\nturns = 2 3\nchance = 50%`,
    "statuses.txt": "[status]\nid = singed\nspeed = -20\nresists = fire:-50\non_end = singe 10",
  };
  const behavior = behaviorOf(load({ mod, sets: ["rules.heal_amount=9"] }));

  it.each([
    ["heal", "Heals 9."],
    ["heal_fully", "Heals fully. Cures being poisoned."],
    ["fireball", "Fire does 6–10 to all within 2 steps."],
    ["frighten", "To each monster in sight: Leaves it frightened for 10 turns."],
    ["regenerate", "Leaves you regenerating for 12 turns (each turn, heals 1)."],
    [
      "ray",
      "Fire does 2d4 to the first on its line, up to 5 steps away. 50% of the time: leaves it singed for 2–3 turns (speed −20; +50% damage from fire; as it ends (10%), 50% of the time: leaves it singed for 2–3 turns).",
    ],
  ])("of %s is made from its record", (id, sentences) => {
    expect(explainEffectKind(id, { behavior })).toBe(sentences);
  });

  it("of a trait has its number", () => {
    expect(
      explainBundle(behavior.traits.get("venomous")!, { behavior, self: "it", given: 3, isBrief: true }),
    ).toEqual(["on a hit, leaves you poisoned for 3 turns"]);
  });
});

it.each(["cold  # checked", "COLD", '"cold"', "cold."])(
  "blames the id %s alone, not all that name it",
  (id) => {
    const text = `[hurt]\nid = nip\nelement = cold\ndamage = 1\n[element]\nid = ${id}`;
    expect(mistakes(effects(text))).toEqual([expect.stringContaining("effects.txt:6:")]);
  },
);
