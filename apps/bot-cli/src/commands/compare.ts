import { loadContent } from "@amulets/content";
import { type ComparisonFormat, compare, comparedClasses, writeComparison } from "@amulets/lab";
import type { Command } from "commander";
import {
  addBaseOptions,
  addMeasureOptions,
  chooseMeasure,
  type MeasureOptions,
} from "../balancing/options.js";
import { choosePlayer, readOptions, requirePlayer } from "../balancing/players.js";
import { type BaseOptions, readVersions } from "../balancing/versions.js";
import { withProgress } from "../balancing/watched.js";
import { chooseClasses, chooseSeeds } from "../shell/batches.js";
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
  readonly basePlayer?: string;
  readonly basePlayerOption?: readonly string[];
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
  command.description(
    "play the game with and without its --mods and --sets, or by two players, and say what changed",
  );
  addRunArguments(command);
  addBaseOptions(addContentOptions(command));
  addMeasureOptions(command);
  addPlayerOptions(command)
    .option("--base-player <NAME>", "another player for the base, which then takes no --player-option")
    .option("--base-player-option <KEY=VALUE>", "an option for the base's player alone; may repeat", collect);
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
  const { basePlayer } = options;
  const basePlayerOptions = readOptions("--base-player-option", options.basePlayerOption);
  if (basePlayer !== undefined) requirePlayer({ player: basePlayer, playerOptions: basePlayerOptions });
  const chosen = choosePlayer(candidate, options, basePlayer === undefined ? basePlayerOptions : {});
  const plan = {
    base,
    candidate,
    classes,
    seeds,
    skipIfSame,
    measure: chooseMeasure(options),
    player: options.player,
    playerOptions: chosen.playerOptions,
    basePlayer,
    basePlayerOptions,
  };
  const comparison = await withProgress(options, 2 * runs * classes.length, (runner, watch) =>
    compare(runner, plan, watch),
  );
  await writeResult(writeComparison(comparison, options.format), options.out);
  for (const warning of comparison.warnings) warn(`warning: ${warning}`);
}
