import { describe, expect, it } from "vitest";
import { worked } from "../behavior/stage.test-support.js";
import type { Scenario } from "../testing/scenario.js";
import { drawn, type Marsh, marsh } from "./marsh.test-support.js";

/** Reads a scroll of the effect `x`. */
const reading = (rows: string | string[], effects: string, setup: Marsh = {}) =>
  marsh(rows, { ...setup, effects: `${effects}\nsay yes message=Yes.`, pack: ["x", ...(setup.pack ?? [])] });
const xOf = (game: Scenario, index = 0) => game.placeOf(game.monsters[index])[0];
const GROUND = /terrain|field/;

describe("a [lay]", () => {
  const terrain =
    "terrain mud symbol=u\nterrain ice symbol=I\nterrain rock symbol=R; over=wall\nterrain oak symbol=O; over=door\nterrain gate symbol=L; over=door; key=iron_key";
  const items = "key iron_key name=key; tile=key; frequency=0";

  it.each([
    [
      "terrain=mud",
      "@.I.>u/",
      "uuuu>u/",
      ["terrain_changed 1,1 2,1 4,1 mud effect", "terrain_changed 3,1 ice mud effect"],
    ],
    ["terrain=mud; only=ice", "@.I#I", "..u#I", ["terrain_changed 3,1 ice mud effect"]],
    ["terrain=mud; only=mud", "@.u", "..u", []],
    ["terrain=mud; only=ice rock", "@#R#I", ".#u#u", []],
    ["terrain=mud; only=oak", "@#O+", ".#u+", []],
    ["terrain=floor; only=wall", "@#S+", "...+", ["terrain_changed 2,1 1,2 2,2 effect"]],
    ["terrain=wall", "@.$^p.", ".#...#", ["terrain_changed 2,1 6,1 effect"]],
    ["terrain=floor; only=mud", "u@u", "...", ["terrain_changed 1,1 3,1 mud effect"]],
    ["terrain=deep_water", "@<.", "..~", ["terrain_changed 3,1 deep_water effect"]],
    ["terrain=oak", "@.", ".O", ["terrain_changed 2,1 oak effect"]],
  ])("with %s turns %s into %s", (keys, row, after, story) => {
    const game = reading(row, `lay x radius=6; ${keys}`, { terrain, items });
    const events = game.use("x");
    expect([drawn(game, row.length)[0], game.told(events, GROUND), worked(events)]).toEqual([
      after,
      story,
      !keys.includes("mud; only=mud"),
    ]);
  });

  it.each([
    ["oak", "open_door"],
    ["gate", "closed_door"],
  ])("of %s over an open door leaves it a %s", (id, plain) => {
    const game = reading("@W.", `lay x radius=1; terrain=${id}; only=elm`, {
      terrain: `${terrain}\nterrain elm symbol=W; over=door`,
      items,
    });
    game.step("east");
    game.use("x");
    expect([game.view.map.featureAt(game.cell(2, 1))?.id, game.view.map.terrainAt(game.cell(2, 1))]).toEqual([
      id,
      plain,
    ]);
  });

  it.each([
    ["", "open_door"],
    ["; opened=oak", "open_door"],
    ["; opened=mud", "floor"],
    ["; over=wall", "floor"],
    ["; opened=inner", "closed_door"],
  ])("is undone by its key: a gate%s becomes %s", (keys, plain) => {
    const gate = `terrain lock symbol=K; key=iron_key${keys.includes("over") ? "" : "; over=door"}${keys}`;
    const game = marsh("@K.", {
      terrain: `${terrain}\nterrain inner over=door; key=iron_key\n${gate}`,
      items,
      pack: ["iron_key"],
    });
    expect([game.told(game.step("east")), game.view.map.terrainAt(game.cell(2, 1))]).toEqual([
      ["unlocked 2,1 lock iron_key", ...(plain === "open_door" ? ["door_opened 2,1 byHero"] : [])],
      plain,
    ]);
  });

  it.each(["lay y terrain=embers", "spill y field=marsh_gas"])(
    "%s fails with nowhere to happen",
    (effect) => {
      const game = reading("@..", `all x do=fizz y\nbolt fizz\n${effect}`);
      expect(worked(game.use("x", game.cell(3, 1)))).toBe(false);
    },
  );
});

describe("a [spill]", () => {
  const terrain = [
    "field smoke fades=0",
    "field foam fades=0; smothers=smoke",
    "field mist spreads=evenly; fades=0",
    "terrain drain symbol=d; smothers=smoke",
  ].join("\n");
  const legend = {
    k: { field: "smoke", strength: 4 },
    o: { field: "foam", strength: 4 },
    m: { field: "mist", strength: 4 },
  };
  const strengths = ({ view }: Scenario, id: string) =>
    view.map.fields
      .filter(({ kind }) => kind.id === id)
      .map(({ cell, strength }) => `${view.map.xOf(cell)}:${strength}`)
      .join(" ");
  /** The scroll takes no turn, so that nothing has spread yet. */
  const spilling = (row: string, keys: string) => {
    const game = marsh(row, {
      terrain,
      legend,
      effects: `spill x ${keys}`,
      items: "potion x like=tonic; effect=x; free=yes",
      pack: ["x"],
    });
    return { game, events: game.use("x") };
  };

  it.each([
    ["@kd.", "smoke; radius=3; strength=2", "1:2 2:4 4:2", "1,1 2,1 4,1"],
    ["@k", "smoke; radius=1; strength=600", "1:255 2:255", "1,1 2,1"],
    ["@..", "smoke; strength=600", "1:255", "1,1"],
    ["@o.", "smoke; radius=2", "1:5 3:5", "1,1 3,1"],
    ["@k", "smoke; radius=1; strength=0", "2:4", ""],
    ["@m", "mist; radius=1; strength=3", "1:3 2:7", "1,1 2,1"],
    ["@....", "mist; strength=600", "1:255 2:255 3:90", "1,1 2,1 3,1"],
  ])("in %s of %s leaves %j", (row, keys, after, cells) => {
    const { game, events } = spilling(row, `field=${keys}`);
    const id = keys.split(";")[0];
    expect([strengths(game, id), game.told(events, GROUND), worked(events)]).toEqual([
      after,
      cells ? [`field_began ${id} ${cells} effect`] : [],
      cells !== "",
    ]);
  });

  it("puts out only what it smothers", () => {
    const { game } = spilling("@kmk", "field=foam; radius=2");
    expect(["foam", "smoke", "mist"].map((id) => strengths(game, id))).toEqual(["1:5 2:5 3:5", "4:4", "3:4"]);
  });

  it("burns fuel for the cells that it looks at and covers", () => {
    // One for the step, a quarter of 2 × 5 × 5 to look, and a quarter of the four cells.
    expect(20_000 - spilling(".@..", "field=smoke; radius=2").game.state.fuel).toBe(1 + 12 + 1);
  });

  it.each([
    ["smoke", "P", true],
    ["foam", "P", false],
    ["smoke", "pk", false],
    ["drain", "D", true],
    ["drain", "pd", false],
    ["drain", "p", false],
  ])("is asked for by is(%s), of %s: %s", (id, row, holds) => {
    const game = reading(`@${row}`, `each x do=y\nsay y message=So.; when=other.is(${id})`, {
      terrain,
      legend: { ...legend, P: { monster: "post", field: "smoke" }, D: { monster: "post", terrain: "drain" } },
    });
    expect(worked(game.use("x"))).toBe(holds);
  });
});

describe("an element", () => {
  const terrain = [
    "terrain grass symbol=g; feeds=frost:9 flames:3; turned_by=cold:rime fire:floor",
    "terrain peat symbol=t; feeds=frost:9 flames:3",
    "terrain rime symbol=r",
    "terrain hedge symbol=H; over=wall; turned_by=fire:floor",
    "terrain wire symbol=w; conducts=lightning",
    "field flames element=fire; spreads=by_fuel",
    "field glow element=fire",
    "field frost element=cold",
    "field steam fades=0",
    "field fog fades=0; turned_by=cold:frost fire:steam",
    "field damp fades=0; turned_by=fire:steam; explodes=sting",
  ].join("\n");
  const legend = {
    F: { field: "flames" },
    o: { field: "fog" },
    d: { field: "damp" },
    L: { field: "glow", terrain: "grass" },
    D: { field: "damp", monster: "post" },
    W: { terrain: "wire", monster: "post" },
  };

  it.each([
    ["@.g", "fire", ["terrain_changed 3,1 grass element", "field_began flames 3,1 element"]],
    ["@.g", "cold", ["terrain_changed 3,1 grass rime element", "field_began frost 3,1 element"]],
    ["@.g", "poison", []],
    ["@.rH", "fire", ["terrain_changed 4,1 hedge element"]],
    ["@g.", "fire", []],
    ["@ooo", "fire", ["field_began steam 3,1 element"]],
    ["@o.", "fire", []],
    [
      "@.ddD.D",
      "fire",
      [
        "field_exploded damp 3,1 4,1 5,1",
        "field_began steam 3,1 4,1 5,1 element",
        "monster_hurt post stray_effect 2 damp",
      ],
    ],
  ])("in %s, of %s, at the third cell tells %j", (row, element, story) => {
    const game = marsh(row, {
      terrain,
      legend,
      effects: `burst x radius=0; element=${element}`,
      pack: ["x"],
    });
    const events = game.use("x", game.cell(3, 1));
    const untilTurn = events.slice(
      0,
      events.findIndex(({ type }) => type === "effect_applied"),
    );
    expect(game.told(untilTurn, /terrain|field|hurt/)).toEqual(story);
  });

  it("from a field by fuel touches the four cells beside it, and any other only its own", () => {
    const game = marsh(["@tgt.g", ".gFg.L", ".ttt.g"], { terrain, legend });
    expect(game.told(game.wait(), GROUND)).toEqual([
      "terrain_changed 3,1 2,2 4,2 grass element",
      "field_began flames 3,1 2,2 4,2 3,3 element",
      "terrain_changed 6,2 grass element",
      "field_began flames 6,2 element",
    ]);
  });

  it.each([
    ["@Ft", "field_began flames 3,1 element"],
    ["@Fo.o", "field_began steam 3,1 element"],
    ["@FH", "terrain_changed 3,1 hedge element"],
  ])("from a field finds the one thing in %s that it changes", (row, story) => {
    const game = marsh(row, { terrain, legend });
    expect(game.told(game.wait(), GROUND)).toEqual([story]);
  });

  it.each([
    ["@.WwW.W", [28, 28, 30]],
    ["@.pwW", [28, 30]],
  ])("in a burst is conducted along %s, and strikes each once", (row, healths) => {
    const game = reading(row, "burst x radius=0; damage=2; element=lightning", { terrain, legend });
    game.use("x", game.cell(3, 1));
    expect(game.monsters.map(({ health }) => health)).toEqual(healths);
  });
});

describe("time", () => {
  it("turns each cell when its own time is up", () => {
    const game = marsh("@gg.", {
      terrain: "terrain grass symbol=g; trodden=flat\nterrain flat lasts=3 3; becomes=floor",
    });
    const turns = [game.step("east"), game.step("east"), game.wait(), game.wait(), game.wait()];
    expect(turns.map((events) => game.told(events, GROUND))).toEqual([
      ["terrain_changed 2,1 grass flat step"],
      ["terrain_changed 3,1 grass flat step"],
      ["terrain_changed 2,1 flat time"],
      ["terrain_changed 3,1 flat time"],
      [],
    ]);
  });

  it("spreads a range of lifetimes over all of it", () => {
    const game = marsh(["@xxxxx", "xxxxxx", "xxxxxx"], {
      terrain: "terrain flat symbol=x; lasts=2 4; becomes=floor",
    });
    expect([1, 2, 3, 4, 5].map(() => game.told(game.wait(), GROUND).length)).toEqual([0, 1, 1, 1, 0]);
  });

  it("brings the tide, which washes up whoever it covers, by the nearest way and never through a wall", () => {
    const game = marsh([".#Puu.@"], {
      terrain: "terrain mud symbol=u; cycle=4; turns_at=1; becomes=deep_water",
      legend: { P: { monster: "post", terrain: "mud" } },
    });
    expect(game.told(game.wait(), /terrain|washed/)).toEqual([
      "terrain_changed 3,1 4,1 5,1 mud deep_water tide",
      "washed_up 3,1 6,1 deep_water post",
    ]);
  });

  it.each([
    ["@.~I", "tonic", 2],
    ["@.~~~~~I", "tonic", 2],
    ["@.~~~~~~I", "tonic", 9],
    ["@.~~~~~~I", "amulet", 2],
    ["@#./I", "tonic", 4],
    ["@.+I", "tonic", 2],
  ])("in %s washes a %s up at %i", (row, item, x) => {
    const game = marsh(row, { legend: { I: { item, terrain: "deep_water" } } });
    game.wait();
    expect(game.state.floor.piles.map((pile) => game.placeOf(pile)[0])).toEqual([x]);
  });

  it("destroys only what is in a field, and leaves what lies on firm terrain", () => {
    const game = marsh("@AB!CD", {
      terrain: "field acid destroys=potion\nterrain pit swallows=yes\nterrain mud",
      legend: {
        A: { item: "tonic", field: "acid" },
        B: { item: "tonic", field: "marsh_gas" },
        C: { item: "coat", terrain: "mud" },
        D: { item: "amulet", terrain: "pit" },
      },
    });
    expect(game.told(game.wait(), /lost|washed/)).toEqual([
      "item_lost unknown potion 2,1 acid",
      "item_washed_up amulet 6,1 2,1",
    ]);
  });

  it("tells of no washing up that is out of sight", () => {
    const game = marsh("@#.I.P", {
      legend: { I: { item: "tonic", terrain: "deep_water" }, P: { monster: "post", terrain: "deep_water" } },
    });
    expect(game.wait()).toEqual([]);
  });
});

describe("a monster in harm", () => {
  const legend = {
    H: { monster: "imp", state: "hunting", terrain: "embers" },
    I: { monster: "imp", terrain: "embers" },
  } as const;

  it.each([
    ["@H.", 2],
    ["@I.", 3],
    ["@,H.", 4],
    ["@#,,H,,,.", 6],
    ["@#.,,,,H,", 7],
    ["@#H,,,,.", 4],
    ["@#H,,,,,.", 3],
    ["@#.~H,,.", 6],
    ["@#.#H,,.", 6],
    ["@#.pH,,.", 6],
  ])("in %s steps to %i", (row, x) => {
    const game = marsh(row, { legend, set: ["monster.imp.hp=99"] });
    game.wait();
    expect(xOf(game, game.monsters.length - 1)).toBe(x);
  });

  it.each([
    [["@#H", "##,", "##,", "##,", "##,", "##."], 2],
    [["@#.", "##,", "##,", "##,", "##,", "##H"], 5],
  ])("finds a way out five rows off: %#", (rows, y) => {
    const game = marsh(rows, { legend });
    game.wait();
    expect(game.placeOf(game.monster)).toEqual([3, y]);
  });

  it("stays put if it is rooted, and staggers into no deep water", () => {
    const rooted = marsh("@,H.", { legend, set: ["monster.imp.is=rooted"] });
    const drunk = marsh("@.h~", { set: ["monster.imp.is=staggering"] }).rolling(1, 2);
    for (const game of [rooted, drunk])
      expect([game.told(game.wait(), /washed/), xOf(game)]).toEqual([[], 3]);
  });

  it("is slowed by what it walks into, and scorched by what it is swapped into", () => {
    const game = marsh("@.uuh", { terrain: "terrain mud symbol=u; move_time=200" });
    expect([1, 2, 3].map(() => game.wait() && xOf(game))).toEqual([4, 4, 3]);
    const swapping = marsh("@,a", {
      legend: { a: { monster: "post" } },
      set: ["monster.post.is=ally", "class.plain.is=flies"],
    }).rolling(2);
    swapping.step("east", "east");
    expect(swapping.monster.health).toBe(28);
  });
});

describe("the hero", () => {
  it("asks before harm that is only remembered, and not if it is in it already", () => {
    const game = reading("@,,", "give x status=blind; turns=9");
    game.use("x");
    expect(game.told(game.step("east"))).toEqual(["asked enter_terrain 2,1"]);
    game.act({ type: "confirm" });
    expect(game.told(game.step("east"), /asked|moved/)).toEqual(["moved 2,1 3,1"]);
  });

  it("that is blind walks into what it never saw, and feels what bars it", () => {
    const game = marsh("~@,", { set: ["class.plain.is=sightless"] });
    expect([game.told(game.step("west")), game.view.map.featureAt(game.cell(1, 1))?.id]).toEqual([
      ["barred 1,1 deep_water"],
      "deep_water",
    ]);
    expect(game.told(game.step("east"), /asked|moved/)).toEqual(["moved 2,1 3,1"]);
  });

  it("that is aquatic swims, and walks too", () => {
    const game = marsh("@~.", { set: ["class.plain.is=aquatic swims"] });
    game.step("east", "east");
    expect(game.placeOf(game.hero)).toEqual([3, 1]);
  });

  it.each([
    ["terrain t symbol=T", true],
    ["terrain t symbol=T; on_enter=sting", false],
    ["terrain t symbol=T; emits=haze:1 marsh_gas:1\nfield haze", false],
    ["terrain t symbol=T; emits=haze:1\nfield haze", true],
    ["terrain t symbol=T; turned_by=fire:floor cold:deep_water", false],
    ["terrain t symbol=T; turned_by=fire:wall", false],
    ["terrain t symbol=T; turned_by=fire:ash\nterrain ash on_enter=sting; lasts=2 2; becomes=floor", true],
    [
      "terrain t symbol=T; turned_by=fire:ash\nterrain ash on_enter=sting; lasts=2 2; becomes=ash2\nterrain ash2 on_enter=sting; lasts=2 2; becomes=ash",
      false,
    ],
    ["terrain t symbol=T; trodden=thin\nterrain thin trodden=deep_water", false],
  ])("is teleported onto %j: %s", (terrain, lands) => {
    const game = reading("@TTTT", "teleport x", { terrain });
    const events = game.use("x");
    expect([worked(events), game.told(events, /teleported/).length]).toEqual([lands, Number(lands)]);
  });
});

it("lets a key, and nothing else, out of the hands of a monster that falls", () => {
  const game = reading("@.hv", "each x do=shove\npush shove steps=1", {
    terrain: "terrain chasm symbol=v; drops=yes",
    items: "key iron_key name=key; tile=key; frequency=0",
    set: ["class.plain.kit=iron_key tonic"],
  });
  game.monster.loot = game.hero.pack.splice(0, 2);
  expect(game.told(game.use("x"), /dropped|washed/)).toEqual([
    "monster_dropped imp",
    "item_washed_up iron_key 4,1 3,1",
  ]);
});

it("stops a line between monsters at smoke, but not at the smoke that one stands in", () => {
  const stepsTaken = (row: string) => {
    const legend = {
      a: { monster: "keeper" },
      k: { field: "smoke" },
      K: { field: "smoke", monster: "post" },
    };
    const game = marsh(row, {
      terrain: "field smoke opaque=yes; fades=0",
      legend,
      set: ["monster.keeper.is=ally"],
    });
    game.wait();
    return xOf(game) - 2;
  };
  expect(["@a.kp", "@a..K"].map(stepsTaken)).toEqual([0, 1]);
});
