import { describe, expect, it } from "vitest";
import { type Model, modelGame, modelRunner } from "../measures/model-game.test-support.js";
import { type GatePlan, gate } from "./gate.js";

/** With AMULETS_GATE_TRIALS, a bare gate has its whole budget, and the figures are printed. */
const FULL_TRIALS = Number(process.env.AMULETS_GATE_TRIALS ?? 0);
const TRIALS = FULL_TRIALS || 150;
const PERCENTS = [0.05, 0.09, 0.17, 0.5, 2, 10, 50];

const CASES: [name: string, plan: Partial<GatePlan>, keys: object, luck: "luck" | "seedLuck"][] = [
  ["100 seeds of one class", { seeds: 100 }, { class: "monk" }, "luck"],
  ["100 seeds of three classes that end alike", { seeds: 100 }, {}, "seedLuck"],
  ["a bare gate", FULL_TRIALS ? {} : { budget: 400 }, { class: "monk" }, "luck"],
];

describe.each(CASES)("with %s", (name, plan, keys, luck) => {
  it.each(PERCENTS)(
    "a goal that ends at the true rate of %f percent is missed at most one time in twenty",
    async (percent) => {
      const ranges = [`0 ${percent}`, `${percent} 100`];
      const data = modelGame(ranges.map((between) => ({ measure: "stuck_rate", between, ...keys })));
      const model: Model = (run) => (run[luck] < percent / 100 ? { ending: "stuck" } : {});
      const misses = [0, 0];
      for (let trial = 0; trial < TRIALS; trial++) {
        const { goals } = await gate(modelRunner(model), { ...plan, data, firstSeed: 1 + 20_000 * trial });
        for (const [at, { status }] of goals.entries()) misses[at]! += Number(status === "missed");
      }
      const [high, low] = misses.map((count) => ((100 * count) / TRIALS).toFixed(1));
      if (FULL_TRIALS) process.stdout.write(`${name}, at ${percent}%: too high ${high}%, too low ${low}%\n`);
      expect(Math.max(...misses) / TRIALS).toBeLessThanOrEqual(0.05);
    },
    FULL_TRIALS ? 3_600_000 : undefined,
  );
});

it.each([{ seeds: 100 }, { budget: 100 }, {}])(
  "finds one stuck run no proof of over 0.1 percent, with %j",
  async (plan) => {
    const data = modelGame([{ measure: "stuck_rate", class: "smith", between: "0 0.1" }]);
    let played = 0;
    const runner = modelRunner(() => (++played === 1 ? { ending: "stuck" } : {}));
    expect((await gate(runner, { ...plan, data })).status).not.toBe("missed");
  },
);
