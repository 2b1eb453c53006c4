import { loadContent, rulesHash } from "@amulets/content";
import {
  comparedClasses,
  parseVariable,
  playerOptionOf,
  type SweepFormat,
  sweep,
  sweptValues,
  writeSweep,
} from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { writeResult } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import {
  addBaseOptions,
  addMeasureOptions,
  chooseMeasure,
  type MeasureOptions,
} from "../balancing/options.js";
import { choosePlayer } from "../balancing/players.js";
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
  formatOption,
  outOption,
  type PlayerOptions,
  type RunnerOptions,
} from "../shell/options.js";

interface Options extends ContentOptions, BaseOptions, MeasureOptions, PlayerOptions, RunnerOptions {
  readonly format: SweepFormat;
  readonly out?: string;
}

const ABOUT_PLAYERS: string = `
With a player's option, each value plays the game with and without its --mods and
--sets, or against --base, as compare does, and says what the change did there.`;

export default function define(command: Command): void {
  command
    .description("measure the game at each value of one number, or of a player's option")
    .argument(
      "<PATH=FROM..TO[:STEP]>",
      "such as rules.heal_every=4..12:2, 'monster.*.hp+=-20..20%' or player.drink_below=10..50:10",
    )
    .addHelpText("after", ABOUT_PLAYERS);
  addRunArguments(command);
  addBaseOptions(addContentOptions(command));
  addMeasureOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command)
    .addOption(formatOption(["text", "json", "csv", "markdown", "html"]))
    .addOption(outOption())
    .action(run);
}

async function run(
  range: string,
  runs: number,
  seed: number,
  classId: string | undefined,
  options: Options,
): Promise<void> {
  const variable = parseVariable(range);
  const option = playerOptionOf(variable);
  if (option === undefined && (options.base ?? options.baseMod) !== undefined)
    throw new UsageError(
      "--base and --base-mod go with a player's option, such as player.drink_below=10..50",
    );
  const { candidate: source, base: baseSource } = readVersions(options);
  const candidate = loadGame(source);
  const base =
    option === undefined ? undefined : baseSource && (loadContent(baseSource).data ?? loadGame(baseSource));
  const named = classId === undefined ? undefined : chooseClasses(candidate, classId);
  const classes = comparedClasses({ base: base ?? candidate, candidate, classes: named });
  const seeds = chooseSeeds(runs, seed);
  const plan = {
    source,
    base,
    variable,
    classes,
    seeds,
    measure: chooseMeasure(options),
    ...choosePlayer(candidate, options, option === undefined ? {} : { [option]: String(variable.from) }),
  };
  const versions = base && rulesHash(base) !== rulesHash(candidate) ? 2 : 1;
  const total = versions * sweptValues(variable).length * runs * classes.length;
  const result = await withProgress(options, total, (runner, watch) => sweep(runner, plan, watch));
  await writeResult(writeSweep(result, options.format), options.out);
}
