import { FAIR_RULES, testContent } from "@amulets/testing/game";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice } from "./dice.js";
import { isGround } from "./dungeon/terrain.js";
import { gameOf, newGame } from "./game.js";
import { stateOf } from "./inspect/index.js";
import { loadGame, saveGame } from "./storage/save.js";
import { busyContent, portrait, randomAction } from "./testing/random-play.js";

const starts = fc.record({
  seed: fc.integer({ min: 1, max: 2 ** 31 }),
  classId: fc.constantFrom("plain", "archer", "seer"),
});

describe.each([
  ["the original's rules", busyContent()],
  ["every switch on", busyContent(FAIR_RULES)],
])("random play with %s", (_, data) => {
  it("keeps health in bounds, one creature and one pile a cell, and the unseen out of events", () => {
    fc.assert(
      fc.property(starts, (start) => {
        const game = newGame(data, start);
        const state = stateOf(game);
        const dice = new Dice(start.seed);
        for (let count = 0; count < 500 && !game.view.ending; count++) {
          const events = game.act(randomAction(game.view, dice));
          const { hero, floor } = state;
          const cells = [hero, ...floor.monsters].map(({ cell }) => cell);
          const faults = {
            health:
              hero.health < 0 || hero.health > hero.maxHealth || (hero.health === 0) !== !!hero.killedBy,
            monsterHealth: floor.monsters.some(({ health, kind }) => !(health > 0 && health <= kind.hp)),
            sharedCell: new Set(cells).size !== cells.length,
            inAWall: !cells.every((cell) => isGround(floor.terrain[cell])),
            lostTrack: floor.monsters.some((monster) => floor.occupants[monster.cell] !== monster),
            sharedPile: new Set(floor.piles.map(({ cell }) => cell)).size !== floor.piles.length,
            pack: hero.pack.length > data.rules.packSlots || hero.pack.some((item) => item.count < 1),
            unseen: [events, game.view.monsters].some((shown) => JSON.stringify(shown).includes('"id":0')),
          };
          if (Object.values(faults).includes(true)) throw new Error(JSON.stringify(faults));
        }
      }),
      { numRuns: 25 },
    );
  });

  it("is the same for the same seed and actions, saved and loaded at any turn or not", () => {
    fc.assert(
      fc.property(starts, fc.integer({ min: 10, max: 90 }), (start, saveEvery) => {
        const game = newGame(data, start);
        let resumed = newGame(data, start);
        const dice = new Dice(start.seed);
        for (let count = 1; count <= 300; count++) {
          const action = randomAction(game.view, dice);
          expect(resumed.act(action)).toEqual(game.act(action));
          if (count % saveEvery === 0) resumed = loadGame(data, saveGame(resumed)).game;
        }
        expect(portrait(resumed.view)).toEqual(portrait(game.view));
        expect(JSON.parse(saveGame(resumed)).run).toEqual(JSON.parse(saveGame(game)).run);
      }),
      { numRuns: 15 },
    );
  });

  it("never shows a stale list", () => {
    const game = newGame(data, { seed: 3, classId: "archer" });
    const dice = new Dice(3);
    for (let count = 0; count < 600; count++) {
      game.act(randomAction(game.view, dice));
      const fresh = gameOf({ ...stateOf(game) }).view;
      const lists = ({ piles, monsters, hero }: typeof fresh) => [piles, monsters, hero.pack, hero.equipment];
      expect(lists(game.view)).toEqual(lists(fresh));
    }
  });
});

it.each([0, 1.5, 2 ** 32, Number.NaN])("refuses the seed %s", (seed) => {
  expect(() => newGame(testContent(), { seed, classId: "plain" })).toThrow(
    /A seed is a whole number from 1 to/,
  );
});

it("names the classes when asked for another", () => {
  expect(() => newGame(testContent(), { seed: 1, classId: "bard" })).toThrow(
    "There are: plain, archer, seer.",
  );
});

it.each([
  null,
  "wait",
  { type: "dance" },
  { type: "step" },
  { type: "step", direction: "up" },
  { type: "drop", slot: "a" },
])("throws at %j, which is no action", (action) => {
  const game = newGame(testContent(), { seed: 1, classId: "plain" });
  expect(() => game.act(action as never)).toThrow(/Not an action/);
});
