import { classicPlayer, novicePlayer } from "@amulets/bot";
import { rulesHash } from "@amulets/content";
import { describe, expect, it } from "vitest";
import { loadGame } from "./change.js";
import { CHANGES } from "./changes.js";
import { HELPFUL, measureItemUse } from "./item-use.js";
import { createJudge, marksOf } from "./judging.js";

const named = (id: string) => CHANGES.find((change) => change.id === id)!;

describe("the changes", () => {
  it("number thirty or more, and each loads and alters the rules", () => {
    expect(new Set(CHANGES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(30);
    const idle = CHANGES.filter(
      (change) =>
        rulesHash(loadGame(change.game, change.base ?? {}, change)) ===
        rulesHash(loadGame(change.game, change.base ?? {})),
    );
    expect(idle).toEqual([]);
  }, 120_000);

  it("are found by the novice, and one that is labelled backwards counts as wrong", async () => {
    const judge = createJudge("novice", { first: 1, count: 16 });
    const changes = ["diver/deadly-harpoons", "diver/an-ability-that-heals"].map(named);
    const judgements = [await judge(changes[0]!), await judge(changes[1]!)];
    expect(marksOf(judgements)).toEqual({ wrong: 0, large: 2, largeFound: 2, passes: true });
    const backwards = await judge({ ...changes[0]!, makesIt: "harder" });
    expect(marksOf([...judgements, backwards])).toEqual({ wrong: 1, large: 3, largeFound: 2, passes: false });
  }, 120_000);
});

describe("the use of items", () => {
  it.each(["amulets", "rogue"] as const)("is measured for items that %s has", (game) => {
    expect(loadGame(game).items.map(({ id }) => id)).toEqual(expect.arrayContaining([...HELPFUL[game]]));
  });

  it("shows that the novice throws the harpoons that the classic player only carries", () => {
    const data = loadGame("amulets");
    const [novice, classic] = [novicePlayer, classicPlayer].map(
      (player) => measureItemUse(data, player, { first: 1, count: 1 }).get("harpoon")!,
    );
    expect(classic!.carried).toBeGreaterThan(0);
    expect(classic!.used).toBe(0);
    expect(novice!.used).toBeGreaterThan(0);
  }, 120_000);
});
