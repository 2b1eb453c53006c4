import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { type GameData, loadContent, rulesHash } from "../index.js";
import { readContentFolder } from "../node/index.js";
import { type Changes, load, ORCHARD, orchard, plain } from "../orchard.test-support.js";
import { defaultRules, rules } from "../rules/rules.js";
import { changesBetween, withChanges } from "./index.js";

const base = load();
const keysOf = (from: GameData, to: GameData) => changesBetween(from, to).map(({ key }) => key);
const changesBy = (changes: Changes) => changesBetween(base, load(changes));
const hashWith = (from: GameData, to: GameData, keys: string[]) => {
  const mixed = withChanges(from, to, keys);
  expect(plain(mixed)).toEqual([]);
  return rulesHash(mixed.data!);
};

describe("what differs", () => {
  it("is spelt as --set spells it, with both values", () => {
    expect(
      changesBy({ sets: ["monster.*.hp+=50%", "potion.cider.frequency=7", "rules.heal_every=3"] }),
    ).toEqual(
      [
        ["rules.heal_every", String(defaultRules.healEvery), "3"],
        ["monster.wasp.hp", "4", "6"],
        ["monster.boar.hp", "20", "30"],
        ["item.cider.frequency", "5", "7"],
      ].map(([key, was, is]) => ({ key, kind: "changed", base: was, candidate: is, affectsPlay: true })),
    );
  });

  it("has health that is rolled, though its mean stays", () => {
    expect(changesBy({ sets: ["monster.wasp.hp=2 6"] })).toMatchObject([
      { key: "monster.wasp.hp", base: "4", candidate: "2 6", affectsPlay: true },
    ]);
  });

  it("is nothing when only the writing differs", () => {
    const respelt = ORCHARD["monsters.txt"]!.replace("1 3", "1-3").replace("hp      = 4", "HP = 04");
    const sets = [`rules.heal_every=${defaultRules.healEvery}`];
    expect(changesBy({ base: { "monsters.txt": respelt }, sets })).toEqual([]);
  });

  it("tells looks and goals from play", () => {
    const mod = { "balance.txt": "[goal]\nid = fair\nmeasure = win_rate\nbetween = 1 9\n" };
    const sets = ["monster.wasp.glyph=W", "effect.heal.worked=Ah.", "game.title=Pears"];
    expect(changesBy({ mod, sets }).map(({ key, affectsPlay }) => [key, affectsPlay])).toEqual(
      ["game.title", "monster.wasp.glyph", "effect.heal.worked", "goal.fair"].map((key) => [key, false]),
    );
  });

  it("has added, removed, retyped and reordered records, and keys that were unset", () => {
    const [cider, almanac, ...others] = ORCHARD["items.txt"]!.split(/(?=\[)/);
    const candidate = load({
      base: { "items.txt": [almanac!.replace("scroll", "potion"), cider, ...others].join("") },
      sets: ["monster.hornet.like=wasp", "monster.wasp.unset=ranged", "item.smock.remove=yes"],
    });
    expect(changesBetween(base, candidate)).toMatchObject([
      { key: "monster.wasp.ranged", base: "arrows 1 2 5 3", candidate: undefined },
      { key: "monster.hornet", kind: "added", affectsPlay: true },
      { key: "item.almanac", kind: "retyped", base: "scroll", candidate: "potion" },
      { key: "item.smock", kind: "removed", base: "armor" },
      { key: "item", kind: "reordered", affectsPlay: true },
    ]);
    expect(hashWith(base, candidate, keysOf(base, candidate))).toBe(rulesHash(candidate));
  });

  it("is the rule alone, whatever built-in records it shapes", () => {
    const settings = rules.types[0]!.keys.flatMap(({ key, field }) => {
      const text = field.write(field.default);
      const other =
        { yes: "no", no: "yes" }[text] ?? text.replace(/\d+$/, (digits) => `${Number(digits) + 1}`);
      return other === text ? [] : [[`rules.${key}`, other] as const];
    });
    const shaping = settings.filter(([path]) =>
      /heal|cure|trap|fall|alarm|poison|blind|confus|fire|regen/.test(path),
    );
    const tried = shaping.filter(([path, text]) => {
      const { data } = loadContent(orchard({ sets: [`${path}=${text}`] }));
      if (data) expect([...keysOf(base, data), ...keysOf(data, base)]).toEqual([path, path]);
      return data;
    });
    expect(tried.length).toBeGreaterThan(10);
  });
});

describe("some of the changes", () => {
  it("give the game that those alone would", () => {
    const sets = [
      "rules.heal_amount=9",
      "rules.fall_damage=1 2",
      "effect.heal.amount=3",
      "trap.trapdoor.damage=5 6",
      "monster.boar.sight=2",
    ];
    const candidate = load({ sets });
    for (const set of sets)
      expect(hashWith(base, candidate, [set.split("=")[0]!])).toBe(rulesHash(load({ sets: [set] })));
  });

  it("are refused where one needs another", () => {
    const candidate = load({ sets: ["monster.hog.like=boar", "vault.sty.guardian=hog"] });
    expect(plain(withChanges(base, candidate, ["vault.sty.guardian"]))).toEqual([
      expect.stringContaining("hog"),
    ]);
  });

  const shipped = (game: string, ...mods: string[]): GameData => {
    const read = (path: string) => readContentFolder(join(repoRoot, "data", path));
    return loadContent({ base: read(game), mods: mods.map((mod) => read(`mods/${mod}`)) }).data!;
  };

  it.each([["amulets", "fen", "ghost-ship"], ["amulets", "frost-fair"], ["rogue"]])(
    "lead from the first game to %s, with any mods, and back",
    (game, ...mods) => {
      const [plainGame, other] = [shipped("amulets"), shipped(game, ...mods)];
      expect(hashWith(plainGame, other, keysOf(plainGame, other))).toBe(rulesHash(other));
      expect(hashWith(other, plainGame, keysOf(other, plainGame))).toBe(rulesHash(plainGame));
      expect(changesBetween(other, withChanges(other, plainGame, []).data!)).toEqual([]);
    },
  );
});
