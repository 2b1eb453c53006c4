import { describe, expect, it } from "vitest";
import { NO_CELL } from "../grid/index.js";
import { Scenario, typesOf } from "../testing/scenario.js";

const corridor = (row: string) => ["#".repeat(row.length + 2), `#${row}#`, "#".repeat(row.length + 2)];
const withTraits = (traits: string) => ({ set: [`monster.imp.traits=${traits}`] });
const xOf = (game: Scenario) => game.placeOf(game.monster)[0];

describe("a sleeper", () => {
  it("that sees the hero wakes 1 in 20, with its pack, and that is its turn", () => {
    const game = new Scenario(corridor("@..z#z")).rolling(2, 1);
    game.wait();
    expect(game.monster.state).toBe("asleep");
    game.wait();
    expect([game.monster.state, xOf(game), game.rolled.slice(0, 2)]).toEqual([
      "hunting",
      4,
      ["1-20", "1-20"],
    ]);
    expect(game.monsters[1]!.state).not.toBe("asleep");
  });

  it("wakes half as often for the stealthy, but always when adjacent", () => {
    const game = new Scenario(corridor("@z"), { classId: "archer" }).rolling(40);
    game.wait();
    expect([game.rolled, game.monster.state, game.hero.health]).toEqual([["1-40"], "hunting", 40]);
  });

  it("sees a little past its sight on a slant, so that its view is round", () => {
    const game = new Scenario(["######", "#@...#", "#...z#", "######"], { set: ["monster.imp.sight=3"] });
    game.wait();
    expect(game.rolled).toEqual(["1-20"]);
  });

  it("sees no farther than its sight", () => {
    const game = new Scenario(corridor("@...z"), { set: ["monster.imp.sight=3"] });
    game.wait();
    expect(game.rolled).toEqual([]);
  });
});

describe("noise", () => {
  const afterANoisyStep = (row: string) => {
    const game = new Scenario(corridor(row), { set: ["class.plain.kit=kettle", "monster.imp.sight=1"] });
    game.step("east");
    return game;
  };

  it.each([
    ["@...z", "wandering"],
    ["@....z", "asleep"],
    ["@.+z", "asleep"],
  ])("of a step in noisy armour, in %s, leaves a sleeper %s", (row, state) => {
    expect(afterANoisyStep(row).monster.state).toBe(state);
  });

  it("of a door closing is heard beside it", () => {
    const game = new Scenario(corridor("@/.i"), { set: ["monster.imp.sight=1"] });
    game.act({ type: "close", direction: "east" });
    expect(game.monster.destination).toBe(game.cell(2, 1));
  });

  it("draws a wanderer that can only just hear it", () => {
    const game = afterANoisyStep("@......i");
    expect(game.monster.destination).toBe(game.hero.cell);
  });

  it("comes from a shrieker every third turn, which does nothing else", () => {
    const game = new Scenario(corridor("@p"), { set: ["monster.post.traits=stationary shrieks"] });
    expect([typesOf(game.wait(7)), game.hero.health]).toEqual([Array(3).fill("monster_shrieked"), 40]);
  });
});

describe("a wanderer", () => {
  it("spends a turn noticing the hero, and doesn't tell its pack", () => {
    const game = new Scenario(corridor("@..i#i"));
    game.monsters[1]!.state = "asleep";
    game.wait();
    expect([game.monsters.map(({ state }) => state), xOf(game)]).toEqual([["hunting", "asleep"], 4]);
  });

  it("walks to a random cell, and drops one that it can't reach", () => {
    const game = new Scenario(corridor("@#i..")).rolling(5, 1, 1, 1);
    game.wait(3);
    expect([xOf(game), game.monster.destination]).toEqual([5, NO_CELL]);
  });

  describe("whose short way has a closed door", () => {
    const rows = ["#########", "#@#i+...#", "###.###.#", "###.....#", "#########"];
    const after = (turns: number, set: string[]) => {
      const game = new Scenario(rows, { set }).rolling(5, 1);
      game.wait(turns);
      return game;
    };

    it("stalls at it", () => {
      expect(after(1, []).monster.destination).toBe(NO_CELL);
    });

    it("opens it if it can, which is its move", () => {
      const game = after(2, ["monster.imp.traits=opens_doors"]);
      expect(game.placeOf(game.monster)).toEqual([4, 1]);
    });

    it("goes round with monsters_avoid_doors", () => {
      const game = after(7, ["monsters_avoid_doors=yes"]);
      expect(game.placeOf(game.monster)).toEqual([5, 1]);
    });
  });
});

describe("a hunter", () => {
  it("closes in and strikes, less the hero's class and armour", () => {
    const set = ["class.plain.kit=coat", "class.plain.defense=1", "monster.imp.damage=7 7"];
    const game = new Scenario(corridor("@..h"), { set });
    game.wait(3);
    expect(game.hero.health).toBe(35);
  });

  it("never swaps places or steps backward", () => {
    const game = new Scenario(corridor("@.ph"));
    game.monsters[1]!.state = "hunting";
    game.wait(2);
    expect(game.placeOf(game.monsters[1]!)).toEqual([4, 1]);
  });

  it("goes to where it last saw the hero, searches five turns, and gives up", () => {
    const game = new Scenario(corridor("@#..h"));
    game.monster.lastKnown = game.cell(3, 1);
    game.wait(2);
    expect(xOf(game)).toBe(3);
    game.wait(5);
    expect([game.monster.state, game.rolled]).toEqual(["hunting", Array(5).fill("0-7")]);
    game.wait();
    expect(game.monster.state).toBe("wandering");
  });

  it.each([
    ["no", "wandering"],
    ["yes", "hunting"],
  ])("blocked out of sight, with hunters_persist = %s, is %s", (value, state) => {
    const game = new Scenario(corridor("@#.ph"), { set: [`hunters_persist=${value}`] });
    const hunter = game.monsters[1]!;
    hunter.lastKnown = game.cell(3, 1);
    game.wait(2);
    expect(hunter.state).toBe(state);
    game.wait(4);
    expect(hunter.state).toBe("wandering");
  });

  it.each([
    ["no", 5],
    ["yes", 4],
  ])("shot from beyond its sight, with hunters_persist = %s, stands at %i", (value, x) => {
    const set = [`hunters_persist=${value}`, "monster.imp.sight=1"];
    const game = new Scenario(corridor("@...h"), { classId: "archer", set }).rolling(100, 1);
    game.monster.lastKnown = game.monster.cell;
    game.monster.searchCount = 5;
    game.act({ type: "fire", target: game.monster.cell });
    expect(xOf(game)).toBe(x);
  });

  it("searches no farther than three cells from there", () => {
    const game = new Scenario(corridor("@#h.....")).rolling(2, 2, 2, 2, 2);
    game.monster.lastKnown = game.monster.cell;
    game.wait(5);
    expect(xOf(game)).toBe(6);
  });

  it("kills with its name as the cause", () => {
    const game = new Scenario(corridor("@h"), { set: ["class.plain.hp=3"] });
    game.wait();
    expect(game.view.ending).toEqual({ type: "died", cause: "an imp" });
    expect(game.wait()).toEqual([{ type: "refused", reason: "run_is_over" }]);
  });
});

describe("a badly wounded monster", () => {
  const wounded = (row: string, set: string[] = [], health = 3) => {
    const game = new Scenario(corridor(row), { set });
    game.monster.health = health;
    return game;
  };

  it.each([
    [3, [], 3],
    [4, [], 2],
    [3, ["monster.imp.traits=never_flees"], 2],
  ])("with %i of 12 health and %j ends at %i", (health, set, x) => {
    const game = wounded("@h....", set, health);
    game.wait();
    expect(xOf(game)).toBe(x);
  });

  it("strikes when cornered", () => {
    const game = wounded("@h");
    game.wait();
    expect([game.monster.state, game.hero.health]).toEqual(["fleeing", 37]);
  });

  it("freezes out of sight for good", () => {
    const game = wounded("@#.h.");
    game.wait(50);
    expect([game.monster.state, xOf(game), game.rolled]).toEqual(["fleeing", 4, []]);
  });

  it("with fleeing_recovers comes back, and flees no more", () => {
    const game = wounded("@#.h.", ["fleeing_recovers=yes", "rally_turns=4"]);
    game.wait(4);
    expect(game.monster.state).toBe("fleeing");
    game.wait(2);
    expect(game.monster.state).toBe("hunting");
  });

  it("that regenerates returns above two thirds", () => {
    const game = wounded("@h", ["monster.imp.traits=regenerates"]);
    game.wait(6);
    expect([game.monster.health, game.monster.state]).toEqual([9, "fleeing"]);
    game.wait();
    expect(game.monster.state).toBe("hunting");
  });
});

describe("traits", () => {
  it("slow: acts on even turns", () => {
    const game = new Scenario(corridor("@h"), withTraits("slow"));
    game.wait(3);
    expect(game.hero.health).toBe(34);
  });

  it("erratic: strays on the highest roll", () => {
    const game = new Scenario(corridor("@..h."), withTraits("erratic")).rolling(2, 2, 1);
    game.wait();
    expect(xOf(game)).toBe(5);
    game.wait();
    expect(xOf(game)).toBe(4);
  });

  it("drains: heals by half of its damage, up to its health", () => {
    const game = new Scenario(corridor("@h"), {
      set: ["monster.imp.traits=drains", "monster.imp.damage=5 5"],
    });
    game.monster.health = 9;
    game.wait();
    expect(game.monster.health).toBe(11);
    game.wait();
    expect(game.monster.health).toBe(12);
  });

  it("venomous: poisons, and doses never add", () => {
    const game = new Scenario(corridor("@h"), withTraits("venomous:4"));
    game.wait(2);
    expect([game.hero.health, game.hero.conditions.poisoned]).toEqual([32, 3]);
  });

  it.each([
    ["@s......", 4],
    ["@...s...", 5],
    ["@.......s", 6],
  ])("keeps_distance: from %s holds at %i", (row, x) => {
    const game = new Scenario(corridor(row), { set: ["monster.slinger.ranged=arrows 1 1 1 1"] });
    game.wait(5);
    expect(xOf(game)).toBe(x);
  });
});

describe("a ranged attack", () => {
  const ranged = (attack: string, row = "@...s", more: string[] = []) =>
    new Scenario(corridor(row), {
      set: [`monster.slinger.ranged=${attack}`, "class.plain.defense=2", ...more],
    });

  it("with arrows may miss, and defence counts", () => {
    const game = ranged("arrows 5 5 7 1").rolling(86, 85);
    expect(typesOf(game.wait(2))).toEqual(["missile_flew", "hero_missed", "missile_flew", "hero_hurt"]);
    expect([game.hero.health, game.view.piles]).toEqual([37, []]);
  });

  it("with lightning ignores defence, and waits for its interval", () => {
    const game = ranged("lightning 5 5 7 3");
    game.wait(4);
    expect(game.hero.health).toBe(30);
  });

  it("with fire burns all around the hero but the breather, and those aren't the hero's kills", () => {
    const game = ranged("fire 30 30 7 9", "p@s");
    game.wait();
    expect([game.hero.health, game.monsters.map(({ health }) => health), game.view.kills.size]).toEqual([
      10,
      [0, 12],
      0,
    ]);
  });

  it("needs a line with no monster on it", () => {
    const game = ranged("lightning 5 5 7 1", "@.p.s");
    game.wait();
    expect(game.hero.health).toBe(40);
  });

  it.each([
    ["arrows", "a slinger's arrow"],
    ["lightning", "a slinger's lightning"],
    ["fire", "a slinger's fire"],
  ])("with %s is named as the cause of death", (kind, cause) => {
    const game = ranged(`${kind} 1 9 7 1`, "@...s", ["class.plain.hp=1"]).rolling(1);
    game.wait();
    expect(game.view.ending).toEqual({ type: "died", cause });
  });
});
