import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { optionsFor } from "./options.js";
import { PLACES } from "./places.js";
import { ROOT } from "./root.js";
import { SAMPLE_VARIABLE } from "./sample.js";
import { summarize } from "./summary.js";

/** Fetched when first used, so that nobody else's install waits for it. */
const STRYKER: string = "@stryker-mutator/core@9.6.1";
const LEAST_SCORE: number = 0.85;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    percent: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    incremental: { type: "boolean", default: false },
  },
});
const { percent, seed, only, incremental } = values;
const name: string = positionals.join(" ");
if (!Object.hasOwn(PLACES, name) || !(Number(percent) > 0 && Number(percent) <= 100)) {
  const options = "[--percent 1..100] [--seed N] [--only GLOB] [--incremental]";
  console.error(`Usage: npm run mutate -- ${Object.keys(PLACES).join("|")} ${options}`);
  process.exit(2);
}

process.chdir(ROOT);
process.env[SAMPLE_VARIABLE] = `${percent} ${seed}`;
const folder: string = join(".tools", "mutation", name);
const config: string = join(folder, "stryker.json");
const narrowed: object = only === undefined ? {} : { mutate: [only, "!**/*.test.ts"] };
mkdirSync(folder, { recursive: true });
writeFileSync(config, JSON.stringify({ ...optionsFor(PLACES[name]!, folder), ...narrowed, incremental }));

const { status } = spawnSync(process.execPath, ["scripts/pnpm.mjs", "dlx", STRYKER, "run", config], {
  stdio: "inherit",
});
if (status !== 0) process.exit(status ?? 1);
const { lines, score } = summarize(JSON.parse(readFileSync(join(folder, "report.json"), "utf8")));
console.log(lines.join("\n"));
process.exitCode = score >= LEAST_SCORE ? 0 : 1;
