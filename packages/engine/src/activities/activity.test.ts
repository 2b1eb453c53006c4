import { describe, expect, it } from "vitest";
import type { GameEvent } from "../events.js";
import { Scenario, type Setup } from "../testing/scenario.js";
import { type Errand, startActivity } from "./activity.js";

const corridor = (row: string, setup?: Setup) =>
  new Scenario(["#".repeat(row.length + 2), `#${row}#`, "#".repeat(row.length + 2)], setup);

/** Runs an errand, and gives why and on which turn it stopped. */
function run(game: Scenario, errand: Errand) {
  const activity = startActivity(game.view, errand);
  let events: readonly GameEvent[] = [];
  for (;;) {
    const next = activity.next(events);
    if (typeof next === "string") return [next, game.view.turn];
    events = game.act(next);
  }
}

describe("resting", () => {
  it.each([
    [40, ["already_rested", 0]],
    [38, ["finished", 20]],
    [1, ["finished", 300]],
  ])("from %i health gives %j", (health, outcome) => {
    const game = corridor("@", { set: ["heal_every=10"] });
    game.hero.health = health;
    expect(run(game, { type: "rest" })).toEqual(outcome);
  });
});

describe("travel", () => {
  it("arrives, and doesn't descend", () => {
    const game = corridor("@..>");
    expect([run(game, { type: "travel", to: game.cell(4, 1) }), game.view.depth]).toEqual([
      ["finished", 3],
      1,
    ]);
  });

  it("has no route to a wall or the unexplored", () => {
    const game = corridor("@+..");
    expect([0, 4].map((x) => run(game, { type: "travel", to: game.cell(x, 1) }))).toEqual(
      Array(2).fill(["no_route", 0]),
    );
  });

  it("stops when the hero is hurt", () => {
    const game = corridor("@^..");
    expect(run(game, { type: "travel", to: game.cell(4, 1) })).toEqual(["hurt", 1]);
  });
});

describe("exploring", () => {
  it("opens doors, and ends for free", () => {
    expect(run(corridor("@.+.."), { type: "explore" })).toEqual(["nothing_to_explore", 2]);
  });

  it.each([
    ["@+.z", "monster_in_sight"],
    ["@+.$+.", "interrupted"],
  ])("in %s stops as %s", (row, halt) => {
    expect(run(corridor(row), { type: "explore" })).toEqual([halt, 1]);
  });

  it("fetches nothing that it is told to leave", () => {
    const game = corridor("@$!");
    run(game, { type: "explore", fetchLoot: true, leave: [game.cell(2, 1)] });
    expect([game.hero.gold, game.carried]).toEqual([0, ["tonic"]]);
  });

  it("can fetch loot on its way, and leaves what won't fit", () => {
    const game = corridor("@+!$!", { set: ["class.*.kit=club", "pack_slots=1"], pack: ["coat"] });
    expect(run(game, { type: "explore", fetchLoot: true })[0]).toBe("nothing_to_explore");
    expect([game.hero.gold, game.view.piles.length]).toEqual([7, 2]);
  });
});

it("starts nothing with a monster in sight or while poisoned, and only rest while confused", () => {
  expect(run(corridor("@..z"), { type: "explore" })).toEqual(["monster_in_sight", 0]);
  const game = corridor("@+.");
  game.hero.conditions.confused = 5;
  expect([run(game, { type: "explore" })[0], run(game, { type: "rest" })[0]]).toEqual([
    "confused",
    "already_rested",
  ]);
  game.hero.conditions.poisoned = 5;
  expect(run(game, { type: "rest" })[0]).toBe("poisoned");
});

it("searches for as many turns as it is told", () => {
  const game = new Scenario(["###", "#@#", "###"]);
  const activity = startActivity(game.view, { type: "search", turns: 2 });
  expect([activity.next([]), activity.next([]), activity.next([])]).toEqual([
    { type: "search" },
    { type: "search" },
    "finished",
  ]);
});

it("passes a sleeper that it is told to, but never strikes it, and stops when it wakes", () => {
  const game = new Scenario(["######", "#@.z.#", "######"], { set: ["wake_one_in=1000"] });
  const errand = { type: "travel", to: game.cell(4, 1), despite: [1] } as const;
  expect(startActivity(game.view, { ...errand, despite: [] }).next([])).toBe("monster_in_sight");
  const activity = startActivity(game.view, errand);
  expect(activity.next([])).toEqual({ type: "step", direction: "east" });
  game.hero.cell += 1;
  expect(activity.next([])).toBe("monster_in_sight");
  game.hero.cell -= 1;
  game.monster.state = "hunting";
  game.step("west");
  expect(startActivity(game.view, errand).next([])).toBe("monster_in_sight");
});
