import { writeComparison } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { isScreen, warn, writeResult } from "@amulets/plumbing/terminal";
import { type Command, Option } from "commander";
import { compareOnSave } from "../balancing/compare-on-save.js";
import { type CompareCall, type CompareOptions, NO_BASE, planComparison } from "../balancing/comparing.js";
import { compareInSight } from "../balancing/followed.js";
import { addBaseOptions, addMeasureOptions } from "../balancing/options.js";
import { readVersions } from "../balancing/versions.js";
import { withRunner } from "../shell/batches.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunArguments,
  addRunnerOptions,
  collect,
  formatOption,
  outOption,
} from "../shell/options.js";

/** The limit of `--until-clear`, unless RUNS is given. */
const MOST_SEEDS: number = 2000;

export default function define(command: Command): void {
  command.description(
    "play the game with and without its --mods and --sets, or by two players, and say what changed",
  );
  addRunArguments(command);
  addBaseOptions(addContentOptions(command));
  addMeasureOptions(command)
    .option(
      "--until-clear",
      `stop as soon as the answer is known; RUNS is then the limit (default: ${MOST_SEEDS})`,
    )
    .addOption(
      new Option(
        "--within <N>",
        "until clear, or until no change can be over N, in the measure's unit (default: 5 points)",
      )
        .argParser(parseMargin)
        .implies({ untilClear: true }),
    )
    .option("--each", "also measure each changed key by itself")
    .option("--watch", "compare again whenever a file is saved");
  addPlayerOptions(command)
    .option("--base-player <NAME>", "another player for the base, which then takes no --player-option")
    .option("--base-player-option <KEY=VALUE>", "an option for the base's player alone; may repeat", collect);
  addRunnerOptions(command)
    .addOption(formatOption(["text", "json", "csv", "markdown", "html"]))
    .addOption(outOption())
    .action((runs: number, seed: number, classId: string | undefined, options: CompareOptions) => {
      const isOpenEnded = options.untilClear && command.args.length === 0;
      const call = { ...options, runs: isOpenEnded ? MOST_SEEDS : runs, seed, classId };
      return call.watch
        ? withRunner(call, (runner, signal) => compareOnSave(call, runner, signal))
        : run(call);
    });
}

function parseMargin(text: string): number {
  const value = /^\d{0,9}\.?\d{1,9}$/.test(text) ? Number(text) : 0;
  if (value > 0) return value;
  throw new UsageError(`--within must be a number above 0, such as 3 or 0.5, not "${text}"`);
}

async function run(call: CompareCall): Promise<void> {
  const plan = planComparison(call, readVersions(call));
  if (plan === undefined) return writeResult(NO_BASE[call.format], call.out);
  // A bar would count down to a limit that is seldom reached.
  const screen = call.untilClear && isScreen(process.stderr) ? process.stderr : undefined;
  const comparison = await withRunner(call, (runner, signal) => compareInSight(runner, plan, signal, screen));
  await writeResult(writeComparison(comparison, call.format), call.out);
  for (const warning of comparison.warnings) warn(`warning: ${warning}`);
}
