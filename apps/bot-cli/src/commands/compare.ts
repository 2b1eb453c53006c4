import { loadContent } from "@amulets/content";
import { type ComparisonFormat, compare, comparedClasses, writeComparison } from "@amulets/lab";
import type { Command } from "commander";
import { addMeasureOptions, chooseMeasure, type MeasureOptions } from "../balancing/options.js";
import { type BaseOptions, readVersions } from "../balancing/versions.js";
import { withProgress } from "../balancing/watched.js";
import { chooseClasses, choosePlayer, chooseSeeds } from "../shell/batches.js";
import { loadGame } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunArguments,
  addRunnerOptions,
  type ContentOptions,
  collect,
  formatOption,
  outOption,
  type PlayerOptions,
  type RunnerOptions,
} from "../shell/options.js";
import { warn, writeResult } from "../shell/output.js";
import { isGameFound } from "../shell/project.js";

interface Options extends ContentOptions, BaseOptions, MeasureOptions, PlayerOptions, RunnerOptions {
  readonly format: ComparisonFormat;
  readonly out?: string;
}

const IS_NEW: string = "The game is new since that revision, so there is nothing to compare it with.";

const NOTHING_TO_COMPARE: Readonly<Record<ComparisonFormat, string>> = {
  text: `${IS_NEW}\n`,
  markdown: `${IS_NEW}\n`,
  html: `<!doctype html>\n<title>Comparison</title>\n<p>${IS_NEW}</p>\n`,
  json: `${JSON.stringify({ formatVersion: 1, note: IS_NEW })}\n`,
  csv: "",
};

export default function define(command: Command): void {
  command.description("play the game with and without its --mods and --sets, and say what they did");
  addRunArguments(command);
  addContentOptions(command)
    .option("--base <DIR|git:REF>", "compare with another game's folder, or with this one at a git revision")
    .option("--base-mod <DIR>", "a mod that lies under both versions; may repeat", collect);
  addMeasureOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command)
    .addOption(formatOption(["text", "json", "csv", "markdown", "html"]))
    .addOption(outOption())
    .action(run);
}

async function run(
  runs: number,
  seed: number,
  classId: string | undefined,
  options: Options,
  command: Command,
): Promise<void> {
  const sources = readVersions(options, isGameFound(command));
  const candidate = loadGame(sources.candidate);
  if (sources.base === undefined) return writeResult(NOTHING_TO_COMPARE[options.format], options.out);
  // The base's mistakes are shown, but not its warnings: those are mostly the candidate's over again.
  const base = loadContent(sources.base).data ?? loadGame(sources.base);
  const classes = comparedClasses({
    base,
    candidate,
    classes: classId === undefined ? undefined : chooseClasses(candidate, classId),
  });
  const seeds = chooseSeeds(runs, seed, 2 * classes.length);
  // JSON and CSV are read for each side's figures too, which take runs even when the sides are the same.
  const skipIfSame = options.format !== "json" && options.format !== "csv";
  const plan = {
    base,
    candidate,
    classes,
    seeds,
    skipIfSame,
    measure: chooseMeasure(options),
    ...choosePlayer(options),
  };
  const comparison = await withProgress(options, 2 * runs * classes.length, (runner, watch) =>
    compare(runner, plan, watch),
  );
  await writeResult(writeComparison(comparison, options.format), options.out);
  for (const warning of comparison.warnings) warn(`warning: ${warning}`);
}
