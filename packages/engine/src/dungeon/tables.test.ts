import { describe, expect, it } from "vitest";
import { newGame } from "../game.js";
import { buildFloorAlone, stateOf } from "../inspect/index.js";
import { loadGame, saveGame } from "../storage/save.js";
import { Scenario, typesOf } from "../testing/scenario.js";
import { built, gameWith, itemsOn, lines, monstersOn, takeWay, tally } from "./floors.test-support.js";

const FLOOR = "[floor] id = f; generator = grid; gold_piles = 0; traps = 0";
const withSpawn = (tables: string, count: number = 1, sets: string[] = []) =>
  gameWith(`${FLOOR}; items = 0; monsters = ${count}; spawn = s; ${tables}`, sets);
const withLoot = (tables: string, count: number = 1, sets: string[] = []) =>
  gameWith(`${FLOOR}; monsters = 0; items = ${count}; loot = l; ${tables}`, [
    "rules.amulet_floors=9",
    ...sets,
  ]);

/** What each floor of a run holds as the hero arrives. */
function itemsDown(data: Parameters<typeof newGame>[0], seed: number, floors: number): string[][] {
  let game = newGame(data, { seed, classId: "plain" });
  return Array.from({ length: floors }, () => {
    const items = itemsOn(stateOf(game).floor);
    game = loadGame(data, saveGame(game)).game;
    takeWay(game, "descend");
    return items;
  });
}

describe("[spawn]", () => {
  it("weighs its entries by formulas of depth, and passes over a table that is for other floors", () => {
    const data = withSpawn(
      "[spawn] id = s; among = imp:2 post:(2 * depth - 2) deep:4; [spawn] id = deep; among = keeper; floors = 4 9",
      100,
    );
    expect(tally(built(data, 1).flatMap(monstersOn))).toEqual({ imp: 100 });
    const { imp = 0, post = 0, keeper = 0 } = tally(built(data, 12, 4).flatMap(monstersOn));
    expect([imp, post, keeper].map((count) => Math.round(count / 100))).toEqual([2, 6, 4]);
  });

  it("gives the monsters that no table names by `unlisted`, and draws no dice where there is none", () => {
    const life = (among: string) => `[spawn] id = s; among = ${among}; [spawn] id = new; unlisted = yes`;
    const { imp = 0, post = 0 } = tally(built(withSpawn(life("imp:1 new:3"), 100), 4).flatMap(monstersOn));
    expect([imp, post].map((count) => Math.round(count / 100))).toEqual([1, 3]);
    const met = (among: string) => built(withSpawn(life(among), 10), 3).flatMap(monstersOn);
    expect(met("imp:1 post:1 new:3")).toEqual(met("imp:1 post:1"));
  });

  it("places a band together, as one pack, in the state and with the gifts that it says", () => {
    const data = withSpawn(
      "[spawn] id = s; band = keeper imp:3; state = hunting; traits = slow; statuses = confused:7; carries = bow",
    );
    const game = newGame(data, { seed: 1, classId: "plain" });
    const { monsters, maps } = stateOf(loadGame(data, saveGame(game)).game).floor;
    expect(
      monsters.map(({ kind, state, pack, confusion, loot, profile }) => [
        kind.id,
        state,
        pack,
        confusion,
        loot.length,
        profile.names.has("slow"),
      ]),
    ).toEqual([
      ["keeper", "hunting", 0, 7, 1, true],
      ...new Array(3).fill(["imp", "hunting", 0, 7, 0, true]),
    ]);
    expect(monsters.filter(({ cell }) => maps.grid.steps(cell, monsters[0]!.cell) > 2)).toEqual([]);
  });

  it.each([
    ["by_run", 1, 1],
    ["by_floor", 1, 2],
    ["each_time", 2, 2],
  ])("chooses %s", (chosen, onAFloor, inARun) => {
    const data = withSpawn(`[spawn] id = s; among = imp post; chosen = ${chosen}`, 20);
    const runs = [1, 2, 3, 4, 5, 6].map((seed) =>
      [1, 2, 4, 5, 7].map((depth) => monstersOn(buildFloorAlone(data, { seed, depth }))),
    );
    const most = (lists: string[][]) => Math.max(...lists.map((list) => new Set(list).size));
    expect([most(runs.flat()), most(runs.map((run) => run.flat())), new Set(runs.flat(2)).size]).toEqual([
      onAFloor,
      inARun,
      2,
    ]);
  });

  it("draws from deeper, and no more than its most", () => {
    const kinds = (table: string) =>
      tally(
        built(withSpawn(table, 30, ["monster.imp.floors=1 1", "monster.post.floors=1 1"]), 1).flatMap(
          monstersOn,
        ),
      );
    expect(kinds("[spawn] id = s; deeper = 1")).toEqual({ slinger: 30 });
    expect(
      kinds("[spawn] id = s; among = imp rare:1000; [spawn] id = rare; among = keeper; most = 2"),
    ).toEqual({ imp: 28, keeper: 2 });
  });

  it("serves summons, arrivals and vaults", () => {
    const floors = lines(
      "[floor] id = f; arrivals = pair; arrivals_up_to = 2; [spawn] id = pair; band = keeper slinger",
    );
    const mod = { "floors.txt": floors, "effects.txt": lines("[summon] id = call; spawn = pair") };
    const summoner = new Scenario(["#######", "#..@..#", "#######"], {
      mod,
      pack: ["heal"],
      set: ["item.heal.effect=call"],
    });
    summoner.use("heal");
    const waiter = new Scenario(["#########", "#@#.....#", "#########"], {
      mod,
      set: ["arrivals_every=2", "random_cell_tries=5000"],
    });
    waiter.wait(12);
    const vaulted = gameWith(
      `${FLOOR}; grid = 2 1; room_width = 9; room_height = 9; monsters = 0; items = 0; vault_one_in = 1; [spawn] id = pair; band = keeper slinger`,
      ["vault.hoard.spawn=pair", "vault.hoard.loot=bow"],
    );
    const [floor] = built(vaulted, 1);
    expect([summoner.state.floor, waiter.state.floor, floor!].map(monstersOn)).toEqual(
      new Array(3).fill(["keeper", "slinger"]),
    );
    expect(itemsOn(floor!)).toEqual(["bow", "bow"]);
  });
});

describe("[loot]", () => {
  it("nests, draws from a family by frequency, and may give nothing", () => {
    const counts = tally(
      built(
        withLoot("[loot] id = l; among = potion:7 arms:2 nothing; [loot] id = arms; among = club bow", 100),
        10,
      ).flatMap(itemsOn),
    );
    expect(
      Object.fromEntries(Object.entries(counts).map(([id, count]) => [id, Math.round(count / 100)])),
    ).toEqual({ tonic: 6, bane: 1, club: 1, bow: 1 });
  });

  it("gives all of some things, in a variant and a count", () => {
    const text = `${FLOOR}; monsters = 0; items = 1; loot = l; [loot] id = l; all = club:2 arrow gold; variant = fine; count = 10 * depth`;
    const [floor] = built(
      gameWith(text, [], { "families.txt": lines("[variant] id = fine; plus = 2") }),
      1,
      2,
    );
    expect(floor!.piles.map(({ item }) => `${item.count} ${item.kind.id} +${item.bonus}`)).toEqual([
      "1 club +2",
      "1 club +2",
      "20 arrow +2",
      "20 gold +2",
    ]);
  });

  it("guarantees so many in each stretch, on floors that the seed chooses", () => {
    const data = withLoot("[loot] id = l; among = bow; guaranteed = 2; every = 3; floors = 2 7", 0);
    const runs = [1, 2, 3, 4].map((seed) =>
      itemsDown(data, seed, 8)
        .map(({ length }) => length)
        .join(""),
    );
    for (const run of runs) expect(run).toMatch(/^0(011|101|110){2}0$/);
    expect(new Set(runs).size).toBeGreaterThan(1);
  });

  it("forces a table after so many floors without it, across saves", () => {
    const data = withLoot(
      "[loot] id = l; among = club meal:0; [loot] id = meal; among = tonic; forced_after = 2",
      2,
    );
    expect(itemsDown(data, 1, 6).map((items) => items.join())).toEqual([
      "club,club",
      "club,club",
      "tonic,club",
      "club,club",
      "club,club",
      "tonic,club",
    ]);
  });

  it("reads how often a table has been drawn, which makes a deck", () => {
    const deck =
      "[loot] id = l; among = a:(3 - count) b:(2 - count); [loot] id = a; among = club; [loot] id = b; among = bow";
    expect(tally(itemsDown(withLoot(deck, 2), 1, 4).flat())).toEqual({ club: 3, bow: 2 });
  });

  it("lays a choice side by side, and takes the others away with the first", () => {
    const data = withLoot("[loot] id = l; all = club bow coat; take_one = yes", 1);
    const state = stateOf(newGame(data, { seed: 1, classId: "plain" }));
    const cells = state.floor.piles.map(({ cell }) => cell);
    expect(cells.filter((cell) => state.floor.maps.grid.steps(cell, cells[0]!) > 1)).toEqual([]);
    const first = newGame(data, { seed: 1, classId: "plain" });
    stateOf(first).hero.cell = cells[0]!;
    const { game } = loadGame(data, saveGame(first));
    expect(game.view.pileChoices).toEqual([cells]);
    expect(typesOf(game.act({ type: "pick_up" }))).toEqual([
      "item_picked_up",
      "item_withdrawn",
      "item_withdrawn",
    ]);
    expect([game.view.piles, game.view.pileChoices, game.view.hero.pack.length]).toEqual([[], [], 1]);
  });

  it("is carried by the monsters that a floor is built with, and dropped by any", () => {
    const set = [
      "monster.imp.carries=bow",
      "monster.imp.drops=coat",
      "monster.imp.hp=1",
      "item.heal.effect=create_monster",
      "monster.post.floors=2 9",
    ];
    const game = new Scenario(["#######", "#.@i..#", "#######"], { set, pack: ["heal"] });
    game.step("east");
    expect(itemsOn(game.state.floor)).toEqual(["bow", "coat"]);
    game.use("heal");
    expect(game.state.floor.monsters.map(({ loot }) => loot)).toEqual([[]]);
    const carriers = built(
      withSpawn("[spawn] id = s; among = imp", 200, [
        "monster.imp.carries=bow",
        "monster.imp.carry_chance=25",
      ]),
      4,
    );
    expect(
      Math.round(carriers.flatMap(({ monsters }) => monsters.flatMap(({ loot }) => loot)).length / 100),
    ).toBe(2);
  });
});
