import { describe, expect, it } from "vitest";
import {
  behaviorOf,
  checkContent,
  explainAbility,
  explainEffectKind,
  explainWorn,
  rulesHash,
} from "../index.js";
import { type Changes, load, orchard } from "../orchard.test-support.js";

const FAMILIES = `[family]
id       = ring
glyph    = =
verb     = Put on
slot     = finger
worn     = 2
looks    = jade:#00a86b tiger_eye
cursable = yes
`;
const ring = (id: string, more: string = "") =>
  `[gear]\nid = ${id}\nname = ${id}\ntile = thing\nfrequency = 1\nfamily = ring\n${more}\n`;
const rings = (items: string = ring("band"), sets: string[] = []): Changes => ({
  mod: { "families.txt": FAMILIES, "items.txt": items },
  sets,
});
const firstFinding = (changes: Changes) => {
  const [{ file, line, message, hint } = {}] = checkContent(orchard(changes)).diagnostics;
  return `${file}:${line}: ${message} (${hint})`;
};

describe("a mistake", () => {
  it.each<[string, Changes, RegExp]>([
    [
      "too few looks",
      rings(ring("a") + ring("b") + ring("c")),
      /^mod\/families.txt:7: the family 'ring' has 3 kinds, but only 2 looks/,
    ],
    [
      "a misspelt family",
      rings(ring("a").replace("= ring", "= rign")),
      /^mod\/items.txt:6: unknown family 'rign' \(did you mean 'ring'/,
    ],
    [
      "gear with nowhere to go",
      rings(ring("a").replace("= ring", "= food")),
      /items.txt:6: 'a' can't be worn, since the family 'food' has no 'slot'/,
    ],
    ["two in one hand", rings(undefined, ["family.weapon.worn=2"]), /the slot 'weapon' holds one thing/],
    ["a look twice", rings(undefined, ["family.ring.looks=jade jade"]), /'looks' has 'jade' twice/],
    [
      "a family that is still needed",
      { mod: { "families.txt": "[family]\nid = scroll\nremove = yes" } },
      /families.txt:3: the item 'almanac' needs the family 'scroll'/,
    ],
    [
      "an unknown variant in a kit",
      { sets: ["class.picker.kit=billhook/plian"] },
      /unknown variant 'plian' \(did you mean 'plain'/,
    ],
    [
      "gear that stops the hero for good",
      rings(ring("a", "is = helpless")),
      /items.txt:7: 'a' would leave the hero helpless for good/,
    ],
    [
      "a level with a name for an id",
      { mod: { "levels.txt": "[level]\nid = two\nxp = 5" } },
      /levels.txt:2: a level's id is its number/,
    ],
    [
      "levels that don't rise",
      { mod: { "levels.txt": "[level]\nid = 3\nxp = 5\n[level]\nid = 2\nxp = 9" } },
      /levels.txt:3: level 3 needs 5 xp, which is no more than level 2's 9/,
    ],
    [
      "a free ability without end",
      { mod: { "abilities.txt": "[ability]\nid = x\neffect = heal\nfree = yes" } },
      /abilities.txt:4: a free ability needs a 'cooldown'/,
    ],
    [
      "a choice in the middle of a chain",
      { mod: { "effects.txt": "[enchant]\nid = x\nwhat = chosen\n[heal]\nid = y\namount = 1\nelse = x" } },
      /effects.txt:7: 'x' asks for an item/,
    ],
    [
      "a cycle through 'else'",
      { mod: { "effects.txt": "[heal]\nid = y\namount = 1\nelse = y" } },
      /effects.txt:4: effects lead round in a cycle: y → y/,
    ],
  ])("is found: %s", (_name, changes, expected) => {
    expect(firstFinding(changes)).toMatch(expected);
  });
});

it("needs no arrow unless a monster shoots them", () => {
  const mod = { "items.txt": "[missile]\nid = arrow\nremove = yes" };
  expect(firstFinding({ mod })).toMatch(/needs an item with the id 'arrow'/);
  expect(load({ mod, sets: ["monster.wasp.ranged=fire 1 2 5 3"] }).items.map(({ id }) => id)).not.toContain(
    "arrow",
  );
});

it("hashes how a family plays, and not how it looks", () => {
  const hashOf = (...sets: string[]) => rulesHash(load(rings(undefined, sets)));
  expect(
    hashOf(
      "family.ring.verb=Slip on",
      "family.ring.glyph=o",
      "family.potion.verb=Quaff",
      "family.ring.looks=red blue",
    ),
  ).toBe(hashOf());
  expect(
    new Set([
      hashOf(),
      hashOf("family.ring.worn=1"),
      hashOf("family.ring.looks+=opal"),
      hashOf("mechanics.aim=compass"),
    ]).size,
  ).toBe(4);
  expect(hashOf("mechanics.aim=free")).toBe(hashOf());
});

it("explains gear, an ability and a chain with a branch from their records", () => {
  const data = load({
    mod: {
      ...rings(ring("band", "per_plus = defense:2\nresists = fire:50\ntraits = stealthy")).mod,
      "abilities.txt": "[ability]\nid = hex\neffect = hex\nwindup = 1\ncooldown = 5",
      "effects.txt": "[hurt]\nid = hex\ndamage = 3\nchance = 50\nelse = heal",
    },
  });
  const behavior = behaviorOf(data);
  expect(explainWorn(data.items.at(-1)!, { behavior })).toEqual([
    "−50% damage from fire",
    "defense +2 for each plus",
    "stealthy (wakes sleepers 1/2 as often)",
  ]);
  expect(explainWorn(data.items.at(-1)!, { behavior }, { plus: -1 })[0]).toBe("defense −2");
  expect(explainEffectKind("hex", { behavior })).toBe(
    "50% of the time: hurts you for 3. Otherwise: Heals 15.",
  );
  expect(explainAbility("hex", { behavior, self: "it" })).toMatch(
    /^hex \(winds up for 1, every 5 turns\): 50% of the time: hurts you for 3/,
  );
});
