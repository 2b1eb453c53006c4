import { defaultRules } from "@amulets/content";
import { describe, expect, it } from "vitest";
import { Scenario, typesOf } from "../testing/scenario.js";
import { hitChance } from "./formulas.js";

describe("melee", () => {
  const rows = ["####", "#@p#", "####"];

  it.each([
    [[], 4],
    [["class.plain.strength=2"], 6],
    [["monster.post.defense=50"], 1],
    [["monster.post.defense=50", "min_damage=0"], 0],
    [["class.plain.kit=coat", "fist_damage=7 7"], 6],
  ])("with %j does %i", (set, damage) => {
    const game = new Scenario(rows, { set });
    game.step("east");
    expect(game.monster.health).toBe(30 - damage);
  });

  it("counts a kill, and frees the cell", () => {
    const game = new Scenario(rows, { set: ["monster.post.hp=4"] });
    game.step("east", "east");
    expect([game.view.kills.get("post"), game.placeOf(game.hero)]).toEqual([1, [2, 1]]);
  });

  it.each([
    ["no", "wandering"],
    ["yes", "hunting"],
  ])("on a sleeper, with alert_before_noise = %s, wakes its pack %s", (value, state) => {
    // Slow monsters miss an odd turn, which leaves the pack just as the blow did.
    const set = [`alert_before_noise=${value}`, "monster.imp.traits=slow"];
    const game = new Scenario(["#######", "#@z#z.#", "#######"], { set });
    game.state.turn = 1;
    game.step("east");
    expect(game.monsters.map((monster) => monster.state)).toEqual(["hunting", state]);
  });
});

describe("missiles", () => {
  const rows = ["###########", "#@..p.p...#", "#.........#", "###########"];
  const archer = (set: string[] = []) => new Scenario(rows, { classId: "archer", set });
  const piles = (game: Scenario) =>
    game.view.piles.map((pile) => [pile.item.kind?.id, pile.item.count, game.placeOf(pile)]);

  it.each([
    [1, 95],
    [2, 95],
    [3, 90],
    [11, 50],
    [30, 50],
  ])("hit at %i steps %i%% of the time", (steps, chance) => {
    expect(hitChance(defaultRules, steps)).toBe(chance);
  });

  it("stop at the first monster, add no strength, and land at its feet", () => {
    const game = archer(["class.archer.strength=5"]).rolling(90, 4, 2);
    game.act({ type: "fire", target: game.cell(6, 1) });
    expect(game.monsters.map(({ health }) => health)).toEqual([27, 30]);
    expect([piles(game), game.view.hero.equipment.quiver?.count]).toEqual([[["arrow", 1, [4, 1]]], 4]);
  });

  it("keep their enchantment when thrown", () => {
    const game = new Scenario(rows, { pack: ["knife"] }).rolling(1);
    game.hero.pack[0]!.bonus = 4;
    game.act({ type: "throw", slot: 0, target: game.cell(4, 1) });
    expect(game.monster.health).toBe(24);
  });

  it("alert a monster that they miss, and may break", () => {
    const game = archer().rolling(91, 1);
    const events = game.act({ type: "fire", target: game.cell(4, 1) });
    expect(typesOf(events)).toEqual(["missile_flew", "monster_missed", "missile_broke"]);
    expect([game.monster.state, piles(game)]).toEqual(["hunting", []]);
  });

  it("fly past the target to their range, join a stack, or land beside what they can't join", () => {
    const game = new Scenario(["##########", "#@.......#", "##########"], { classId: "archer" }).rolling(2);
    const target = game.cell(2, 1);
    game.act({ type: "fire", target });
    game.act({ type: "throw", slot: 0, target });
    game.act({ type: "throw", slot: 0, target });
    expect(piles(game)).toEqual([
      ["arrow", 1, [7, 1]],
      ["pebble", 2, [8, 1]],
    ]);
  });

  it("are lost with nowhere to land", () => {
    const game = new Scenario(["####", "#@$#", "####"], { classId: "archer", pack: ["coat"] });
    game.act({ type: "drop", slot: 1 });
    game.act({ type: "throw", slot: 0, target: game.cell(2, 1) });
    expect([game.carried, game.view.piles.length]).toEqual([["pebble"], 2]);
  });

  it.each([
    ["plain", [], { type: "fire", target: 66 }, "no_bow"],
    ["archer", ["class.archer.kit=bow"], { type: "fire", target: 66 }, "no_arrows"],
    ["archer", [], { type: "fire", target: 1 }, "no_line_of_fire"],
    ["archer", [], { type: "fire", target: 65 }, "no_line_of_fire"],
    ["archer", [], { type: "throw", slot: 0, target: -7 }, "no_line_of_fire"],
    ["archer", [], { type: "throw", slot: 4, target: 66 }, "empty_slot"],
    ["archer", [], { type: "use", slot: 0 }, "must_be_thrown"],
    ["plain", ["class.plain.kit=tonic"], { type: "throw", slot: 0, target: 66 }, "cannot_be_thrown"],
    ["plain", [], { type: "cast", target: 66 }, "no_spell"],
    ["plain", [], { type: "aim", target: 66 }, "nothing_asked"],
  ] as const)("are refused for free: %s %j %j", (classId, set, action, reason) => {
    const game = new Scenario(rows, { classId, set });
    expect([game.act(action), game.view.turn]).toEqual([[{ type: "refused", reason }], 0]);
  });
});

describe("lightning", () => {
  const rows = ["############", "#@.p.p....p#", "############"];

  it("strikes each monster in range, nearest first, ignoring defence", () => {
    const game = new Scenario(rows, { set: ["class.plain.kit=lightning"] }).rolling(8, 14);
    game.use("lightning", game.cell(3, 1));
    expect(game.monsters.map(({ health }) => health)).toEqual([22, 16, 30]);
  });

  it("by heart has scroll power, and is ready 12 turns later", () => {
    const game = new Scenario(rows, { classId: "seer" }).rolling(9);
    const cast = () => game.act({ type: "cast", target: game.cell(3, 1) });
    cast();
    expect(game.monster.health).toBe(30 - 13);
    game.wait(10);
    expect(cast()).toEqual([{ type: "refused", reason: "spell_not_ready" }]);
    expect([typesOf(game.wait()), game.view.turn]).toEqual([["spell_ready"], 12]);
  });

  it("from an unknown scroll waits to be aimed, and cancelling spends the scroll and the turn", () => {
    const game = new Scenario(rows, { pack: ["lightning"] });
    game.use("lightning", game.cell(3, 1));
    game.act({ type: "aim", target: game.cell(1, 0) });
    expect([game.view.question, game.view.turn]).toEqual([{ type: "aim", effect: "lightning" }, 0]);
    game.act({ type: "cancel" });
    expect([game.carried, game.view.turn, game.monster.health]).toEqual([[], 1, 30]);
  });

  it("from a known scroll is kept when its line is empty", () => {
    const game = new Scenario(rows, { set: ["class.plain.kit=lightning"] });
    game.use("lightning", game.cell(1, 0));
    expect(game.carried).toEqual(["lightning"]);
  });
});

describe("a fireball", () => {
  const set = ["class.plain.kit=fireball", "fireball_damage=6 6"];

  it("bursts at the cursor, two steps wide, and not through walls", () => {
    const game = new Scenario(["#########", "#@....pp#", "####.#..#", "#.p.#.p.#", "#########"], { set });
    game.use("fireball", game.cell(4, 1));
    expect([game.hero.health, ...game.monsters.map(({ health }) => health)]).toEqual([40, 24, 30, 30, 30]);
  });

  it("burns the hero who is too near", () => {
    const game = new Scenario(["######", "#@p..#", "######"], { set: [...set, "class.plain.hp=6"] });
    game.use("fireball", game.cell(4, 1));
    expect(game.view.ending).toEqual({ type: "died", cause: "your own fireball" });
  });
});
