import { writeFiles } from "@amulets/content/node";
import { parseVariable, TUNE_BUDGET, type TuningFormat, tune, writeTuning } from "@amulets/lab";
import { print } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import { addGoalOptions, type GoalOptions } from "../balancing/options.js";
import { checkGoalPlayers, choosePlayer } from "../balancing/players.js";
import { withProgress } from "../balancing/watched.js";
import { loadGame, readSource } from "../shell/content.js";
import { requireEmptyFolder } from "../shell/game-folders.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunnerOptions,
  type ContentOptions,
  collect,
  formatOption,
  outOption,
  type PlayerOptions,
  parseSeed,
  type RunnerOptions,
} from "../shell/options.js";

interface Options extends ContentOptions, GoalOptions, PlayerOptions, RunnerOptions {
  readonly vary: readonly string[];
  readonly seed?: number;
  readonly format: TuningFormat;
  readonly out: string;
}

export default function define(command: Command): void {
  command
    .description("find the smallest change to some numbers that meets the goals, and write it as a mod")
    .requiredOption(
      "--vary <PATH=FROM..TO>",
      "a number that may change, such as rules.heal_every=4..12; may repeat",
      collect,
    )
    .addOption(outOption("a new or empty folder for the mod").makeOptionMandatory())
    .option(
      "--seed <SEED>",
      "the first seed (default: one far from those that other commands start on)",
      parseSeed,
    );
  addGoalOptions(command, TUNE_BUDGET);
  addContentOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command)
    .addOption(formatOption(["text", "json", "markdown", "html"]))
    .action(run);
}

async function run(options: Options): Promise<void> {
  const { out, budget = TUNE_BUDGET } = options;
  const variables = options.vary.map(parseVariable);
  requireEmptyFolder(out);
  const source = readSource(options);
  const data = loadGame(source);
  const plan = {
    source,
    variables,
    budget,
    firstSeed: options.seed,
    goals: options.goal,
    ...choosePlayer(data, options),
  };
  checkGoalPlayers(source, plan.player, plan.goals);
  const tuning = await withProgress(options, budget, (runner, watch) => tune(runner, plan, watch));
  if (tuning.mod === undefined && tuning.outcome !== "stopped") process.exitCode = 1;
  let writtenTo: string | undefined;
  try {
    if (tuning.mod !== undefined) {
      requireEmptyFolder(out);
      writeFiles(out, tuning.mod);
      writtenTo = out;
    }
  } finally {
    // A search takes minutes, so its numbers are shown even if the mod can't be written.
    await print(writeTuning(tuning, options.format, writtenTo));
  }
}
