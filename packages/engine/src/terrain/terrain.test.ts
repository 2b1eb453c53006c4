import { describe, expect, it } from "vitest";
import { startActivity } from "../index.js";
import { type Scenario, typesOf } from "../testing/scenario.js";
import { drawn, marsh } from "./marsh.test-support.js";

const xOf = (game: Scenario, index = 0) => game.placeOf(game.monsters[index]!)[0];
const lost = ({ hero }: Scenario) => hero.maxHealth - hero.health;

describe("embers", () => {
  it("are asked about, and scorch for each cell entered", () => {
    const game = marsh("@,,.").rolling(3, 2);
    expect([game.view.map.terrainAt(game.cell(2, 1)), game.view.map.featureAt(game.cell(2, 1))?.id]).toEqual([
      "floor",
      "embers",
    ]);
    game.step("east");
    expect([game.view.question, game.view.turn]).toEqual([
      { type: "enter_terrain", cell: game.cell(2, 1) },
      0,
    ]);
    expect(game.act({ type: "confirm" })).toContainEqual(
      expect.objectContaining({ type: "hero_hurt", damage: 3, harm: { by: "own_effect", cause: "embers" } }),
    );
    game.wait();
    game.step("east");
    expect([game.placeOf(game.hero), lost(game)]).toEqual([[3, 1], 5]);
  });

  it("spare a hero who flies, whose routes then cross them", () => {
    const game = marsh("@,.", { pack: ["float"] });
    const beyond = game.cell(3, 1);
    expect([game.view.map.routeTo(beyond), game.view.map.footingAt(beyond - 1)]).toEqual([
      undefined,
      "harmful",
    ]);
    game.use("float");
    expect([game.view.map.distanceTo(beyond), game.view.map.footingAt(beyond - 1)]).toEqual([2, "firm"]);
    game.step("east");
    expect([game.placeOf(game.hero), lost(game)]).toEqual([[2, 1], 0]);
  });

  it("are gone round by a monster that they would harm, and crossed by one that they wouldn't", () => {
    const rows = ["@.,h", "#.,.", "#..."];
    const imp = marsh(rows);
    imp.wait(4);
    expect([imp.placeOf(imp.monster), imp.monster.health]).toEqual([[2, 2], imp.monster.maxHealth]);
    const salamander = marsh(rows.map((row) => row.replace("h", "f")));
    salamander.wait(2);
    expect(salamander.placeOf(salamander.monster)).toEqual([2, 1]);
  });

  it("are left by the shortest way, by a monster and by a traveller", () => {
    const game = marsh(["@#....", "##,,,,", "##,q,,", "##,,,,"], {
      legend: { q: { monster: "imp", terrain: "embers" } },
    });
    game.rolling(1).wait(2);
    expect(game.placeOf(game.monster)[1]).toBe(1);
    const hero = marsh("@,,,,.");
    hero.step("east");
    hero.act({ type: "confirm" });
    hero.step("east", "east");
    expect(hero.view.map.stepToward(hero.cell(6, 1))).toBe("east");
    expect(startActivity(hero.view, { type: "rest" }).next([])).toBe("in_harm");
  });

  it("can be declared harmless, and a harmless terrain shunned", () => {
    const game = marsh("@,%", {
      set: ["terrain.embers.shunned=no"],
      terrain: "terrain moss symbol=%; shunned=yes",
    });
    game.step("east", "east");
    expect([game.placeOf(game.hero), game.view.question?.type]).toEqual([[2, 1], "enter_terrain"]);
  });
});

describe("deep water", () => {
  it("bars a walker at no cost, and passes sight and shots", () => {
    const game = marsh("@~~p", { pack: ["frost_bolt"] });
    expect([typesOf(game.step("east")), game.view.turn, game.view.monsters.length]).toEqual([
      ["barred"],
      0,
      1,
    ]);
    game.use("frost_bolt", game.monster.cell);
    expect(game.monster.health).toBeLessThan(30);
  });

  it.each([
    ["h", 5],
    ["n", 2],
    ["b", 2],
  ])("lets %s come as far as column %i", (symbol, x) => {
    const game = marsh(`@.~~..${symbol}`);
    game.wait(6);
    expect(xOf(game)).toBe(x);
  });

  it("holds an eel, which comes to its edge and bites only from there", () => {
    const game = marsh("@.~~e");
    game.wait(4);
    expect([xOf(game), lost(game)]).toEqual([3, 0]);
    game.step("east");
    expect(lost(game)).toBeGreaterThan(0);
  });

  it("hides those that it says until they are beside the hero", () => {
    const game = marsh("@~~e", { set: ["terrain.deep_water.hides=aquatic"] });
    const seen = [0, 1, 1].map((turns) => game.wait(turns) && game.view.monsters.length);
    expect(seen).toEqual([0, 0, 1]);
  });

  it("washes up a hero whose flight ends, and what is dropped in it", () => {
    const game = marsh("@~~~~~.", { pack: ["float", "sting"] });
    game.use("float");
    game.step("east");
    const events = game.act({ type: "drop", slot: 0 });
    expect(typesOf(events)).toEqual(expect.arrayContaining(["item_washed_up", "washed_up"]));
    expect([game.placeOf(game.hero), game.view.itemHere?.kind?.id]).toEqual([[1, 1], "sting"]);
  });

  it("is never where a teleport ends, nor is the island in it", () => {
    const game = marsh("@.,~..", {
      effects: "teleport hop",
      pack: Array(8).fill("hop"),
      set: ["teleport_tries=500"],
    });
    const columns = Array.from({ length: 8 }, () => game.use("hop") && game.placeOf(game.hero)[0]);
    expect(columns).toEqual([2, 1, 2, 1, 2, 1, 2, 1]);
  });

  it("carries lightning to all that are in it, the zapper too", () => {
    const game = marsh(["@--q-.q", "##---##", "##q-.##"], {
      terrain: "terrain shallows symbol=-; conducts=lightning",
      effects: "bolt zap element=lightning; damage=6; range=1",
      legend: { q: { monster: "post", terrain: "shallows" } },
      pack: ["zap"],
    });
    game.step("east");
    game.use("zap", game.cell(3, 1));
    expect([lost(game), ...game.monsters.map(({ health }) => health)]).toEqual([6, 24, 30, 24]);
  });
});

describe("what passes", () => {
  const terrain = `terrain glass symbol=g; over=wall; passes=sight
    terrain curtain symbol=c; passes=shots walkers
    terrain boulder symbol=0; passes=none`;

  it.each([
    ["g", true, false],
    ["c", false, true],
    ["0", false, false],
  ])("%s: sight %s, shots %s", (symbol, sight, shots) => {
    const game = marsh(`@.${symbol}.p`, { terrain, pack: ["frost_bolt"] });
    expect(game.view.monsters.length > 0).toBe(sight);
    expect(game.view.map.lineOfFire("frost_bolt", game.monster.cell).length > 1).toBe(shots);
    game.use("frost_bolt", game.monster.cell);
    expect(game.monster.health < 30).toBe(shots);
  });

  it("keeps the plain names for terrainAt", () => {
    const { map, hero } = marsh(["@g", "0."], { terrain }).view;
    expect([map.terrainAt(hero.cell + 1), map.terrainAt(hero.cell + map.width)]).toEqual(["wall", "floor"]);
  });
});

describe("grass", () => {
  const terrain = `terrain grass symbol="; passes=shots walkers; trodden=flat
    terrain flat symbol='; lasts=3 3; becomes=grass`;

  it("hides what is behind it, is trodden flat, and grows back", () => {
    const game = marsh('@".p', { terrain });
    expect(game.view.monsters).toEqual([]);
    game.step("east", "west");
    expect([drawn(game, 3), game.view.monsters.length]).toEqual([[".'."], 1]);
    game.wait();
    expect([drawn(game, 3), game.view.monsters.length]).toEqual([['.".'], 0]);
    expect(game.rolled).toEqual([]);
  });

  it("can cover the hero from a monster until it is beside it", () => {
    const game = marsh("@%..i", {
      terrain: "terrain ferns symbol=%; hides=all",
      set: ["monster.imp.is=rooted"],
    });
    game.step("east");
    expect([game.monster.state, game.view.monsters.length]).toEqual(["wandering", 1]);
    game.step("east");
    expect(game.monster.state).toBe("hunting");
  });

  it("is remembered as it was last seen", () => {
    const game = marsh('@"./.', { terrain, set: ["terrain.flat.lasts=6 6"] });
    game.step("east", "east", "east", "east");
    game.act({ type: "close", direction: "west" });
    const changes = game.view.map.featureChanges();
    expect(typesOf(game.wait(4))).toEqual([]);
    expect([drawn(game, 2), game.view.map.featureAt(game.cell(2, 1))?.id]).toEqual([['."'], "flat"]);
    expect(game.view.map.featureChanges()).toBe(changes);
  });
});

it("takes its time to cross, which routes weigh", () => {
  const game = marsh(["@%%%.", "....."], { terrain: "terrain mud symbol=%; move_time=300" });
  expect(game.view.map.stepToward(game.cell(5, 1))).toBe("southeast");
  game.step("east");
  expect(game.view.turn).toBe(3);
});

describe("a chasm", () => {
  const terrain = "terrain chasm symbol=O; drops=yes; swallows=yes; on_enter=sting";
  const shove = { terrain, effects: "bolt shove then=away\npush away steps=3", pack: ["shove"] };

  it("asks, hurts, and drops the hero a floor", () => {
    const game = marsh("@O", { terrain });
    game.step("east");
    expect(typesOf(game.act({ type: "confirm" }))).toEqual(expect.arrayContaining(["fell", "floor_left"]));
    expect([game.view.depth, lost(game)]).toEqual([2, 2]);
  });

  it("bars the way on a floor that nobody may fall from", () => {
    const game = marsh("@O", { terrain, depth: 9 });
    expect([typesOf(game.step("east")), game.view.map.footingAt(game.cell(2, 1))]).toEqual([
      ["barred"],
      "barred",
    ]);
  });

  it("takes a hero whose flight ends over it", () => {
    const game = marsh("@O", { terrain, pack: ["float"] });
    game.use("float");
    game.step("east");
    expect(game.view.depth).toBe(1);
    game.wait();
    expect([game.view.depth, lost(game)]).toEqual([2, 2]);
  });

  it("takes a monster that is pushed at it, but not one that flies", () => {
    const imp = marsh("@h.O..", shove);
    expect(typesOf(imp.use("shove", imp.monster.cell))).toContain("monster_dropped");
    const bat = marsh("@b.O..", shove);
    bat.use("shove", bat.monster.cell);
    expect([bat.monster.health > 0, xOf(bat)]).toEqual([true, 4]);
  });

  it("swallows an item, but gives back a key", () => {
    const game = marsh("@.qk.", {
      terrain,
      items: "key brass name=brass key; tile=tonic; frequency=0",
      legend: { q: { item: "tonic", terrain: "chasm" }, k: { item: "brass", terrain: "chasm" } },
    });
    expect(typesOf(game.wait())).toEqual(["item_lost", "item_washed_up"]);
    expect(game.view.piles.map((pile) => [pile.item.kind?.id, game.placeOf(pile)])).toEqual([
      ["brass", [5, 1]],
    ]);
  });
});

it("stops a push at water, and not at embers", () => {
  const game = marsh("@h.,~.", { effects: "bolt shove then=away\npush away steps=4", pack: ["shove"] });
  const events = game.rolling(1).use("shove", game.monster.cell);
  expect(events).toContainEqual(expect.objectContaining({ type: "pushed", to: game.cell(4, 1) }));
  expect(events).toContainEqual(expect.objectContaining({ type: "monster_hurt", cause: "embers" }));
});

describe("a tide", () => {
  const terrain = `terrain flats symbol=_; cycle=10; turns_at=4; becomes=flood
    terrain flood symbol=w; passes=sight shots swimmers; cycle=10; becomes=flats`;

  it("turns by a clock that the view shows, even out of sight", () => {
    const game = marsh("@/__", { terrain });
    game.act({ type: "close", direction: "east" });
    expect(game.view.map.tides.map(({ becomes, turnsLeft }) => [becomes?.id, turnsLeft])).toEqual([
      ["flood", 3],
    ]);
    const phases = [2, 1, 5, 1].map(
      (turns) => game.wait(turns) && drawn(game, 4)[0]! + game.view.map.featureAt(game.cell(4, 1))?.symbol,
    );
    expect(phases).toEqual([".+___", ".+www", ".+www", ".+___"]);
  });

  it("washes walkers and items up, unharmed, and an eel out", () => {
    const game = marsh(["@___$", "####."], { terrain, legend: { $: { item: "gold", terrain: "flats" } } });
    game.step("east");
    game.wait(4);
    expect([game.placeOf(game.hero), lost(game), game.placeOf(game.state.floor.piles[0]!)]).toEqual([
      [1, 1],
      0,
      [5, 2],
    ]);
    const eel = marsh("@__~e", { terrain });
    eel.wait(9);
    expect(xOf(eel)).toBe(2);
    eel.wait();
    expect(xOf(eel)).toBe(4);
  });

  it("never closes a wall on anyone", () => {
    const game = marsh("@__", { terrain: "terrain gap symbol=_; cycle=2; becomes=wall" });
    game.step("east");
    game.wait();
    expect(drawn(game, 3)).toEqual(["._#"]);
  });

  it("is where the clock says on a floor that the hero comes to", () => {
    const game = marsh("@>", { terrain, set: ["terrain.flats.patches=3 3"] });
    game.step("east");
    game.wait(24);
    game.act({ type: "descend" });
    const { features, tables } = game.state.floor.ground!;
    expect(new Set([...features].map((feature) => tables.kinds[feature]?.id))).toEqual(
      new Set([undefined, "flood"]),
    );
  });
});

describe("a lock", () => {
  const setup = {
    terrain: `terrain locked symbol=L; over=door; key=brass
      terrain gate symbol=H; over=wall; passes=sight; key=brass; opened=embers`,
    items: "key brass name=brass key; tile=tonic; frequency=0",
  };

  it("bars the hero and monsters that open doors", () => {
    const game = marsh("@L.s", { ...setup, set: ["monster.slinger.is=relentless"] });
    expect([typesOf(game.step("east")), game.view.map.stepToExplore()]).toEqual([["barred"], undefined]);
    game.wait(5);
    expect(drawn(game, 3)).toEqual([".L."]);
  });

  it("opens for one key, which exploring uses", () => {
    const game = marsh("@L.H.", { ...setup, pack: ["brass", "brass"] });
    expect(game.view.map.stepToExplore()).toBe("east");
    expect(typesOf(game.step("east"))).toEqual(["unlocked", "door_opened"]);
    expect([drawn(game, 5), game.carried, game.view.turn]).toEqual([["./.H."], ["brass"], 1]);
    game.step("east", "east", "east");
    expect([drawn(game, 5), game.carried]).toEqual([["./.,."], []]);
  });
});

describe("[lay]", () => {
  it("grows on the ground that it can reach, but not on stairs or in a doorway", () => {
    const game = marsh(["@.>", "~/.", "..."], {
      terrain: "terrain moss symbol=%",
      effects: "lay grow terrain=moss; radius=1",
      pack: ["grow"],
    });
    game.step("east");
    game.use("grow");
    expect(drawn(game, 3, 3)).toEqual(["%%>", "%/%", "..."]);
  });

  it("digs, but never the edge of the map, and the hero sees through at once", () => {
    const game = marsh("@#p", { effects: "lay dig terrain=floor; only=wall; radius=1", pack: ["dig"] });
    game.use("dig");
    expect([drawn(game, 3, 2), game.view.monsters.length, game.state.floor.terrain[1]]).toEqual([
      ["...", "..#"],
      1,
      0,
    ]);
  });

  it("tunnels behind a bolt that bores", () => {
    const game = marsh("@###.#", {
      effects: "bolt bore bores=yes; range=4; on_ground=dig\nlay dig terrain=floor; only=wall",
      pack: ["bore"],
    });
    game.use("bore", game.cell(2, 1));
    expect(drawn(game, 6)).toEqual([".....#"]);
  });

  it("walls up around those who are there, for as long as the wall lasts", () => {
    const game = marsh("@...$.h", {
      terrain: "terrain crystal symbol=c; over=wall; passes=sight; lasts=4 4; becomes=floor",
      effects: "lay seal terrain=crystal; radius=4",
      pack: ["seal"],
    });
    game.step("east");
    game.use("seal");
    expect(drawn(game, 7)).toEqual(["..cc..."]);
    game.wait(3);
    expect(drawn(game, 7)).toEqual(["......."]);
  });
});

it("lets a formula ask what a creature stands in", () => {
  const game = marsh("@%", {
    terrain: "terrain moss symbol=%",
    effects: "hurt itch damage=1; when=self.is(moss)",
    pack: ["itch", "itch"],
  });
  game.use("itch");
  game.step("east");
  game.use("itch");
  expect(lost(game)).toBe(1);
});
