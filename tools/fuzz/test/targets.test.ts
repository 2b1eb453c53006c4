import { createRequire } from "node:module";
import { expect, it } from "vitest";
import { Random } from "../src/random.js";

// The bundle, past Vitest, which would take longer to transform every package than the cases take to run.
const { TARGETS } = createRequire(import.meta.url)("../dist/targets.js");

const FIRST_SEED = Number(process.env.AMULETS_TEST_SEED ?? 1);

/** The cases that each gets here. It goes on past them until one has got this far, so that none stays shallow. */
const QUICK: Record<string, [cases: number, outcome: string]> = {
  records: [150, "sound"],
  content: [1, "played"],
  formulas: [500, "worked out"],
  saves: [3, "played"],
  replays: [8, "verified"],
  links: [50, "shared again"],
  zips: [20, "opened"],
  "to-world": [4, "played"],
  "to-client": [30, "playing"],
  worlds: [20, "ran"],
  adventures: [10, "played"],
};

it.each(Object.keys(TARGETS))("finds no fault in %s", async (name) => {
  const [cases, deepest] = QUICK[name];
  const outcomes = new Set<string>();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + cases + (outcomes.has(deepest) ? 0 : 100); seed++) {
    try {
      outcomes.add(await TARGETS[name](new Random(seed), () => {}));
    } catch (cause) {
      throw new Error(`npm run fuzz -- ${name} --seed ${seed} --cases 1`, { cause });
    }
  }
  expect(outcomes).toContain(deepest);
});
