import { hitsOnFloor, writeHits } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { writeResult } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import { choosePlayer } from "../balancing/players.js";
import { withProgress } from "../balancing/watched.js";
import { chooseSeeds } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunnerOptions,
  type ContentOptions,
  formatOption,
  MOST_RUNS,
  outOption,
  type PlayerOptions,
  parseRuns,
  parseSeed,
  type RunnerOptions,
  wholeNumber,
} from "../shell/options.js";

const FORMATS = ["text", "json", "csv", "markdown"] as const;

const USUAL_SEEDS: number = 50;

interface HitsOptions extends ContentOptions, PlayerOptions, RunnerOptions {
  readonly floor?: number;
  readonly format: (typeof FORMATS)[number];
  readonly out?: string;
}

export default function define(command: Command): void {
  command
    .description("how many hits each class needs to kill each monster")
    .argument("[RUNS]", `with --floor, the seeds to play (default: ${USUAL_SEEDS})`, parseRuns)
    .argument("[SEED]", "the first seed (default: 1)", parseSeed)
    .option(
      "--floor <N>",
      "use the heroes who arrive on this floor, not new ones",
      wholeNumber("--floor", 1, MOST_RUNS),
    );
  addContentOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command).addOption(formatOption(FORMATS)).addOption(outOption()).action(hits);
}

async function hits(runs: number | undefined, seed: number | undefined, options: HitsOptions): Promise<void> {
  const { floor } = options;
  if (floor === undefined && (runs ?? options.player) !== undefined)
    throw new UsageError("new heroes play no runs; RUNS and --player go with --floor");
  const data = loadGame(readSource(options));
  if (floor === undefined) return writeResult(writeHits(data, options.format), options.out);
  const seeds = chooseSeeds(runs ?? USUAL_SEEDS, seed ?? 1, data.classes.length);
  const plan = { data, floor, seeds, ...choosePlayer(data, options) };
  const table = await withProgress(options, seeds.count * data.classes.length, (runner, watch) =>
    hitsOnFloor(runner, plan, watch),
  );
  await writeResult(writeHits(data, options.format, table), options.out);
}
