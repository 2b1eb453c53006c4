import { parseArgs } from "node:util";
import { TARGETS } from "../targets/index.js";
import { type Fault, fuzz } from "./fuzz.js";

const PATIENCE_SECONDS: number = 20;
const USAGE: string = `Usage: npm run fuzz -- [TARGET...] [--seconds N | --cases N] [--seed S]
The targets are ${Object.keys(TARGETS).join(", ")}.`;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string" }, cases: { type: "string" }, seed: { type: "string", default: "1" } },
});
const targets = positionals.length > 0 ? positionals : Object.keys(TARGETS);
const firstSeed = Number(values.seed);
const cases = Number(values.cases ?? Number.POSITIVE_INFINITY);
const seconds = Number(values.seconds ?? (values.cases ? Number.POSITIVE_INFINITY : 60)) / targets.length;
if (
  !(
    targets.every((name) => Object.hasOwn(TARGETS, name)) &&
    Number.isInteger(firstSeed) &&
    cases > 0 &&
    seconds > 0
  )
) {
  console.error(USAGE);
  process.exit(2);
}

for (const target of targets) {
  const order = { target, firstSeed, cases, seconds, showsInput: cases === 1 };
  const tally = await fuzz(new URL("worker.js", import.meta.url), order, PATIENCE_SECONDS);
  const outcomes = [...tally.outcomes].sort().map(([outcome, count]) => `${count} ${outcome}`);
  console.log(
    `${target}: ${tally.cases} cases in ${tally.seconds.toFixed(1)} s, ${tally.faults.length} faults (${outcomes.join(", ")})`,
  );
  for (const { seed, text } of oneOfEachKind(tally.faults)) {
    const lines = text.split("\n", cases === 1 ? 200 : 6).map((line) => line.slice(0, 240));
    console.log(`\n  npm run fuzz -- ${target} --seed ${seed} --cases 1\n  ${lines.join("\n  ")}\n`);
    process.exitCode = 1;
  }
}

/** Faults are of a kind if they begin alike, but for their numbers, and were thrown from the same place. */
function oneOfEachKind(faults: readonly Fault[]): Iterable<Fault> {
  const kindOf = ({ text }: Fault): string =>
    `${text.slice(0, 80).replace(/\d+/g, "")}${/\n +at .*/.exec(text)}`;
  return new Map(faults.toReversed().map((fault) => [kindOf(fault), fault])).values();
}
