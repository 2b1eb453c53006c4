import { describe, expect, it } from "vitest";
import { type Game, newGame } from "../game.js";
import { imagine } from "../imagine/index.js";
import { stateOf } from "../inspect/index.js";
import { recordAction, startReplay } from "../storage/replay.js";
import { loadGame, saveGame } from "../storage/save.js";
import { verifyReplay } from "../storage/verify.js";
import { Scenario, typesOf } from "../testing/scenario.js";
import { amuletOn } from "./floor.js";
import { built, GROUNDS, gameWith, itemsOn, lines, takeWay } from "./floors.test-support.js";

const QUIET = "[floor] id = f; generator = grid; monsters = 0; traps = 0; items = 2; gold_piles = 0";
const SHORT = ["rules.last_floor=3", "rules.amulet_floors=2", "rules.amulet_seals_stairs=no"];
const start = (sets: readonly string[], floors: string = QUIET) =>
  newGame(gameWith(floors, [...SHORT, ...sets], GROUNDS), { seed: 1, classId: "plain" });
const refusal = (reason: string) => [{ type: "refused", reason }];

function takeAmulet(game: Game): string[] {
  const { hero, floor } = stateOf(game);
  hero.cell = amuletOn(floor)!.cell;
  return typesOf(game.act({ type: "pick_up" }));
}

describe("winning", () => {
  it("by escape takes the Amulet, and then the climb", () => {
    const game = start(["game.win=escape"]);
    const { view } = game;
    expect([view.heading, view.stairsUp, view.canAscend, takeWay(game, "ascend")]).toEqual([
      "down",
      view.hero.cell,
      false,
      refusal("no_way_out"),
    ]);
    takeWay(game, "descend");
    expect([view.heading, view.amuletHere]).toEqual(["here", true]);
    expect(takeAmulet(game)).toContain("way_out_opened");
    expect([view.heading, view.ending, game.act({ type: "ascend" })]).toEqual([
      "up",
      undefined,
      refusal("no_stairs_up_here"),
    ]);
    expect(typesOf(takeWay(game, "ascend")).slice(0, 2)).toEqual(["floor_climbed", "floor_entered"]);
    expect([view.depth, view.deepest, view.hero.cell]).toEqual([1, 2, view.stairs]);
    takeWay(game, "descend");
    expect(itemsOn(stateOf(game).floor)).not.toContain("amulet");
    takeWay(game, "ascend");
    takeWay(game, "ascend");
    expect(view.ending).toEqual({ type: "won" });
  });

  it("may keep the stairs up shut until then, and bring a missed Amulet down", () => {
    const game = start(["game.win=escape", "game.climbs=with_amulets", "game.amulets_lie=until_taken"]);
    takeWay(game, "descend");
    expect(takeWay(game, "ascend")).toEqual(refusal("climb_needs_amulets"));
    expect(takeWay(game, "descend")).toContainEqual({ type: "floor_entered", depth: 3, holdsAmulet: true });
    takeAmulet(game);
    expect(takeWay(game, "ascend")).toContainEqual({ type: "floor_entered", depth: 2, holdsAmulet: false });
  });

  it("by depth needs no Amulet", () => {
    const game = start(["game.win=depth", "rules.amulet_floors=none"]);
    takeWay(game, "descend");
    expect([game.view.ending, game.view.goal]).toEqual([
      undefined,
      { win: "depth", amulets: 0, depth: 3, monster: undefined },
    ]);
    expect(typesOf(takeWay(game, "descend")).at(-1)).toBe("run_ended");
    expect(game.view.ending).toEqual({ type: "won" });
  });

  it("by slaying ends the run before anything strikes back, in play and in imagination", () => {
    const game = new Scenario(["#####", "#h@p#", "#####"], {
      set: ["game.win=slay", "game.win_monster=post", "monster.post.hp=1"],
    });
    const world = imagine(game.state.data, game.view);
    world.act({ type: "step", direction: "east" });
    const imagined = world.ending;
    world.rewind(1);
    world.act({ type: "wait" });
    expect([imagined, world.ending, game.view.heading]).toEqual([{ type: "won" }, undefined, "here"]);
    game.step("east");
    expect([game.view.ending, game.hero.health]).toEqual([{ type: "won" }, 40]);
  });
});

describe("floors that are left", () => {
  const shape = (game: Game) => stateOf(game).floor.terrain.join("");

  it("are made anew, without what is guaranteed", () => {
    const game = start(
      ["game.win=escape", "item.bow.frequency=0"],
      `${QUIET}; [loot] id = l; among = bow; guaranteed = 1`,
    );
    const [before, had] = [shape(game), itemsOn(stateOf(game).floor)];
    takeWay(game, "descend");
    takeWay(game, "ascend");
    expect([
      shape(game) === before,
      had.includes("bow"),
      itemsOn(stateOf(game).floor).includes("bow"),
    ]).toEqual([false, true, false]);
  });

  it("are kept as they were if the game says so, through a save", () => {
    const first = start(["game.keeps_floors=yes"]);
    const { data, floor } = stateOf(first);
    floor.piles.pop();
    const before = [shape(first), itemsOn(floor), floor.start];
    takeWay(first, "descend");
    const { game } = loadGame(data, saveGame(first));
    takeWay(game, "ascend");
    expect([shape(game), itemsOn(stateOf(game).floor), game.view.stairsUp]).toEqual(before);
  });

  it("never take a climber in behind a lock", () => {
    for (let seed = 1; seed <= 6; seed++) {
      const game = newGame(
        gameWith(`${QUIET}; locked_doors = 30; lock = gate`, ["game.win=escape"], GROUNDS),
        { seed, classId: "plain" },
      );
      takeWay(game, "descend");
      takeWay(game, "ascend");
      const { floor, hero } = stateOf(game);
      expect([floor.depth, floor.maps.distancesFrom(floor.start).at(hero.cell) < 2000]).toEqual([1, true]);
    }
  });

  it("replay", () => {
    const data = gameWith(QUIET, ["game.keeps_floors=yes"]);
    const game = newGame(data, { seed: 3, classId: "plain" });
    const replay = startReplay(game);
    const play = (action: Parameters<Game["act"]>[0]) => {
      game.act(action);
      recordAction(replay, action, game);
    };
    const { view } = game;
    for (let steps = 0; steps < 2000 && view.hero.cell !== view.stairs; steps++)
      play({ type: "step", direction: view.map.stepToward(view.stairs ?? -1) ?? view.map.stepToExplore()! });
    for (const type of ["descend", "ascend", "descend"] as const) play({ type });
    expect([view.depth, verifyReplay(data, replay).type]).toEqual([2, "verified"]);
  });
});

describe("a guardian", () => {
  it("waits by the stairs, and no trap drops the hero past it", () => {
    for (const floor of built(
      gameWith(`${QUIET.replace("traps = 0", "traps = 30")}; guardian = keeper`),
      4,
    )) {
      expect(floor.monsters.map(({ cell }) => floor.maps.grid.steps(cell, floor.stairs))).toEqual([1]);
      expect([floor.traps.length > 10, floor.traps.some(({ kind }) => kind.drops)]).toEqual([true, false]);
    }
  });

  it("seals them until it dies", () => {
    const game = new Scenario(["#####", "#@>p#", "#####"], {
      mod: { "floors.txt": lines("[floor] id = f; guardian = post") },
      set: ["monster.post.hp=1"],
    });
    game.step("east");
    expect([game.view.stairsSealed, game.view.guardian?.id, game.act({ type: "descend" })]).toEqual([
      true,
      "post",
      refusal("stairs_guarded"),
    ]);
    expect(typesOf(game.step("east"))).toContain("guardian_fell");
    game.act({ type: "descend" });
    expect(game.view.depth).toBe(2);
  });
});

describe("[fall]", () => {
  const setup = {
    mod: { "effects.txt": lines("[fall] id = plunge") },
    pack: ["heal"],
    set: ["item.heal.effect=plunge"],
  };

  it("drops the hero a floor, before the monsters act", () => {
    const game = new Scenario(["####", "#@h#", "####"], setup);
    expect(game.use("heal")).toContainEqual({ type: "floor_left", depth: 1, fell: true, amuletLeft: false });
    expect([game.view.depth, game.view.turn, game.hero.health]).toEqual([2, 1, 40]);
  });

  it("wins at once if it ends at the depth that wins", () => {
    const game = new Scenario(["####", "#@.#", "####"], {
      ...setup,
      set: [...setup.set, "game.win=depth", "game.win_depth=2"],
    });
    game.use("heal");
    expect(game.view.ending).toEqual({ type: "won" });
  });

  it.each([3, 9])("fails on floor %i, which must not be passed", (depth) => {
    const game = new Scenario(["####", "#@.#", "####"], { ...setup, depth });
    expect(game.use("heal")).toContainEqual(
      expect.objectContaining({ type: "effect_applied", worked: false }),
    );
    expect(game.view.depth).toBe(depth);
  });
});
