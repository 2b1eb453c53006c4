import { classicPlayer, novicePlayer, type PlayerKind } from "@amulets/bot";
import { rulesHash } from "@amulets/content";
import { createLocalRunner } from "@amulets/lab";
import { describe, expect, it } from "vitest";
import { type Edit, type GameName, loadGame } from "./change.js";
import { CHANGES } from "./changes.js";
import { faultIn, HELPFUL, measureItemUse } from "./item-use.js";
import { createJudge, marksOf } from "./judging.js";
import { STRANGER_IDS, STRANGERS } from "./strangers.js";

const named = (id: string) => CHANGES.find((change) => change.id === id)!;

describe("the changes", () => {
  it("number thirty or more, and each loads and alters the rules", () => {
    expect(new Set(CHANGES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(30);
    const hashOf = (game: GameName, ...edits: Edit[]) => rulesHash(loadGame(game, ...edits));
    const asShipped = new Map(
      [...new Set(CHANGES.map(({ game }) => game))].map((game) => [game, hashOf(game)]),
    );
    const idle = CHANGES.filter((change) => {
      const { game, base } = change;
      return hashOf(game, base ?? {}, change) === (base ? hashOf(game, base) : asShipped.get(game));
    });
    expect(idle).toEqual([]);
  }, 120_000);

  it("are found by the novice, and one that is labelled backwards counts as wrong", async () => {
    const judge = createJudge(createLocalRunner(), "novice", { first: 1, count: 25 });
    const changes = ["amulets-1/diver/deadly-harpoons", "amulets-1/diver/an-ability-that-heals"].map(named);
    const judgements = [await judge(changes[0]!), await judge(changes[1]!)];
    expect(marksOf(judgements)).toEqual({ wrong: 0, large: 2, largeFound: 2, passes: true });
    const backwards = await judge({ ...changes[0]!, makesIt: "harder" });
    expect(marksOf([...judgements, backwards])).toEqual({ wrong: 1, large: 3, largeFound: 2, passes: false });
  }, 120_000);
});

describe("the use of items", () => {
  it.each(["amulets", "amulets-1", "rogue"] as const)(
    "is measured for items that %s has, and for strangers to it",
    (game) => {
      const [plain, mixed] = [loadGame(game), loadGame(game, STRANGERS)];
      expect(plain.items.map(({ id }) => id)).toEqual(expect.arrayContaining([...HELPFUL[game]]));
      expect(mixed.items).toHaveLength(plain.items.length + STRANGER_IDS.length);
      expect(mixed.effects).toHaveLength(
        (plain.effects?.length ?? 0) + STRANGERS.records["effects.txt"]!.length,
      );
    },
  );

  it("shows that the novice uses what the classic player only carries", () => {
    const data = loadGame("amulets-1", STRANGERS);
    const usesBy = (player: PlayerKind) =>
      [...measureItemUse(data, player, { first: 1, count: 2 }, ["harpoon", "fangs"]).values()].map(
        ({ used, usedSooner }) => used + usedSooner,
      );
    expect([novicePlayer, classicPlayer].map(usesBy)).toEqual([
      [2, 2],
      [0, 0],
    ]);
  });

  it.each([
    [{ carried: 10, used: 5, usedSooner: 0 }, undefined],
    [{ carried: 10, used: 4, usedSooner: 20 }, "under half"],
    [{ carried: 1, used: 0, usedSooner: 9 }, undefined],
    [{ carried: 2, used: 2, usedSooner: 1 }, "too few to say"],
  ])("judges %o as %s", (use, fault) => {
    expect(faultIn(use)).toBe(fault);
  });
});
