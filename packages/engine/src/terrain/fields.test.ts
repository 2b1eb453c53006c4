import { describe, expect, it } from "vitest";
import { startActivity } from "../index.js";
import { type Scenario, typesOf } from "../testing/scenario.js";
import { drawn, marsh } from "./marsh.test-support.js";

const lost = ({ hero }: Scenario) => hero.maxHealth - hero.health;
const strengths = ({ view }: Scenario) => view.map.fields.map(({ strength }) => strength);

const FIRE = `field flames element=fire; spreads=by_fuel; strength=2; on_turn=sting; destroys=scroll
  terrain grass symbol="; feeds=flames:2; turned_by=fire:ash
  terrain ash symbol='`;
const SPARK = "bolt spark element=fire; range=1";

describe("marsh gas", () => {
  it("chills whoever is in it, spreads evenly with no dice, and fades away", () => {
    const game = marsh(["...", ".@.", "..."], { pack: ["gas_cloud"] });
    game.use("gas_cloud");
    expect([game.rolled, game.hero.conditions.chilled! > 0]).toEqual([["3-5"], true]);
    // Being chilled, the hero has spent no more than the one turn yet.
    expect(drawn(game, 3, 3, "marsh_gas")).toEqual([".9.", "979", ".9."]);
    game.wait(6);
    expect(game.view.map.fields).toEqual([]);
  });

  it("passes an open door, but no wall or closed door", () => {
    const game = marsh([".+@/.", "#####", "....."], {
      pack: ["gas_cloud"],
      set: ["field.marsh_gas.spares=all", "effect.gas_cloud.strength=200"],
    });
    game.use("gas_cloud");
    game.wait();
    expect(drawn(game, 5, 3, "marsh_gas")).toEqual([".+999", "#####", "....."]);
  });

  it("flows into the nearest cells when there is more than one holds", () => {
    const game = marsh("..@..", { pack: ["gas_cloud"], set: ["effect.gas_cloud.strength=700"] });
    const began = game.use("gas_cloud").find((event) => event.type === "field_began");
    expect(began?.cells.map((cell) => game.view.map.xOf(cell))).toEqual([3, 4, 2]);
  });

  it("is asked about on the way in, and not from within", () => {
    const game = marsh("@gg", { legend: { g: { field: "marsh_gas", strength: 200 } } });
    game.step("east");
    expect(game.view.question?.type).toBe("enter_terrain");
    game.act({ type: "confirm" });
    game.step("east");
    expect([
      game.placeOf(game.hero),
      startActivity(game.view, { type: "search", turns: 3 }).next([]),
    ]).toEqual([[3, 1], "in_harm"]);
  });

  it("lands where a potion is thrown", () => {
    const game = marsh("@.....", { items: "potion flask like=tonic; on_thrown=gas_cloud", pack: ["flask"] });
    game.act({ type: "throw", slot: 0, target: game.cell(5, 1) });
    expect(drawn(game, 6, 1, "marsh_gas")).toEqual(["...999"]);
  });
});

describe("a field that stays", () => {
  const terrain = "field acid on_turn=sting; strength=3";
  const legend = { a: { field: "acid" } };

  it("acts once for each point of strength", () => {
    const game = marsh("@", { terrain, effects: "spill splash field=acid", pack: ["splash"] });
    game.use("splash");
    game.wait(5);
    expect(lost(game)).toBe(6);
  });

  it("tells its effects its strength, as given", () => {
    const game = marsh("@", {
      terrain,
      effects: "spill splash field=acid",
      pack: ["splash"],
      set: ["effect.sting.damage=given"],
    });
    game.use("splash");
    game.wait(3);
    expect(lost(game)).toBe(3 + 2 + 1);
  });

  it("is asked about even from within another", () => {
    const game = marsh("@ga", {
      terrain,
      legend: { a: { field: "acid", strength: 9 }, g: { field: "marsh_gas", strength: 90 } },
    });
    game.step("east");
    game.act({ type: "confirm" });
    game.step("east");
    expect(game.view.question).toEqual({ type: "enter_terrain", cell: game.cell(3, 1) });
  });

  it("can fade slowly", () => {
    const game = marsh("@a", { terrain, legend, set: ["field.acid.fades_every=4"] });
    game.wait(7);
    expect(strengths(game)).toEqual([2]);
  });

  it("keeps a monster waiting until it is gone", () => {
    const game = marsh("@.a.h", { terrain, legend });
    const columns = [1, 1, 1, 1].map(() => game.wait() && game.placeOf(game.monster)[0]);
    expect(columns).toEqual([4, 4, 4, 3]);
  });

  it("is gone round by the hero's routes while it is there, and crossed only if it must be", () => {
    const game = marsh(["@a.", ".a.", "..."], { terrain, legend });
    const routeTo = (x: number, y: number) => game.view.map.routeTo(game.cell(x, y))?.length;
    expect([routeTo(3, 1), routeTo(2, 1)]).toEqual([4, 1]);
    game.wait(3);
    expect(routeTo(3, 1)).toBe(2);
  });

  it("is explored last", () => {
    const game = marsh("+....@a+", { terrain, legend: { a: { field: "acid", strength: 99 } } });
    expect(game.view.map.stepToExplore()).toBe("west");
  });

  it("is stepped out of", () => {
    const game = marsh("@#aq.", { terrain, legend: { ...legend, q: { monster: "imp", field: "acid" } } });
    game.wait();
    expect([game.placeOf(game.monster), game.monster.health]).toEqual([[5, 1], game.monster.maxHealth]);
  });

  it("shows only where the hero sees", () => {
    const game = marsh("@a+a", { terrain, legend });
    expect([strengths(game), game.view.map.fieldsAt(game.cell(4, 1))]).toEqual([[3], []]);
  });
});

it("blocks sight both ways while it is opaque", () => {
  const game = marsh("@.m.i", {
    terrain: "field smoke opaque=yes; strength=2",
    legend: { m: { field: "smoke" } },
    set: ["monster.imp.is=rooted"],
  });
  game.wait();
  expect([game.view.monsters.length, game.monster.state]).toEqual([0, "wandering"]);
  game.wait();
  expect(game.view.monsters.length).toBe(1);
});

describe("fire", () => {
  const setup = { terrain: FIRE, effects: SPARK, pack: ["spark"] };

  it("runs along grass a cell a turn, leaves ash, and stops at bare floor", () => {
    const game = marsh('@"""."', setup);
    game.use("spark", game.cell(2, 1));
    const frames = [0, 1, 1, 1].flatMap((turns) => game.wait(turns) && drawn(game, 6, 1, "flames"));
    expect(frames).toEqual(['.12"."', ".'12.\"", ".''1.\"", ".'''.\""]);
  });

  it("burns a scroll that lies in it, and no potion", () => {
    const legend = { "?": { item: "heal", terrain: "grass" }, "!": { item: "tonic", terrain: "grass" } };
    const game = marsh("@?!", { ...setup, legend });
    game.use("spark", game.cell(2, 1));
    game.wait(3);
    expect(game.view.piles.map(({ item }) => item.type)).toEqual(["potion"]);
  });

  it("burns down a wooden door, which until then opens as any does", () => {
    const terrain = `${FIRE}\nterrain oak symbol=D; over=door; feeds=flames:2; turned_by=fire:ash`;
    const game = marsh("D@.D.p", { ...setup, terrain });
    expect(typesOf(game.step("west"))).toEqual(["door_opened"]);
    game.use("spark", game.cell(3, 1));
    expect([drawn(game, 5), game.view.monsters.length]).toEqual([["D..'."], 1]);
  });

  it("drops a bridge, after a while, from under whoever is on it", () => {
    const terrain = `${FIRE}
      terrain bridge symbol==; feeds=flames:1; turned_by=fire:charred
      terrain charred symbol=x; lasts=2 2; becomes=chasm
      terrain chasm symbol=O; drops=yes`;
    const game = marsh("@=q", { ...setup, terrain, legend: { q: { monster: "post", terrain: "bridge" } } });
    game.use("spark", game.cell(2, 1));
    expect(typesOf(game.wait(3))).toContain("monster_dropped");
    expect(drawn(game, 3)).toEqual([".OO"]);
  });

  it("is kept off water, and melts the ice that cold makes of it", () => {
    const game = marsh("@~~.", {
      terrain: `${FIRE}\nterrain ice symbol=_; turned_by=fire:deep_water`,
      effects: "spill blaze field=flames; radius=3; strength=5",
      set: ["terrain.deep_water.turned_by=cold:ice", "terrain.deep_water.smothers=flames"],
      pack: ["frost_bolt", "blaze"],
    });
    game.use("frost_bolt", game.cell(4, 1));
    expect([drawn(game, 4), game.view.map.distanceTo(game.cell(4, 1))]).toEqual([[".__."], 3]);
    game.use("blaze");
    expect(drawn(game, 4, 1, "flames")).toEqual(["4~~4"]);
  });

  it("is put out by a field that smothers it", () => {
    const legend = { F: { field: "flames", strength: 9 }, m: { field: "steam", strength: 90 } };
    const game = marsh("@#mFFF", { terrain: `${FIRE}\nfield steam spreads=evenly; smothers=flames`, legend });
    game.wait(2);
    expect(drawn(game, 6, 1, "flames")).toEqual([".#...7"]);
  });

  it("sets off a whole cloud at once, and no other", () => {
    const game = marsh("@.gq+g", {
      terrain: `${FIRE}\nfield damp strength=50; turned_by=fire:flames; explodes=boom`,
      effects: "bolt spark element=fire; range=2\nhurt boom damage=10",
      legend: { g: { field: "damp" }, q: { monster: "post", field: "damp" } },
      pack: ["spark"],
    });
    expect(typesOf(game.use("spark", game.cell(3, 1)))).toContain("field_exploded");
    expect([game.monster.health, ...drawn(game, 6, 1, "damp"), ...drawn(game, 6, 1, "flames")]).toEqual([
      18,
      "....+9",
      "..11+.",
    ]);
  });

  it("eats through a gas that only burns, a cell a turn", () => {
    const legend = { F: { field: "flames" }, g: { field: "fumes" } };
    const game = marsh("@#Fggg", {
      terrain: `${FIRE}\nfield fumes strength=50; turned_by=fire:flames`,
      legend,
    });
    game.wait(2);
    expect(drawn(game, 6, 1, "fumes")).toEqual([".#...9"]);
  });
});

it("is given off by terrain each turn", () => {
  const game = marsh("@.V.", { terrain: "terrain vent symbol=V; emits=steam:8\nfield steam fades=2" });
  game.wait(20);
  expect(strengths(game)).toEqual([8]);
});

it("leaves a floor with none, and no terrain, without any ground", () => {
  const game = marsh("@.i");
  game.wait(3);
  expect([game.state.floor.ground, game.view.map.fields, game.view.map.featureChanges()]).toEqual([
    undefined,
    [],
    0,
  ]);
});
