import { runCases } from "../src/harness/cases.js";
import { Random } from "../src/random.js";
import type { Target } from "../src/target.js";

const THIRD: number = new Random(3).roll(1, 1e9);

/** A target that goes wrong in the case whose seed is 3. */
function planted(fault: () => string | Promise<string>): Target {
  return (random) => (random.roll(1, 1e9) === THIRD ? fault() : "fine");
}

await runCases({
  crash: planted(() => JSON.parse("null").name),
  loop: planted(() => {
    for (;;);
  }),
  wait: planted(() => new Promise(() => {})),
});
