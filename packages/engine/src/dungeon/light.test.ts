import { describe, expect, it } from "vitest";
import type { Game } from "../game.js";
import { imagine } from "../imagine/index.js";
import { newCustomGame, stateOf } from "../inspect/index.js";
import { loadGame, saveGame } from "../storage/save.js";
import { Scenario, typesOf } from "../testing/scenario.js";
import { gameWith, lines } from "./floors.test-support.js";

const ROWS = [
  "#######    #######",
  "#.....#    #.....#",
  "#...../::::/...p.#",
  "#.....#  S #.....#",
  "#######    #######",
].map((row) => row.replaceAll(" ", "#"));

const MOD = {
  "effects.txt": lines(
    "[light] id = glow; [light] id = gloom; radius = 9; darkens = yes; [give] id = kindle; status = torch; turns = 9",
  ),
  "statuses.txt": lines("[stat] id = lamp; [status] id = torch; stats = lamp:2"),
};

/** The left room is lit, and the right one dark. */
function at(x: number, keys: string, effect: string = "glow"): Game {
  const sets = [
    `item.heal.effect=${effect}`,
    "class.plain.kit=heal:2",
    "mechanics.light_stat=lamp",
    "mechanics.finds_passages=100",
    "mechanics.finds_doors=0",
  ];
  const rows = ROWS.with(2, `${ROWS[2]!.slice(0, x)}@${ROWS[2]!.slice(x + 1)}`);
  const rooms = [
    { x: 1, y: 1, width: 5, height: 3 },
    { x: 12, y: 1, width: 5, height: 3, dark: true },
  ];
  const drawing = { rows, rooms, legend: { p: { monster: "post" } } };
  return newCustomGame(gameWith(`[floor] id = f; ${keys}`, sets, MOD), {
    seed: 1,
    classId: "plain",
    drawing,
  });
}

/** The hero's row, with a * for each cell in sight. */
function sight({ view: { map } }: Game): string {
  return Array.from({ length: 18 }, (_, x) => (map.isVisible(map.cellAt(x, 2)) ? "*" : "-")).join("");
}

describe("sight", () => {
  it.each([
    [3, "sight = rooms", "*******-----------"],
    [8, "sight = rooms", "-------***--------"],
    [13, "sight = rooms", "------------***---"],
    [13, "sight = rooms; dark_sight = 2", "-----------*****--"],
    [8, "sight = lines", "***********-------"],
    [9, "dark_corridors = yes", "*******-***-------"],
  ])("from column %i with %s", (x, keys, seen) => {
    expect(sight(at(x, keys))).toBe(seen);
  });

  it("takes in the whole of a room from its doorway, corners and all", () => {
    const game = at(7, "sight = rooms");
    const { map } = game.view;
    expect(map.terrainAt(map.cellAt(3, 2))).toBe("unexplored");
    game.act({ type: "step", direction: "west" });
    expect([sight(game), map.terrainAt(map.cellAt(6, 0)), game.view.light?.rooms]).toEqual([
      "********----------",
      "wall",
      [{ x: 1, y: 1, width: 5, height: 3 }],
    ]);
  });

  it("grows with the light_stat", () => {
    const game = at(12, "sight = rooms", "kindle");
    game.act({ type: "use", slot: 0 });
    expect([
      sight(game),
      game.view.monsters.length,
      game.view.map.terrainAt(game.view.map.cellAt(15, 2)),
    ]).toEqual(["---------*******--", 1, "floor"]);
  });

  it("tells of darkness only where the hero has been", () => {
    const { view } = at(12, "sight = rooms");
    expect([13, 16].map((x) => view.isDark(view.map.cellAt(x, 2)))).toEqual([true, false]);
    expect([view.monsters, view.light?.rooms]).toEqual([[], []]);
  });

  it("is the same in an imagined world", () => {
    const attackerSeen = (game: Game) => {
      const { data, floor } = stateOf(game);
      const foe = {
        ...floor.monsters[0]!,
        id: 1,
        kind: data.monsters.find(({ id }) => id === "slinger")!,
        cell: game.view.map.cellAt(12, 2),
        state: "hunting" as const,
      };
      const world = imagine(data, game.view);
      world.learn(game.view, undefined, [foe]);
      const hurt = world.act({ type: "wait" }).find((event) => event.type === "hero_hurt");
      return hurt && "monster" in hurt.harm && hurt.harm.monster?.id !== 0;
    };
    const [dark, lit] = [at(12, "sight = rooms"), at(12, "sight = rooms")];
    lit.act({ type: "use", slot: 0 });
    for (const game of [dark, lit])
      for (const direction of ["northeast", "east", "east", "southeast"] as const)
        game.act({ type: "step", direction });
    expect([dark, lit].map(attackerSeen)).toEqual([false, true]);
  });
});

describe("[light]", () => {
  const worked = (game: Game) =>
    game.act({ type: "use", slot: 0 }).some((event) => event.type === "effect_applied" && event.worked);

  it("lights a dark room for good, through a save", () => {
    const game = at(13, "sight = rooms");
    expect([worked(game), worked(game), game.view.monsters.length]).toEqual([true, false, 1]);
    expect(sight(loadGame(stateOf(game).data, saveGame(game)).game)).toBe("-----------*******");
  });

  it("fails in a corridor, and can darken", () => {
    const game = at(3, "sight = lines", "gloom");
    expect([worked(at(9, "sight = rooms")), worked(game), sight(game)]).toEqual([
      false,
      true,
      "--***-------------",
    ]);
  });
});

describe("doors and traps", () => {
  it("finds a secret passage by its own odds, as corridor", () => {
    const game = at(9, "sight = rooms");
    const cell = game.view.map.cellAt(9, 3);
    expect(game.view.map.terrainAt(cell)).toBe("wall");
    expect(game.act({ type: "search" })).toContainEqual({ type: "secret_passage_found", cell });
    expect(game.view.map.terrainAt(cell)).toBe("cave_floor");
  });

  it("rolls each sort's odds, and finds a doorway that can't be closed", () => {
    const set = [
      "mechanics.finds_doors=1 in 5 + self.defense",
      "mechanics.finds_traps=30%",
      "class.plain.defense=2",
    ];
    const game = new Scenario(["#S##", "#@^#", "####"], {
      set,
      mod: { "floors.txt": lines("[floor] id = f; doors = doorways") },
    }).rolling(1, 31);
    expect([typesOf(game.act({ type: "search" })), game.rolled]).toEqual([
      ["searched", "secret_door_found"],
      ["1-7", "1-100"],
    ]);
    expect([
      game.view.map.terrainAt(game.cell(1, 0)),
      game.act({ type: "close", direction: "north" }),
    ]).toEqual(["open_door", [{ type: "refused", reason: "no_open_door" }]]);
  });

  it("takes away a trap that works once, and lets routes over its cell", () => {
    const game = new Scenario(["#####", "#@^.#", "#####"], {
      set: ["trap.dart.once=yes", "mechanics.finds_traps=100"],
    });
    game.act({ type: "search" });
    const before = game.view.map.routeTo(game.cell(3, 1));
    game.step("east");
    game.act({ type: "confirm" });
    game.step("west");
    expect([
      before,
      game.hero.health < 40,
      game.view.traps,
      game.view.map.routeTo(game.cell(3, 1))?.length,
    ]).toEqual([undefined, true, [], 2]);
  });

  it.each([
    ["no", "", 12],
    ["yes", "", 9],
    ["yes", "flies", 12],
  ])("with monsters_spring_traps = %s, one that is '%s' ends with %i", (springs, is, health) => {
    const set = [
      `mechanics.monsters_spring_traps=${springs}`,
      "trap.dart.damage=3 3",
      ...(is ? [`monster.imp.is=${is}`] : []),
    ];
    const game = new Scenario(["######", "#@.^h#", "######"], { set });
    game.wait();
    expect([game.monster.health, game.view.traps.length]).toEqual([health, Number(health < 12)]);
  });

  it("drops a monster through a trapdoor", () => {
    const game = new Scenario(["######", "#@.Th#", "######"], {
      set: ["mechanics.monsters_spring_traps=yes", "trap.trapdoor.damage=1 1"],
      legend: { T: { trap: "trapdoor" } },
    });
    expect([
      typesOf(game.wait()).includes("monster_dropped"),
      game.state.floor.monsters,
      game.view.kills.size,
    ]).toEqual([true, [], 0]);
  });

  it("shows a trap that isn't hidden once it is in sight, and no sooner", () => {
    const data = gameWith("[floor] id = f; monsters = 0; traps = 60; trap_kinds = dart; start = anywhere", [
      "trap.dart.hidden=0",
    ]);
    const game = newCustomGame(data, { seed: 1, classId: "plain" });
    const inSight = stateOf(game).floor.traps.filter(({ cell }) => game.view.map.isVisible(cell));
    expect([inSight.length > 0, game.view.traps.map(({ cell }) => cell)]).toEqual([
      true,
      inSight.map(({ cell }) => cell),
    ]);
  });
});
