import { builtInPlayers } from "@amulets/bot";
import { GAME_FILES, type GameData, rulesHash } from "@amulets/content";
import { describe, expect, it } from "vitest";
import {
  compare,
  gate,
  measuringPlayer,
  parseVariable,
  sweep,
  tune,
  writeComparison,
  writeGate,
  writeSweep,
} from "../index.js";
import { modelGame, modelRunner, modelSource, winsIf } from "../measures/model-game.test-support.js";

const plain = modelGame();
const forExperts = modelGame([], "game.player=expert");
const seeds = { first: 1, count: 40 };
const bySkill = () => modelRunner(({ player, luck }) => winsIf(luck < (player === "expert" ? 0.9 : 0.1)));
const playersIn = ({ batches }) => batches.map(({ player, playerOptions }) => [player, playerOptions ?? {}]);

describe("the game's player", () => {
  it("may be any built-in one, and isn't in the rules hash", () => {
    const { types } = GAME_FILES.find(({ name }) => name === "game.txt").collection;
    expect(Object.keys(types[0].find("player").field.choices)).toEqual(Object.keys(builtInPlayers));
    expect(rulesHash(forExperts)).toBe(rulesHash(plain));
  });

  it.each([
    [{}, "expert"],
    [{ player: "classic" }, "classic"],
    [{ playerOptions: { turn_limit: "5" } }, "expert"],
    [{ playerOptions: { turn_limit: "5", drink_below: "20" } }, "classic"],
    [{ playerOptions: { rest_below: "5", drink_below: "20" } }, "expert"],
    [{ player: "expert", playerOptions: { drink_below: "20" } }, "expert"],
  ])("with %j gives way to %s", (choice, player) => {
    expect(measuringPlayer(forExperts, choice)).toBe(player);
  });

  it("is never a module, even in data that no loader has checked", () => {
    const forged = { ...plain, game: { player: "./evil.mjs" } } as unknown as GameData;
    expect(() => measuringPlayer(forged)).toThrow(/the players are classic/);
  });

  it("plays the goals that name none, and every form of the gate says so", async () => {
    const goal = { measure: "win_rate", class: "monk", between: "0 100" };
    const data = modelGame([goal, { ...goal, player: "classic" }], "game.player=expert");
    const result = await gate(bySkill(), { data, seeds: 5 });
    expect(result.goals.map(({ player }) => player)).toEqual(["expert", "classic"]);
    for (const format of ["text", "markdown", "html", "json", "csv", "junit", "github"] as const)
      expect(writeGate(result, format)).toContain("expert");
  });

  it("measures both versions, though the base names another", async () => {
    const runner = bySkill();
    const { warnings } = await compare(runner, { base: plain, candidate: forExperts, seeds });
    expect(runner.batches.map(({ player }) => player)).toEqual(["expert", "expert"]);
    expect(warnings).toEqual([expect.stringContaining("--base-player classic")]);
  });
});

describe("comparing players", () => {
  const same = { base: plain, candidate: plain, seeds, skipIfSame: true };

  it("plays the same rules, and names both players in every form", async () => {
    const result = await compare(bySkill(), { ...same, player: "expert", basePlayer: "classic" });
    expect(result.all.verdict).toBe("easier");
    expect(writeComparison(result, "text")).toContain("The candidate's player does better");
    for (const format of ["text", "markdown", "html", "json", "csv"] as const)
      expect(writeComparison(result, format)).toMatch(/classic.*expert|expert.*classic/s);
  });

  it("gives a named base player only its own options, and otherwise lays them over the shared", async () => {
    const options = { playerOptions: { turn_limit: "9" }, basePlayerOptions: { drink_below: "5" } };
    const [shared, own] = [bySkill(), bySkill()];
    await compare(shared, { ...same, ...options });
    await compare(own, { ...same, ...options, basePlayer: "classic" });
    const candidate = ["classic", { turn_limit: "9" }];
    expect(playersIn(shared)).toEqual([["classic", { turn_limit: "9", drink_below: "5" }], candidate]);
    expect(playersIn(own)).toEqual([["classic", { drink_below: "5" }], candidate]);
  });

  it("warns when the game differs too", async () => {
    const candidate = modelGame([], "class.monk.hp=9");
    const result = await compare(bySkill(), { ...same, candidate, basePlayer: "expert" });
    expect(writeComparison(result, "text")).toContain("Both the game and the player differ");
  });
});

describe("sweeping a player's option", () => {
  const variable = parseVariable("player.drink_below=10..90:80");

  it("says how a change lands at each value", async () => {
    // The change hurts only a careless player.
    const runner = {
      ...bySkill(),
      play: (batch) =>
        modelRunner(({ hero }) => winsIf(hero.hp === 20 || batch.playerOptions.drink_below === "90")).play(
          batch,
        ),
    };
    const source = modelSource([], "class.*.hp=9", "game.player=expert");
    const result = await sweep(runner, { source, base: plain, variable, seeds });
    expect(result).toMatchObject({
      player: "classic",
      present: 40,
      points: [
        { value: 10, all: { value: 0 }, change: { base: { value: 1 }, verdict: "harder" } },
        { value: 90, all: { value: 1 }, change: { difference: { value: 0 }, verdict: "unclear" } },
      ],
    });
    for (const format of ["text", "html"] as const)
      expect(writeSweep(result, format)).toContain("The candidate is harder at player.drink_below = 10.");
    expect(writeSweep(result, "csv")).toMatch(/^10,all,.*,classic,,1,-1,.*,harder$/m);
  });

  it("plays one version if the base has the same rules", async () => {
    const runner = bySkill();
    const result = await sweep(runner, { source: modelSource(), base: plain, variable, seeds });
    expect(playersIn(runner)).toEqual(["10", "90"].map((value) => ["classic", { drink_below: value }]));
    expect(writeSweep(result, "text")).not.toMatch(/change|does not affect/);
  });

  it.each([
    ["player.drink_below=50..150", {}, /from 0 to 100/],
    ["player.luck=1..2", {}, /no option 'luck'/],
    ["player.drink_below+=1..2", {}, /set, not added/],
    ["player.drink_below=1..2", { playerOptions: { drink_below: "3" } }, /is swept/],
    ["player.drink_below=1..2", { measure: { name: "hits_to_kill", monster: "newt" } }, /plays no runs/],
    ["class.monk.hp=1..2", { base: plain }, /a base goes with/],
  ])("refuses %s with %#, before any run", async (text, more, message) => {
    const runner = bySkill();
    const plan = { source: modelSource(), variable: parseVariable(text), seeds, ...more };
    await expect(sweep(runner, plan)).rejects.toThrow(message);
    expect(runner.batches).toEqual([]);
  });

  it("is not for tune", async () => {
    const source = modelSource([{ measure: "win_rate", between: "0 100" }]);
    await expect(tune(bySkill(), { source, variables: [variable] })).rejects.toThrow(/sweep can vary it/);
  });
});
