import { describe, expect, it } from "vitest";
import { Scenario, typesOf } from "../testing/scenario.js";

describe("a step", () => {
  it("passes diagonally between two walls, and picks nothing up", () => {
    const game = new Scenario(["####", "#@##", "##$#", "####"]);
    game.step("southeast");
    expect([game.placeOf(game.hero), game.view.turn, game.hero.gold]).toEqual([[2, 2], 1, 0]);
  });

  it("into a wall or a secret door is free", () => {
    const game = new Scenario(["####", "#@S#", "####"]);
    expect(typesOf(game.step("north", "east"))).toEqual(["bumped", "bumped"]);
    expect([game.view.turn, game.view.map.terrainAt(game.cell(2, 1))]).toEqual([0, "wall"]);
  });

  it("into a closed door opens it without moving, and shows what is behind", () => {
    const game = new Scenario(["#####", "#@+$#", "#####"]);
    expect(game.view.piles).toEqual([]);
    game.step("east");
    expect([game.placeOf(game.hero), game.view.turn, game.view.piles.length]).toEqual([[1, 1], 1, 1]);
  });
});

describe("closing a door", () => {
  it("takes a turn and hides what is behind", () => {
    const game = new Scenario(["#####", "#@/p#", "#####"]);
    game.act({ type: "close", direction: "east" });
    expect([game.view.turn, game.view.monsters]).toEqual([1, []]);
  });

  it("is refused with no open door there", () => {
    const game = new Scenario(["####", "#@+#", "####"]);
    expect(game.act({ type: "close", direction: "east" })).toEqual([
      { type: "refused", reason: "no_open_door" },
    ]);
  });

  it("is refused with an item in the doorway", () => {
    const game = new Scenario(["####", "#@/#", "####"], { pack: ["coat"] });
    game.step("east");
    game.act({ type: "drop", slot: 0 });
    game.step("west");
    expect(game.act({ type: "close", direction: "east" })).toEqual([
      { type: "refused", reason: "doorway_blocked" },
    ]);
  });
});

describe("searching", () => {
  const rows = ["#S##", "#@^#", "####"];

  it("rolls for each hidden thing in compass order, and finds a door closed", () => {
    const game = new Scenario(rows).rolling(1, 2);
    game.act({ type: "search" });
    expect([game.view.map.terrainAt(game.cell(1, 0)), game.view.traps, game.rolled]).toEqual([
      "closed_door",
      [],
      ["1-3", "1-3"],
    ]);
  });

  it("is free every turn for the keen-eyed", () => {
    const game = new Scenario(rows, { classId: "archer" }).rolling(3, 1);
    expect(typesOf(game.wait())).toEqual(["trap_found"]);
  });
});

describe("a confused step", () => {
  const confused = (set: string[] = []) => {
    const game = new Scenario(["#####", "#.@.#", "#####"], { set });
    game.hero.conditions.confused = 5;
    return game;
  };

  it("goes as meant on a high roll, and in a rolled direction on a low one", () => {
    const game = confused().rolling(2, 1, 6);
    game.step("east", "east");
    expect(game.placeOf(game.hero)).toEqual([2, 1]);
  });

  it("costs the turn when it staggers into a wall", () => {
    const game = confused().rolling(1, 0);
    game.step("east");
    expect(game.view.turn).toBe(1);
  });

  it("can be reversed instead, and then a wall is free", () => {
    const game = confused(["confusion_style=reverse"]).rolling(1, 1);
    game.step("east", "east");
    expect([game.placeOf(game.hero), game.view.turn]).toEqual([[1, 1], 1]);
  });

  it("isn't rolled for when waiting", () => {
    const game = confused();
    game.wait();
    expect(game.rolled).toEqual([]);
  });
});

describe("the stairs", () => {
  const rows = ["#####", "#@>A#", "#####"];

  it("must be stood on", () => {
    expect(new Scenario(rows).act({ type: "descend" })).toEqual([
      { type: "refused", reason: "no_stairs_here" },
    ]);
  });

  it("count a turn, in which nothing ticks", () => {
    const game = new Scenario(["####", "#@>#", "####"]);
    game.step("east");
    game.hero.conditions.poisoned = 3;
    game.act({ type: "descend" });
    expect([game.view.depth, game.view.turn, game.hero.health, game.hero.conditions.poisoned]).toEqual([
      2, 2, 40, 3,
    ]);
  });

  it("ask before an Amulet is left, and no is free", () => {
    const game = new Scenario(rows);
    game.step("east");
    game.act({ type: "descend" });
    expect(game.wait()).toEqual([{ type: "refused", reason: "answer_first" }]);
    game.act({ type: "cancel" });
    expect([game.view.depth, game.view.turn, game.view.question]).toEqual([1, 1, undefined]);
    game.act({ type: "descend" });
    expect(game.act({ type: "confirm" })[0]).toEqual({
      type: "floor_left",
      depth: 1,
      fell: false,
      amuletLeft: true,
    });
  });

  it("can be sealed until the Amulet is taken", () => {
    const game = new Scenario(rows, { set: ["amulet_seals_stairs=yes"] });
    game.step("east");
    expect(game.act({ type: "descend" })).toEqual([{ type: "refused", reason: "stairs_sealed" }]);
    game.step("east");
    expect(typesOf(game.act({ type: "pick_up" }))).toContain("stairs_unsealed");
    game.step("west");
    game.act({ type: "descend" });
    expect(game.view.depth).toBe(2);
  });
});
