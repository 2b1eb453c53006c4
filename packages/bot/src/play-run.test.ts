import { checksumOf, ENGINE_VERSION, type Game } from "@amulets/engine";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { classicPlayer, type Player, playRun, readPlayerOptions } from "./index.js";

const data = testContent(["class.*.hp=90"]);
const playWith = (decide: () => unknown, options = {}) =>
  playRun(data, {
    seed: 1,
    classId: "plain",
    options,
    player: { name: "mine", create: () => ({ decide }) as Player },
  });

it("is stuck at the turn limit, and keeps its last twelve decisions", () => {
  const result = playWith(() => ({ action: { type: "wait" }, reason: "dawdles" }), { turn_limit: 20 });
  expect(result).toMatchObject({ class: "plain", seed: 1, ending: "stuck", floor: 1, turns: 20 });
  expect(result.lastDecisions!.map(({ turn }) => turn)).toEqual([
    8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19,
  ]);
  expect(result.lastDecisions![0]).toEqual({ turn: 8, floor: 1, x: 7, y: 13, reason: "dawdles" });
});

it("can't be kept going by actions that only follow on", () => {
  const result = playWith(() => ({ action: { type: "wait" }, reason: "", followsOn: true }), {
    turn_limit: 5,
  });
  expect(result.turns).toBe(6);
});

it.each([
  [() => JSON.parse("{"), /^the player threw: /],
  [() => undefined, /^the player returned undefined, not \{ action, reason \}$/],
  [() => ({ action: { type: "step", direction: "up" }, reason: "" }), /^the player returned \{"action"/],
  [() => ({ action: { type: "wait" } }), /^the player returned /],
  [() => Promise.reject(new Error("late")), /^the player returned a promise/],
  [
    () => ({ action: { type: "cancel" }, reason: "" }),
    /^the player made 1000 decisions without passing a turn$/,
  ],
])("ends the run of a broken player with a cause: %#", (decide, cause) => {
  expect(playWith(decide)).toMatchObject({ ending: "stuck", turns: 0, cause: expect.stringMatching(cause) });
});

describe("player options", () => {
  it("have defaults", () => {
    expect(readPlayerOptions(classicPlayer, { drink_below: "20" })).toEqual({
      drink_below: 20,
      turn_limit: 30_000,
    });
  });

  it.each([
    [{ constructor: "1" }, "the classic player has no option 'constructor'; it has turn_limit, drink_below"],
    [{ drink_below: "101" }, "'drink_below' should be a whole number from 0 to 100, not '101'"],
    [{ drink_below: "" }, "should be a whole number"],
    [{ turn_limit: "1e3" }, "should be a whole number"],
  ])("refuse %j", (given, message) => {
    expect(() => readPlayerOptions(classicPlayer, given)).toThrow(message);
  });
});

// If these runs change, the same content and actions now play differently: raise ENGINE_VERSION,
// and pin the new runs under the new number.
it(`plays the runs pinned for engine version ${ENGINE_VERSION}`, async () => {
  const lively = [
    "rules.cursed_percent=30",
    "rules.arrivals_every=150",
    "rules.blind_turns=12",
    "monster.imp.on_hit=confuse 10",
    "monster.imp.on_death=create_monster 20",
    "monster.post.on_death=fireball 50",
  ];
  const lines = [[], [...FAIR_RULES, ...lively]].flatMap((sets) => {
    const content = testContent(["class.*.hp=60", "rules.cave_floors=2", ...sets]);
    return content.classes.flatMap(({ id: classId }) =>
      [1, 2].map((seed) => {
        let game: Game;
        const onStart = (started: Game) => {
          game = started;
        };
        const plan = { seed, classId, player: classicPlayer, options: { turn_limit: 2000 }, onStart };
        const { ending, floor, turns, cause } = playRun(content, plan);
        return `${classId} ${seed} ${ending} ${floor} ${turns} ${checksumOf(game!)} ${cause ?? ""}`.trim();
      }),
    );
  });
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(
    `./fixtures/runs-of-engine-${ENGINE_VERSION}.txt`,
  );
});
