import { FAIR_RULES } from "@amulets/testing/game";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice } from "../dice.js";
import { openDoor } from "../dungeon/doors.js";
import { setTerrain } from "../dungeon/floor.js";
import { SECRET_DOOR, WALL } from "../dungeon/terrain.js";
import { gameOf, newGame } from "../game.js";
import { stateOf } from "../inspect/index.js";
import { isKnown } from "../items/knowledge.js";
import { loadGame, saveGame } from "../storage/save.js";
import { busyContent, portrait, randomAction } from "../testing/random-play.js";
import { Scenario } from "../testing/scenario.js";

it("shows the same whatever is hidden", () => {
  const data = busyContent(FAIR_RULES);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), fc.nat(200), (seed, actions) => {
      const game = newGame(data, { seed, classId: "archer" });
      const dice = new Dice(seed);
      for (let count = 0; count < actions; count++) game.act(randomAction(game.view, dice));

      const twin = stateOf(loadGame(data, saveGame(game)).game);
      const { floor } = twin;
      const unseen = floor.monsters.filter(({ cell }) => !game.view.map.isVisible(cell));
      for (const { cell } of unseen) floor.occupants[cell] = undefined;
      floor.monsters = floor.monsters.filter((monster) => !unseen.includes(monster));
      floor.traps.splice(0, Infinity, ...floor.traps.filter(({ known }) => known));
      floor.piles.splice(
        0,
        Infinity,
        ...floor.piles.filter(({ seen, item }) => seen || item.kind.type === "amulet"),
      );
      floor.terrain.forEach((terrain, cell) => {
        if (terrain === SECRET_DOOR || game.view.map.terrainAt(cell) === "unexplored")
          setTerrain(floor, cell, WALL);
      });
      for (const item of [...twin.hero.pack, ...floor.piles.map((pile) => pile.item)]) {
        item.cursed = !item.cursed;
        // The same disguise over another effect.
        if (!isKnown(twin, item.kind))
          Object.assign(item, { kind: { ...item.kind, name: "other", effect: "curse" } });
      }
      expect(portrait(gameOf(twin).view)).toEqual(portrait(game.view));
    }),
    { numRuns: 30 },
  );
});

it("tells the same whatever is hidden", () => {
  const play = (hidden: string, potion: string) => {
    const game = new Scenario(["###########", `#@.x.#${hidden}#`, "###########"], {
      legend: { x: { item: potion } },
      set: ["monster.imp.traits=opens_doors"],
    });
    const events = [...game.step("east", "east"), ...game.act({ type: "pick_up" }), ...game.wait(20)];
    return JSON.stringify(events, (key, value) => (key === "look" ? undefined : value));
  };
  expect(play("i+.^", "bane")).toBe(play("....", "tonic"));
});

it("numbers monsters as they are first seen, which says nothing of the rest", () => {
  const game = new Scenario(["#######", "#zz#@p#", "#######"]);
  expect(game.view.monsters).toMatchObject([{ id: 1, health: 30, asleep: false }]);
});

describe("a door that opens out of sight", () => {
  it.each([
    ["no", "open_door"],
    ["yes", "closed_door"],
  ])("with remembered_doors = %s is shown as %s", (value, terrain) => {
    const game = new Scenario(["#######", "#@/.+.#", "#######"], { set: [`remembered_doors=${value}`] });
    game.act({ type: "close", direction: "east" });
    openDoor(game.state, game.cell(4, 1), false);
    expect(game.view.map.terrainAt(game.cell(4, 1))).toBe(terrain);
  });
});

it.each([
  ["no", 2],
  ["yes", 4],
])("with remembered_doors = %s, a line of fire past an unseen monster is %i long", (value, length) => {
  const game = new Scenario(["#######", "#@.p..#", "#######"], { set: [`remembered_doors=${value}`] });
  game.hero.conditions.blind = 5;
  expect(game.view.map.lineOfFire("throw", game.cell(5, 1))).toHaveLength(length);
});

it("sees nine cells", () => {
  const game = new Scenario(["##############", "#@...........#", "##############"]);
  expect([10, 11].map((x) => game.view.map.isVisible(game.cell(x, 1)))).toEqual([true, false]);
});
