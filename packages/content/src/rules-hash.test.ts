import fc from "fast-check";
import { expect, it } from "vitest";
import { behaviorOf, type ContentSource, GAME_FILES, loadContent, rulesHash } from "./index.js";
import { load, ORCHARD, orchard } from "./orchard.test-support.js";
import { fnv1a64 } from "./rules-hash.js";

const hash = rulesHash(load());
const hashOf = (source: ContentSource) => {
  const { data } = loadContent(source);
  return data && rulesHash(data);
};

it("is FNV-1a of 64 bits", () => {
  expect([fnv1a64(""), fnv1a64("foobar")]).toEqual(["cbf29ce484222325", "85944171f73967e8"]);
});

// Saves and replays carry the hash, so a change here orphans them.
it("stays what it was", () => {
  expect(hash).toMatchInlineSnapshot(`"03600f45b23c7d1e"`);
});

const REWRITES: ((text: string) => string)[] = [
  (text) => text.replace(/^\[/gm, "# note\n\n["),
  (text) => text.replace(/^\[(\w+)\]/gm, (_, type) => `[ ${type.toUpperCase()} ]`),
  (text) => text.replace(/^[a-z]+/gm, (key) => key.toUpperCase()),
  (text) => text.replace(/\b(erratic|pack|arrows|heal|yes|stealthy)\b/g, (word) => word.toUpperCase()),
  (text) => text.replace(/= yes/gi, "= true"),
  (text) => text.replace("240 200 16", "#f0c810"),
  (text) => text.replace(/= (\d) (\d)$/gm, "= $1-$2"),
  (text) => text.replace(/= (\d) (\d)$/gm, "= $1, $2"),
  (text) => text.replace(/= (\d+)$/gm, "= 0$1"),
  (text) => text.replace(/^((?:kit|traits|gifts) += \w+) /gim, "$1, "),
  (text) => text.replaceAll(" ", "\u00a0"),
  (text) => text.replace(/ +=/g, "\t="),
  (text) => text.replace(/^(?=.)/gm, "\u200b\t").replace(/(?<=.)$/gm, "\u200b "),
  (text) => text.trimEnd(),
];

const ENCODINGS: ((text: string) => string | Uint8Array)[] = [
  (text) => text,
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text) => Buffer.from(text.replaceAll("’", "\x92").replaceAll("\u200b", ""), "latin1"),
];

it("is the same, and so is the game, however the files are typed and saved", () => {
  const style = fc.tuple(
    fc.subarray(REWRITES),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom(...ENCODINGS),
    fc.boolean(),
  );
  fc.assert(
    fc.property(style, ([rewrites, newline, encode, shouts]) => {
      const files = Object.entries(ORCHARD).map(([name, text]) => [
        shouts ? name.toUpperCase() : name,
        encode(rewrites.reduce((result, rewrite) => rewrite(result), text).replaceAll("\n", newline)),
      ]);
      const { data } = loadContent({ base: { name: "", files: Object.fromEntries(files) } });
      expect(data).toEqual(load());
      expect(rulesHash(data!)).toBe(hash);
    }),
    { numRuns: 200 },
  );
});

it("leaves out looks, words, goals and keys at their defaults", () => {
  const sets = [
    ...["name=x", "glyph=x", "color=1 2 3", "tile=x", "description=x"].map((change) => `monster.*.${change}`),
    "monster.wasp.traits=pack:9 erratic pack:2",
    "class.picker.about=x",
    "class.picker.kit=billhook:1 cider:2",
    "item.smock.cursed=no",
    "trap.dart.cause=x",
    "rules.heal_every=10",
    "rules.amulet_floors=9 6 3",
    `rules.potion_colors=${[..."abcdefghij"].map((name) => `${name}:#000000`)}`,
  ];
  const mod = {
    "sounds.txt": "[sound]\nevent = hit\nsynth = 1",
    "tiles.txt": "[tile]\nid = x\nicon = y",
    "balance.txt": "[goal]\nid = g\nmeasure = win_rate\nbetween = 1 2",
  };
  expect(hashOf(orchard({ mod, sets }))).toBe(hash);
});

it("changes with every number that affects play", () => {
  const { origins, partial } = loadContent(orchard());
  const verbOf = (id: string) => behaviorOf(partial).effects.get(id)?.type;
  const settings = GAME_FILES.flatMap(({ collection }) =>
    origins
      .ids(collection.name)
      .flatMap((id) =>
        [
          ...new Map(
            collection.types
              .filter(({ name }) => collection.name !== "effect" || name === verbOf(id))
              .flatMap(({ keys }) => keys.map((each) => [each.key, each.field] as const)),
          ),
        ]
          .filter(
            ([key, field]) =>
              field.changes === "whole numbers" &&
              (field.default !== undefined || origins.textOf(collection.name, id, key)),
          )
          .map(([key]) => [collection.name, id, key].filter(Boolean).join(".")),
      ),
  );
  const changed = settings.map(
    (path) =>
      hashOf(orchard({ sets: [`${path}+=1`] })) ??
      hashOf(orchard({ sets: [`${path}-=1`] })) ??
      hashOf(orchard({ sets: [`${path}+=0 1`] })),
  );
  const same = settings.filter((_, index) => changed[index] === hash);
  expect(same).toEqual(["rules.high_scores_kept", "rules.morgue_messages"]);
  // A deeper last floor needs a monster for it, and a shallower one loses an Amulet.
  expect(settings.filter((_, index) => changed[index] === undefined)).toEqual(["rules.last_floor"]);
  expect(new Set(changed).size).toBe(settings.length - 1);
});

it.each([
  ["monster.wasp.traits+=pack:3"],
  ["monster.wasp.traits+=slow"],
  ["monster.wasp.ranged=arrows 1 2 5 4"],
  ["monster.wasp.on_hit=blind 5"],
  ["class.picker.kit=billhook cider:3"],
  ["class.picker.kit=cider:2 billhook"],
  ["item.cider.effect=poison"],
  ["rules.cave_floors=none"],
  ["rules.floor_seeds=yes"],
  ["rules.potion_colors+=x:#000000"],
  ["rules.last_floor=10", "monster.wasp.floors=1 10"],
])("changes with %s", (...sets) => {
  expect(rulesHash(load({ sets }))).not.toBe(hash);
});
