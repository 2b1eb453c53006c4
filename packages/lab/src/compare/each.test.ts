import { describe, expect, it } from "vitest";
import {
  healthIsWinRate,
  type Model,
  modelGame,
  modelRunner,
  modelSource,
  planFor,
  winsIf,
} from "../measures/model-game.test-support.js";
import { loadVariant } from "../sweep/variable.js";
import { compare } from "./compare.js";
import type { Comparison } from "./comparison.js";
import { writeComparison } from "./report.js";

const eachOf = (count: number, ...sets: string[]) => ({ ...planFor(count, ...sets), each: true });
const byKey = ({ changes }: Comparison) => Object.fromEntries(changes!.map((change) => [change.key, change]));

describe("the keys that differ", () => {
  it("are in every format", async () => {
    const plan = {
      ...eachOf(2, "monster.newt.hp=20", "monster.eft.like=newt", "item.cudgel.name=club"),
      each: false,
    };
    const result = await compare(modelRunner(healthIsWinRate), plan);
    expect(JSON.parse(writeComparison(result, "json")).changes).toEqual([
      { key: "monster.newt.hp", kind: "changed", base: "12", candidate: "20", affectsPlay: true },
      { key: "monster.eft", kind: "added", candidate: "monster", affectsPlay: true },
      { key: "item.cudgel.name", kind: "changed", base: "Cudgel", candidate: "club", affectsPlay: false },
    ]);
    for (const format of ["text", "markdown", "html"] as const)
      expect(writeComparison(result, format)).toMatch(
        /newt\.hp.*12 → 20.*eft.*added.*club \(no effect on play\)/s,
      );
    expect(writeComparison(result, "csv")).toContain(",monster.newt.hp monster.eft item.cudgel.name,");
  });

  it("are listed when there is nothing to play, and long values show where they part", async () => {
    const about = (end: string) =>
      modelGame([], `class.monk.about=One who walks a long way in order to ${end}.`);
    const plan = { ...eachOf(2), base: about("pray"), candidate: about("eat"), skipIfSame: true };
    const result = await compare(modelRunner(healthIsWinRate), plan);
    expect(writeComparison(result, "text")).toMatch(
      /^Nothing to compare.*class\.monk\.about +… pray\. → … eat\./s,
    );
  });
});

describe("each by itself", () => {
  it("finds the edit that did it, with the figure that it has alone, and plays the base once", async () => {
    const runner = modelRunner(healthIsWinRate);
    const result = await compare(
      runner,
      eachOf(100, "monster.newt.hp=20", "class.monk.hp=60", "monster.newt.glyph=N"),
    );
    expect(runner.batches).toHaveLength(4);
    const alone = await compare(runner, { ...eachOf(100, "class.monk.hp=60"), each: false });
    expect(byKey(result)).toMatchObject({
      "class.monk.hp": { verdict: "easier", difference: alone.all.difference },
      "monster.newt.hp": { verdict: "unclear", changedRuns: 0 },
    });
    expect(byKey(result)["monster.newt.glyph"]).not.toHaveProperty("difference");
    expect(writeComparison(result, "text")).toMatch(
      /Clear by itself: class\.monk\.hp \(\+\d.*\nThe parts add up/,
    );
    expect(writeComparison(result, "csv")).toMatch(/^all,.*,easier,.*,class\.monk\.hp$/m);
  });

  it("says when the parts don't add up", async () => {
    const needsBoth: Model = ({ data, hero, luck }) =>
      winsIf(luck < (hero.hp > 20 && data.monsters[0]!.hp < 12 ? 0.8 : 0.2));
    const result = await compare(modelRunner(needsBoth), eachOf(60, "monster.newt.hp=3", "class.monk.hp=60"));
    expect(result.interplay).toMatchObject({
      sumOfParts: 0,
      addsUp: false,
      remainder: { value: result.all.difference.value },
    });
    expect(writeComparison(result, "text")).toMatch(/None is clear by itself.*\nThe parts don't add up/);
  });

  it("seldom blames one of many idle changes, or finds that they act on one another", async () => {
    const redealt: Model = ({ data: { monsters, classes }, luckWith }) =>
      winsIf(
        luckWith(
          monsters[0]!.sight + 10 * monsters[0]!.hp + classes.reduce((all, { hp }) => 7 * all + hp, 0),
        ) < 0.3,
      );
    const plan = eachOf(40, "monster.newt.sight=6", "monster.newt.hp=13", "class.*.hp=21");
    const results: Comparison[] = [];
    for (let trial = 0; trial < 20; trial++)
      results.push(
        await compare(modelRunner(redealt), { ...plan, seeds: { first: 1 + 40 * trial, count: 40 } }),
      );
    const count = (isWrong: (result: Comparison) => boolean) => results.filter(isWrong).length;
    expect(count(({ changes }) => changes!.some(({ verdict }) => verdict !== "unclear"))).toBeLessThanOrEqual(
      4,
    );
    expect(count(({ interplay }) => !interplay!.addsUp)).toBeLessThanOrEqual(2);
  });

  it("measures a key on top of the new record that it names, and a removal after the key that let go", async () => {
    const plan = eachOf(20, "weapon.flail.like=cudgel", "class.*.kit=flail", "item.cudgel.remove=yes");
    const flailWins: Model = ({ hero }) => winsIf(JSON.stringify(hero.kit).includes("flail"));
    const changes = byKey(await compare(modelRunner(flailWins), plan));
    expect(changes["item.flail"]).toMatchObject({ changedRuns: 0 });
    expect(changes["class.monk.kit"]).toMatchObject({
      needs: ["item.flail"],
      changedRuns: 20,
      verdict: "easier",
    });
    expect(changes["item.cudgel"]).toMatchObject({
      changedRuns: 0,
      needs: expect.arrayContaining(["class.monk.kit"]),
    });
  });

  it("measures as one the changes that need each other", async () => {
    const source = {
      ...modelSource(),
      sets: ["rules.last_floor=3", "rules.amulet_floors=3", "vault.nook.floors=3 3", "class.monk.hp=30"],
    };
    const result = await compare(modelRunner(healthIsWinRate), {
      ...eachOf(20),
      candidate: loadVariant(source, []),
    });
    expect(byKey(result)["rules.amulet_floors"]!.together).toContain("vault.nook.floors");
    expect(byKey(result)["class.monk.hp"]).not.toHaveProperty("together");
    expect(writeComparison(result, "text")).toContain("measured as one");
  });

  it("goes on until every part is clear", async () => {
    const plan = { ...eachOf(2000, "monster.newt.hp=20", "class.monk.hp=90"), untilClear: {} };
    expect(byKey(await compare(modelRunner(healthIsWinRate), plan))).toMatchObject({
      "class.monk.hp": { verdict: "easier" },
      "monster.newt.hp": { noLargerThan: 0.05 },
    });
  });

  it("plays nothing more for a lone change, and refuses two players", async () => {
    const runner = modelRunner(healthIsWinRate);
    await compare(runner, eachOf(5, "class.monk.hp=60", "monster.newt.glyph=N"));
    expect(runner.batches).toHaveLength(2);
    await expect(compare(runner, { ...eachOf(5), basePlayer: "expert" })).rejects.toThrow("same player");
  });
});
