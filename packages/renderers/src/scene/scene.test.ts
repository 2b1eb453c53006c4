import { behaviorOf } from "@amulets/content";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { bogGame, records } from "../bog.test-support.js";
import { effectsOf, featureOf, fieldLookOf, kindSprite, sceneOf, soundsOf } from "../index.js";

const WAIT = { type: "wait" } as const;

describe("items", () => {
  it("of an unknown kind have their family's glyph and tile, and a colour for each look", () => {
    const { things } = sceneOf(bogGame(["######", "#@123#", "######"]).view);
    const sprites = things.filter(({ type }) => type === "item").map(({ sprite }) => sprite);
    expect(sprites).toMatchObject(Array(3).fill({ glyph: "*", tile: "rod", tintsTile: true }));
    expect(sprites.map(({ color }) => color)).toContainEqual({ red: 0xa0, green: 0x60, blue: 0x20 });
    expect(new Set(sprites.map(({ color }) => JSON.stringify(color))).size).toBe(3);
  });

  it("can still be mapped to sprites with no behavior", () => {
    expect(testContent().items.map(kindSprite).slice(0, 2)).toMatchObject([
      { glyph: "!", tile: "tonic" },
      { glyph: "!", tile: "bane" },
    ]);
  });

  it("sound like their family", () => {
    const game = bogGame(["###", "#@#", "###"], "seer");
    const slot = game.view.hero.pack.findIndex(({ type }) => type === "device");
    const used = game.act({ type: "use", slot }).filter(({ type }) => type === "item_used");
    expect(soundsOf(used, game.view)).toEqual(["heal"]);
  });

  it("are lobbed in an arc, and break when they land", () => {
    const game = bogGame(["######", "#@...#", "######"], "seer");
    const { cell, pack } = game.view.hero;
    const events = game.act({
      type: "throw",
      slot: pack.findIndex(({ type }) => type === "potion"),
      target: cell + 3,
    });
    const [flight, splash] = effectsOf(events, game.view);
    expect(flight).toMatchObject({
      type: "missile",
      isLobbed: true,
      cells: [cell, cell + 1, cell + 2, cell + 3],
    });
    expect(splash).toMatchObject({ shape: "ring", cells: [cell + 3], at: flight!.duration });
    expect(soundsOf(events, game.view)).toEqual(["shoot", "breaks"]);
  });
});

it("tells allies and sensed monsters from enemies in sight", () => {
  const { things } = sceneOf(bogGame(["#######", "#d@m#m#", "#######"], "seer").view);
  const monsters = things.filter(({ type }) => type === "monster").sort((a, b) => a.cell - b.cell);
  expect(monsters.map(({ isAlly = false, isSensed = false }) => [isAlly, isSensed])).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
  expect(monsters[2]!.health).toBeUndefined();
});

it("counts a wind-up down, on its cells and on its monster", () => {
  const game = bogGame(["#######", "#@...P#", "#######"]);
  const counts = (): unknown[] => {
    const { threats, things, hero } = sceneOf(game.view);
    return [threats?.get(hero), things.find(({ type }) => type === "monster")!.windup?.actionsLeft];
  };
  expect(soundsOf(game.act(WAIT), game.view)).toEqual(["alarm"]);
  expect(counts()).toEqual([2, 2]);
  game.act(WAIT);
  expect(counts()).toEqual([1, 1]);
  game.act(WAIT);
  expect(counts()).toEqual([undefined, undefined]);
});

it("warns of a tide for its last three turns", () => {
  const game = bogGame(["####", "#@_#", "####"]);
  const flats = game.view.hero.cell + 1;
  const warnings = [];
  for (let turn = 0; turn < 9 && game.view.map.featureAt(flats)?.id === "flats"; turn++) {
    warnings.push(sceneOf(game.view).ground!.turning.get(flats));
    game.act(WAIT);
  }
  expect(warnings.slice(-4)).toMatchObject([
    undefined,
    ...[3, 2, 1].map((turns) => ({ turns, into: { style: "water" } })),
  ]);
});

it("shows no terrain or field that the hero hasn't seen", () => {
  const { ground, hero } = sceneOf(bogGame(["#######", "#@~#~g#", "#######"]).view);
  expect([1, 3].map((step) => ground!.featureAt(hero + step)?.id)).toEqual(["shallows", undefined]);
  expect(ground!.fields).toEqual([]);
});

describe("a record that doesn't say how it is drawn", () => {
  const behaviorWith = (line: string) => behaviorOf(testContent([], { "terrain.txt": records(line) }));

  it.each([
    ["id = a; symbol = ~", "water"],
    ["id = a; passes = sight shots swimmers fliers", "deep"],
    ["id = a; name = molten lava; symbol = ~", "lava"],
    ["id = a; drops = yes", "chasm"],
    ["id = dry_grass", "grass"],
    ["id = dry_grass; passes = walkers", "thicket"],
    ["id = rope_bridge", "planks"],
    ["id = a; over = wall", "block"],
    ["id = a; over = wall; passes = sight shots", "bars"],
    ["id = a; over = door", "door"],
    ["id = lattice", "plain"],
    ["id = lava; drawn = ice", "ice"],
  ])("[terrain] %s is %s", (keys, style) => {
    const [kind] = behaviorWith(`[terrain] ${keys}`).terrains.values();
    expect(featureOf(kind!).style).toBe(style);
  });

  it.each([
    ["id = a; spreads = evenly", "gas"],
    ["id = a; element = fire", "fire"],
    ["id = a; element = lightning", "sparks"],
    ["id = blood", "pool"],
  ])("[field] %s is %s", (keys, style) => {
    const [kind] = behaviorWith(`[field] ${keys}`).fields.values();
    expect(fieldLookOf(kind!).style).toBe(style);
  });
});
