import { describe, expect, it } from "vitest";
import { Scenario, typesOf } from "../testing/scenario.js";

const room = ["#######", "#.....#", "#.@h..#", "#.....#", "#######"];

describe("on_hit", () => {
  it("gives its effect by its chance", () => {
    const game = new Scenario(room, { set: ["monster.imp.on_hit=blind 25"] }).rolling(3, 26, 3, 25);
    game.wait();
    expect(game.hero.conditions.blind).toBe(0);
    game.wait();
    expect(game.hero.conditions.blind).toBe(249);
  });

  it("with sleep still lets the hero act between naps", () => {
    const game = new Scenario(room, { set: ["monster.imp.on_hit=sleep", "sleep_turns=2 2"] });
    game.wait();
    expect([game.view.turn, game.hero.health, game.hero.conditions.asleep]).toEqual([3, 31, 0]);
  });

  it("with create_monster makes one that waits for the next turn", () => {
    const game = new Scenario(room, {
      set: ["monster.imp.on_hit=create_monster", "monster.imp.summons=imp"],
    });
    game.wait();
    expect(game.state.floor.monsters.map(({ state }) => state)).toEqual(["hunting", "wandering"]);
  });

  it("with fireball bursts on the hero, and spares its owner", () => {
    const game = new Scenario(room, { set: ["monster.imp.on_hit=fireball", "fireball_damage=6 6"] });
    game.wait();
    expect([game.hero.health, game.monster.health]).toEqual([31, 12]);
  });
});

describe("on_death", () => {
  const frail = "monster.imp.hp=1";

  it("sets off others in a chain, and can be the cause of death", () => {
    const set = [frail, "monster.imp.on_death=fireball", "fireball_damage=30 30"];
    const game = new Scenario(["##########", "#@zz.z.z.#", "##########"], { set });
    game.step("east");
    expect(game.view.ending).toEqual({ type: "died", cause: "an imp's fire" });
  });

  it.each([
    [3, 5],
    [2, 0],
  ])("with a reach of %i, three steps off, leaves %i turns of poison", (reach, turns) => {
    const set = [frail, "monster.imp.on_death=poison", `death_effect_reach=${reach}`];
    const game = new Scenario(["######", "#@..z#", "######"], { classId: "seer", set });
    game.act({ type: "cast", target: game.monster.cell });
    expect(game.hero.conditions.poisoned).toBe(turns);
  });

  it("creates the kind that it summons", () => {
    const game = new Scenario(room, {
      set: [frail, "monster.imp.on_death=create_monster", "monster.imp.summons=post"],
    });
    game.step("east");
    expect(game.view.monsters.map(({ kind }) => kind.id)).toEqual(["post"]);
  });

  it("that creates monsters without end runs out", () => {
    const set = [
      frail,
      "monster.imp.on_death=create_monster",
      "monster.imp.summons=imp",
      "created_monsters_most=9",
    ];
    const game = new Scenario(["####", "#@h#", "####"], { set });
    game.step(...Array(20).fill("east"));
    expect([game.view.kills.get("imp"), game.view.monsters]).toEqual([10, []]);
  });
});

describe("arrivals", () => {
  const rows = ["##########", "#@#......#", "##########"];
  const count = (game: Scenario) => game.state.floor.monsters.length;

  it("come out of sight, once the hero has lingered", () => {
    const game = new Scenario(rows, { set: ["arrivals_after=10", "arrivals_every=5"] });
    game.wait(14);
    expect(count(game)).toBe(0);
    expect(typesOf(game.wait(6))).toEqual([]);
    expect(count(game)).toBe(2);
  });

  it("never come where the hero could see", () => {
    const game = new Scenario(["#####", "#@..#", "#####"], { set: ["arrivals_every=1"] });
    game.wait(5);
    expect(count(game)).toBe(0);
  });

  it("stop when the floor is crowded", () => {
    const game = new Scenario(rows, {
      set: ["arrivals_every=1", "monsters_base=0", "created_monsters_most=2"],
    });
    game.wait(30);
    expect(count(game)).toBe(3);
  });
});
