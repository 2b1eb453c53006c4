import { describe, expect, it } from "vitest";
import { type Staging, stage, withScroll, worked } from "../behavior/stage.test-support.js";
import { takeWay } from "../dungeon/floors.test-support.js";
import { newGame } from "../index.js";
import { buildFloorAlone } from "../inspect/index.js";
import type { Scenario } from "../testing/scenario.js";

const SMALL = [
  "map_width=30",
  "map_height=20",
  "cave_floors=none",
  "vault_one_in=1000000",
  "game.amulets_lie=loose",
];
const floors = "floor f monsters=0; traps=0; items=0; gold_piles=0; stairs_up=at_start";
const inDungeon = (rows: string | string[], set: string[] = [], staging: Staging = {}, effects = "fall x") =>
  withScroll(rows, effects, { floors, ...staging, set: [...SMALL, ...set] });
const FLOORS = /floor|ended|way|refused|stairs|guardian/;
const take = (game: Scenario, way: "descend" | "ascend") => game.told(takeWay(game.game, way), FLOORS);

it.each([0, 1.5, 2 ** 32])("refuses the seed %d", (seed) => {
  expect(() => newGame(stage("@").state.data, { seed, classId: "plain" })).toThrow(
    `from 1 to 4294967295, not ${seed}.`,
  );
});

it("names the classes that there are, and takes the largest seed", () => {
  const { data } = inDungeon("@").state;
  expect(() => newGame(data, { seed: 2 ** 32 - 1, classId: "cook" })).toThrow(
    "No class is called 'cook'. There are: plain, archer, seer.",
  );
});

describe("the stairs", () => {
  it("tell of each floor left and entered, and count a turn each way", () => {
    const game = inDungeon("@>", ["floor.f.message=Damp.", "amulet_floors=2", "game.keeps_floors=yes"]);
    expect([take(game, "descend"), take(game, "ascend"), game.view.turn]).toEqual([
      ["floor_left 1", "floor_entered 2 holdsAmulet", "floor_felt Damp."],
      ["floor_climbed 2", "floor_entered 1", "floor_felt Damp."],
      2,
    ]);
    expect([game.placeOf(game.hero), game.view.score]).toEqual([[2, 1], 100]);
  });

  it("lead back to each floor that was kept, and round a monster that stands on them", () => {
    const game = inDungeon(">@p.", ["game.keeps_floors=yes", "amulet_floors=9"]);
    const first = game.state.floor;
    take(game, "descend");
    const second = game.state.floor;
    first.occupants[game.monster.cell] = undefined;
    first.occupants[first.stairs] = game.monster;
    game.monster.cell = first.stairs;
    for (const way of ["descend", "ascend"] as const) take(game, way);
    expect(game.state.floor).toBe(second);
    take(game, "ascend");
    expect([
      game.state.floor === first,
      first.monsters,
      game.placeOf(game.hero),
      game.state.journey.kept.map(({ depth }) => depth),
    ]).toEqual([true, [game.monster], [2, 1], [3, 2]]);
  });

  it("build a floor from its own seed the first time, and afresh the next", () => {
    const game = inDungeon("@>", ["floor_seeds=yes", "amulet_floors=9"]);
    const { terrain } = buildFloorAlone(game.state.data, { seed: 1, depth: 2 });
    const isSame = (["descend", "ascend", "descend"] as const).map(
      (way) => take(game, way) && `${game.state.floor.terrain}` === `${terrain}`,
    );
    expect(isSame).toEqual([true, false, false]);
  });

  it.each([
    [[], "no_way_out"],
    [["class.plain.is=aloft"], "out_of_reach"],
    [["game.climbs=with_amulets"], "climb_needs_amulets"],
    [["game.win=escape"], "no_way_out"],
  ])("up from the first floor, with %j, are refused: %s", (set, reason) => {
    expect(take(inDungeon("@<", set), "ascend")).toEqual([`refused ${reason}`]);
  });

  it("are unsealed, and the way out opened, by the last Amulet there is", () => {
    const game = inDungeon("@A<", ["amulet_floors=1", "amulet_seals_stairs=yes", "game.win=escape"]);
    game.step("east");
    expect(game.told(game.act({ type: "pick_up" }), FLOORS)).toEqual(["stairs_unsealed", "way_out_opened"]);
    expect([take(game, "ascend"), game.view.turn]).toEqual([["floor_climbed 1", "run_ended won"], 3]);
  });

  it("open no way out for the first of two Amulets, which isn't laid again", () => {
    const game = inDungeon("@A>", ["amulet_floors=1 9", "game.win=escape"]);
    game.step("east");
    expect([
      game.told(game.act({ type: "pick_up" }), FLOORS),
      take(game, "descend"),
      take(game, "ascend"),
    ]).toEqual([[], ["floor_left 1", "floor_entered 2"], ["floor_climbed 2", "floor_entered 1"]]);
  });

  it("lead to an Amulet on every floor until it is taken, and then on none", () => {
    const game = inDungeon("@A>", [
      "amulet_floors=1 9",
      "game.amulets_lie=until_taken",
      "game.keeps_floors=yes",
    ]);
    expect(take(game, "descend")).toEqual(["floor_left 1 amuletLeft", "floor_entered 2 holdsAmulet"]);
    game.hero.cell = game.state.floor.piles[0].cell;
    game.act({ type: "pick_up" });
    expect([take(game, "ascend"), game.state.floor.piles]).toEqual([
      ["floor_climbed 2", "floor_entered 1"],
      [],
    ]);
  });

  it("win a game of depth only at that depth", () => {
    const game = inDungeon("@>", ["game.win=depth", "game.win_depth=3"]);
    expect([take(game, "descend").at(-1), take(game, "descend").at(-1)]).toEqual([
      "floor_entered 2",
      "run_ended won",
    ]);
  });
});

describe("a fall", () => {
  it.each<[string, number, string[], boolean]>([
    ["@", 1, [], true],
    ["@", 9, ["amulet_floors=3"], false],
    ["@", 3, [], false],
    ["@", 3, ["game.amulets_lie=until_taken"], true],
    ["@#p", 1, ["game.win=slay", "game.win_monster=post"], false],
    ["@#z", 1, ["game.win=slay", "game.win_monster=post"], true],
  ])("from %s on floor %i, with %j, is allowed: %s", (row, depth, set, falls) => {
    const game = inDungeon(row, set, { depth });
    expect([worked(game.use("x")), game.view.depth]).toEqual([falls, depth + Number(falls)]);
  });

  it.each([
    [[], ["floor_left 1 fell", "floor_entered 2"]],
    [["game.win=slay", "game.win_monster=post"], []],
  ])("through a trap, with %j, tells %j, and takes no ally", (set, story) => {
    const game = inDungeon("a@^#p", ["trap.dart.drops=yes", "monster.keeper.is=ally", ...set], {
      legend: { a: { monster: "keeper" } },
    });
    expect([game.told(game.step("east"), FLOORS), game.state.floor.monsters.length]).toEqual([
      story,
      story.length > 0 ? 0 : 2,
    ]);
  });
});

describe("a death", () => {
  const slay = "each x do=y; radius=1\nhurt y damage=99";

  it("gives its drops, and the game only if it is the quarry's", () => {
    const set = [
      "game.win=slay",
      "game.win_monster=post",
      "monster.imp.drops=coats",
      "monster.imp.is=helpless",
    ];
    const game = inDungeon("@ip", set, { floors: "loot coats among=coat", pack: ["x"] }, slay);
    expect([game.told(game.use("x"), FLOORS), game.view.piles.map(({ item }) => item.kind?.id)]).toEqual([
      [],
      ["coat"],
    ]);
    game.step("east");
    expect(game.told(game.use("x"), FLOORS)).toEqual(["run_ended won"]);
  });

  it("opens the stairs once the last guardian is dead", () => {
    const game = inDungeon("p@>p.P", [], { legend: { P: { monster: "post" } }, pack: ["x"] }, slay);
    game.state.floor.plot = { ...game.state.floor.plot, guardian: "post", guardianPack: game.monster.pack };
    expect([game.told(game.use("x"), FLOORS), take(game, "descend")]).toEqual([
      [],
      ["refused stairs_guarded"],
    ]);
    expect([game.told(game.use("x"), FLOORS), take(game, "descend")[0]]).toEqual([
      ["guardian_fell"],
      "floor_left 1",
    ]);
  });

  it.each([
    ["class.plain.on_wait=x", 7],
    ["monster.keeper.on_turn=x", undefined],
  ])("by %s gives the hero %s experience", (set, xp) => {
    const game = inDungeon(
      "@pk",
      [set, "monster.post.xp=7", "monster.keeper.is=helpless"],
      { legend: { k: { monster: "keeper" } } },
      slay,
    );
    game.wait();
    expect([game.monster.health, game.hero.raised.get("xp")]).toEqual([0, xp]);
  });

  it("reaches each level once, in order, however they are written", () => {
    const levels = "level 3 xp=10\nlevel 4 xp=99\nlevel 2 xp=5; effect=yes";
    const game = inDungeon("p@.p", ["monster.post.xp=10"], { levels, pack: ["x"] }, slay);
    expect(game.told(game.use("x"), /level|said|applied/).slice(1)).toEqual([
      "level_reached 2",
      "said yes",
      "effect_applied yes worked",
      "level_reached 3",
    ]);
    game.step("east");
    expect(game.told(game.use("x"), /level/)).toEqual([]);
  });
});

it("withdraws the rest of a choice when one is taken, and tells of those that were seen", () => {
  const game = stage("@!$#!$$");
  const cells = (...xs: number[]) => xs.map((x) => game.cell(x, 1));
  game.state.floor.plot = { choices: [cells(6, 7), cells(2, 3, 5)] };
  game.step("east");
  expect(game.told(game.act({ type: "pick_up" }), /withdrawn/)).toEqual(["item_withdrawn gold 3,1"]);
  expect([game.state.floor.piles.map(({ cell }) => cell), game.state.floor.plot.choices]).toEqual([
    cells(6, 7),
    [cells(6, 7)],
  ]);
});

describe("where monsters spring traps", () => {
  const set = ["mechanics.monsters_spring_traps=yes", "trap.dart.damage=4", "monster.imp.is=relentless"];

  it.each([
    [
      "@.^h",
      ["trap_found 3,1 dart", "monster_trapped imp dart", "monster_hurt imp stray_effect 4 dart trap"],
    ],
    ["@..h", []],
  ])("a step in %s tells %j", (row, story) => {
    const game = stage(row, { set: [...set, "trap.dart.name=dart trap"] });
    expect(game.told(game.wait())).toEqual(story);
  });

  it("one that is out of sight stays hidden", () => {
    const game = stage("@.^h", { set: [...set, "class.plain.is=sightless"] });
    expect([game.wait(), game.view.traps, game.monster.health]).toEqual([[], [], 8]);
  });

  it.each([
    [set, 8],
    [[], 12],
  ])("a push onto one under %j leaves %i health, and the hero's own springs none", (rules, health) => {
    const game = withScroll("^@h^", "each x do=y z\npush y steps=1\npush z steps=1; to=self", {
      set: [...rules, "monster.imp.is=helpless"],
    });
    game.use("x");
    expect([game.monster.health, game.hero.health, game.placeOf(game.hero)]).toEqual([health, 40, [1, 1]]);
  });

  it("one that it dies of has no effect, and drops nobody", () => {
    const game = withScroll("@.^h", "search x", {
      set: [...set, "trap.dart.damage=99", "trap.dart.drops=yes", "trap.dart.effect=yes"],
    });
    expect(game.told(game.wait(), /said|dropped/)).toEqual([]);
  });
});

describe("the hero's senses", () => {
  it("find a trap in any corner by searching", () => {
    for (const rows of [
      ["^..", ".@.", "..."],
      ["...", ".@.", "..^"],
    ]) {
      const game = stage([...rows, "...", "..^"], { set: ["find_one_in=1"] });
      expect(game.told(game.act({ type: "search" }), /found/)).toHaveLength(1);
    }
  });

  it("reach a little past a short sight on a slant", () => {
    const game = stage(["@...", "....", "...."], { set: ["class.plain.sight=2"] });
    const seen = [1, 2, 3].map((y) =>
      [1, 2, 3, 4].map((x) => Number(game.view.map.isVisible(game.cell(x, y)))).join(""),
    );
    expect(seen).toEqual(["1110", "1110", "1100"]);
  });

  it("lose all but what is at hand when the light goes out", () => {
    const game = withScroll(["@..", "...", "..."], "light x darkens=yes; radius=9");
    expect(game.told(game.use("x"), /light/)).toEqual(["light_changed 1,1"]);
    expect([game.cell(2, 2), game.cell(3, 1)].map((cell) => game.view.map.isVisible(cell))).toEqual([
      true,
      false,
    ]);
  });

  it("still see what is lit beyond a patch of darkness", () => {
    const game = withScroll("@....", "light x darkens=yes; radius=2");
    game.use("x");
    expect([3, 4].map((x) => game.view.map.isVisible(game.cell(x, 1)))).toEqual([false, true]);
  });

  it.each([
    ["no", "open_door"],
    ["yes", "closed_door"],
  ])("with remembered_doors = %s take a door opened unseen for a %s", (remembers, terrain) => {
    const game = withScroll("@/.+h", "give x status=blind; turns=9", {
      set: [`remembered_doors=${remembers}`, "monster.imp.is=opens_doors relentless"],
    });
    game.use("x");
    expect(game.told(game.act({ type: "close", direction: "east" }), /closed/)).toEqual(["door_closed 2,1"]);
    expect([2, 4].map((x) => game.view.map.terrainAt(game.cell(x, 1)))).toEqual(["closed_door", terrain]);
  });

  it("tell of crossing a threshold only between a doorway and a corridor", () => {
    const game = withScroll("@./..", "search x", {
      set: ["class.plain.on_threshold=yes"],
      rooms: [{ x: 1, y: 1, width: 2, height: 1 }],
    });
    const ways = ["east", "east", "east", "east", "west", "west", "west"] as const;
    expect(ways.map((way) => game.told(game.step(way), /said/).length)).toEqual([0, 0, 1, 0, 0, 1, 0]);
  });
});

it("lets a sleeper out of sight reload, and keeps a slow one's pace", () => {
  const game = stage("@#z", { set: ["monster.imp.speed=50"] });
  const usual = stage("@#z");
  usual.monster.cooldown = 3;
  game.wait();
  usual.wait();
  expect([game.monster.energy, usual.monster.cooldown]).toEqual([50, 2]);
});
