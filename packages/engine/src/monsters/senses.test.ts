import { describe, expect, it } from "vitest";
import { stage, withScroll } from "../behavior/stage.test-support.js";
import { NO_CELL } from "../grid/index.js";
import { marsh } from "../terrain/marsh.test-support.js";
import type { Scenario } from "../testing/scenario.js";

const xOf = (game: Scenario, index = 0) => game.placeOf(game.monsters[index])[0];

it.each([
  ["@.i", ["class.plain.is=invisible"], false],
  ["@i", ["class.plain.is=invisible"], true],
  ["@.i", ["class.plain.is=invisible", "monster.imp.is=sees_invisible"], true],
  ["@.i", ["monster.imp.is=sightless"], false],
  ["@i", ["monster.imp.is=sightless"], true],
])("a wanderer in %s, with %j, notices the hero: %s", (row, set, notices) => {
  const game = stage(row, { set });
  game.wait();
  expect(game.monster.state).toBe(notices ? "hunting" : "wandering");
});

describe("a noise of 6", () => {
  it.each([
    ["@..z", "wandering", true],
    ["@...z", "asleep", false],
    ["@.....i", "wandering", true],
    ["@......i", "wandering", false],
    ["@+.z", "asleep", false],
    ["@..h", "hunting", false],
  ])("in %s leaves a monster %s, and draws it: %s", (row, state, draws) => {
    const game = withScroll(row, "noise x loudness=6", { set: ["monster.imp.is=helpless"] });
    const woke = game.told(game.use("x"), /woke/);
    expect([game.monster.state, game.monster.destination, woke]).toEqual([
      state,
      draws ? game.hero.cell : NO_CELL,
      row === "@..z" ? ["monster_woke imp"] : [],
    ]);
  });

  it("wakes a sleeper's own pack however far, and no other", () => {
    const game = withScroll("@..z...yz", "noise x loudness=6", { set: ["monster.imp.is=helpless"] });
    game.use("x");
    expect(game.monsters.map(({ state, destination }) => [state, destination])).toEqual([
      ["wandering", game.hero.cell],
      ["asleep", NO_CELL],
      ["wandering", game.hero.cell],
    ]);
  });
});

describe("a monster", () => {
  it("that is struck as it flees goes on fleeing", () => {
    const game = stage("@f", {
      legend: { f: { monster: "imp", state: "fleeing" } },
      set: ["monster.imp.hp=30"],
    });
    game.monster.health = 15;
    expect([game.told(game.step("east"), /fled|woke/), game.monster.state]).toEqual([[], "fleeing"]);
  });

  it.each([
    [8, "fleeing"],
    [9, "hunting"],
  ])("that flees with %i of 12 health is %s", (health, state) => {
    const game = stage("@.f.", { legend: { f: { monster: "imp", state: "fleeing" } } });
    game.monster.health = health;
    game.wait();
    expect([game.monster.state, xOf(game)]).toEqual([state, state === "fleeing" ? 4 : 2]);
  });

  it("whose fear ends hunts again, unless it is badly wounded", () => {
    const states = [12, 3].map((health) => {
      const game = withScroll("@h...", "each x do=y\ngive y status=frightened; turns=1");
      game.monster.health = health;
      game.use("x");
      return game.monster.state;
    });
    expect(states).toEqual(["hunting", "fleeing"]);
  });

  it("rallies after exactly rally_turns out of sight", () => {
    const game = stage("@#f", {
      legend: { f: { monster: "imp", state: "fleeing" } },
      set: ["fleeing_recovers=yes", "rally_turns=3"],
    });
    game.monster.health = 1;
    expect([1, 2, 3].map(() => game.wait() && game.monster.rallied)).toEqual([false, false, true]);
  });

  it("that persists waits exactly search_turns behind a door", () => {
    const game = stage("@+h", { set: ["hunters_persist=yes", "search_turns=2"] });
    game.monster.lastKnown = game.hero.cell;
    expect([1, 2, 3].map(() => game.wait() && game.monster.state)).toEqual([
      "hunting",
      "hunting",
      "wandering",
    ]);
  });

  it("that has lost no trail gives up at once, and one that has arrived picks another place", () => {
    const game = stage("@#h.");
    game.wait();
    expect([game.monster.state, game.rolled]).toEqual(["wandering", []]);
    game.monster.destination = game.monster.cell;
    game.wait();
    expect(game.rolled).not.toEqual([]);
  });

  it("with strides takes one only to notice the hero, and none after it begins to wind up", () => {
    const set = ["monster.imp.strides=3"];
    const noticing = stage("@....i", { set });
    const winding = withScroll("@....h", "hurt x damage=1", {
      abilities: "ability x effect=x; windup=1; range=4",
      set: [...set, "monster.imp.abilities=x"],
    });
    expect([noticing, winding].map((game) => game.wait() && xOf(game))).toEqual([6, 5]);
  });

  it("that keeps its distance closes in from beyond it, and strikes when cornered", () => {
    const set = ["monster.imp.traits=keeps_distance"];
    const [far, cornered] = ["@.....h", "@h"].map((row) => stage(row, { set }));
    expect([far.wait(2) && xOf(far), cornered.told(cornered.wait())]).toEqual([
      6,
      ["hero_hurt melee imp 3 37"],
    ]);
  });

  it("that is aquatic can't move on a floor with no water", () => {
    const game = stage("@.h", { set: ["monster.imp.is=aquatic"] });
    expect(game.wait() && xOf(game)).toBe(3);
  });

  it("that is erratic may stray on its way to a noise, and runs on_step for each step", () => {
    const game = withScroll("@#.i.", "search x", {
      set: ["monster.imp.is=erratic", "monster.imp.on_step=yes"],
    }).rolling(2, 2);
    game.monster.destination = game.cell(3, 1);
    expect([game.told(game.wait(), /said/), xOf(game)]).toEqual([["said yes"], 5]);
  });

  it("is seen once, and the next has the next id", () => {
    const game = stage("@+pp");
    expect(game.told(game.step("east"), /seen/)).toEqual(["monster_seen post", "monster_seen post"]);
    expect([game.told(game.wait()), game.view.monsters.map(({ id }) => id)]).toEqual([[], [1, 2]]);
  });

  it("that is unseen is not named as it strikes", () => {
    const game = stage("@h", { set: ["monster.imp.damage=99", "monster.imp.is=invisible"] });
    expect(game.told(game.wait(), /hurt/)).toEqual(["hero_hurt melee 99 0"]);
  });
});

describe("the hero's step", () => {
  it.each([
    ["@#", [], ["bumped 2,1"], 0],
    ["@+", [], ["door_opened 2,1 byHero"], 1],
    ["@.", ["class.plain.is=rooted"], ["hindered rooted"], 1],
    ["@p", ["class.plain.is=afraid"], ["hindered afraid"], 1],
    ["@!", ["mechanics.picks_up=on_step"], ["moved 1,1 2,1", "item_picked_up unknown potion"], 1],
    ["@.", ["mechanics.picks_up=on_step"], ["moved 1,1 2,1"], 1],
  ])("in %s, with %j, tells %j in %i turns", (row, set, story, turns) => {
    const game = stage(row, { set });
    expect([game.told(game.step("east")), game.view.turn]).toEqual([story, turns]);
  });

  it.each([
    [8, ["staggered"]],
    [0, ["staggered", "bumped 1,0"]],
  ])("that strays to %i is free", (way, story) => {
    const game = stage("@.", { set: ["class.plain.is=staggering", "class.plain.strays=50"] }).rolling(1, way);
    expect([game.told(game.step("east")), game.view.turn]).toEqual([story, 0]);
  });

  it("that staggers asks about no trap and no harm", () => {
    const set = ["class.plain.is=staggering", "stagger_one_in=1"];
    const trapped = stage("@^", { set }).rolling(1, 2);
    trapped.state.floor.traps[0].known = true;
    for (const game of [trapped, marsh("@,", { set }).rolling(1, 2)])
      expect(game.told(game.step("west"), /asked|moved/)).toEqual(["moved 1,1 2,1"]);
  });

  it("springs no trap on a cell that an on_step has taken it from", () => {
    const game = withScroll("@^.p", "each x do=y\nteleport y to=self; beside=yes", {
      set: ["class.plain.on_step=x"],
    });
    expect(game.told(game.step("east"), /sprung|teleported/)).toEqual(["teleported 2,1 3,1"]);
  });

  it.each([
    [["@#", ".+"], "bumped 2,2"],
    [["@.", "#p"], "bumped 2,2"],
    [["@+", "+."], "moved 1,1 2,2"],
  ])("round the corner of %j, where corners block, is %s", (rows, story) => {
    const game = stage(rows, { set: ["mechanics.corners=block"] });
    expect(game.told(game.step("southeast"))).toEqual([story]);
  });

  it("tells of a search, and of a spell only as it comes ready", () => {
    const game = stage("@.", { classId: "seer", set: ["spell_turns=2"] });
    game.act({ type: "cast", target: game.cell(2, 1) });
    expect([game.told(game.act({ type: "search" })), game.told(game.wait(3))]).toEqual([
      ["searched", "spell_ready"],
      [],
    ]);
  });
});
