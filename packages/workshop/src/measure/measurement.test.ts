import { loadContent } from "@amulets/content";
import { compare, createLocalRunner } from "@amulets/lab";
import { expect, it } from "vitest";
import { type Measurement, measure } from "../index.js";
import { smallGame, testHost } from "../small-game.test-support.js";

const load = (...sets: string[]) => loadContent({ base: { name: "", files: smallGame.files }, sets }).data!;
const plan = { base: load(), candidate: load("monster.newt.damage=20 30"), seeds: { first: 5, count: 12 } };

/** Every state that is told of. Time passes once in thirteen runs. */
async function follow(measured = plan, stopAfter = Number.POSITIVE_INFINITY) {
  const { schedule, runTimers } = testHost();
  const controller = new AbortController();
  const local = createLocalRunner();
  const told: Measurement[] = [];
  let runs = 0;
  async function* play(...args: Parameters<typeof local.play>) {
    for await (const run of local.play(...args)) {
      if (++runs % 13 === 0) runTimers();
      if (runs === stopAfter) controller.abort();
      yield run;
    }
  }
  const runner = { play, close: local.close };
  await measure(measured, {
    runner,
    schedule,
    signal: controller.signal,
    onChange: (each) => told.push(each),
  });
  return told;
}

it("narrows the estimate, and gives the lab's verdict only at the planned count", async () => {
  const told = await follow();
  const early = told.slice(1, -1).map(({ comparison }) => comparison!);
  const widths = early.map(({ all: { difference } }) => difference.high - difference.low);
  expect(early[0]!.seeds.count).toBe(1);
  expect(early.length).toBeLessThan(6);
  expect(widths.at(-1)).toBeLessThan(widths[0]!);
  expect(early.map(({ all }) => all.verdict)).not.toContain("harder");
  expect(told.at(-1)).toMatchObject({ status: "done", comparison: await compare(createLocalRunner(), plan) });
  expect(told.at(-1)!.comparison!.all.verdict).toBe("harder");
});

it("keeps the estimate when stopped, with no verdict", async () => {
  const last = (await follow(plan, 43)).at(-1);
  expect(last).toMatchObject({
    status: "stopped",
    comparison: { complete: false, all: { verdict: "unclear" } },
  });
});

it.each([
  [{ first: 1, count: 250_001 }, "over the limit of 1,000,000 runs"],
  [{ first: 2 ** 32 - 1, count: 2 }, "seeds run from 1 to"],
])("refuses a plan that can't be played: %#", async (seeds, reason) => {
  expect((await follow({ ...plan, seeds })).at(-1)).toMatchObject({
    status: "failed",
    failure: expect.stringContaining(reason),
  });
});
