import { parseVariable, type SweepFormat, sweep, sweptValues, writeSweep } from "@amulets/lab";
import type { Command } from "commander";
import { addMeasureOptions, chooseMeasure, type MeasureOptions } from "../balancing/options.js";
import { withProgress } from "../balancing/watched.js";
import { chooseClasses, choosePlayer, chooseSeeds } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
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
import { writeResult } from "../shell/output.js";

interface Options extends ContentOptions, MeasureOptions, PlayerOptions, RunnerOptions {
  readonly format: SweepFormat;
  readonly out?: string;
}

export default function define(command: Command): void {
  command
    .description("measure the game at each value of one number")
    .argument("<PATH=FROM..TO[:STEP]>", "such as rules.heal_every=4..12:2 or 'monster.*.hp+=-20..20%'");
  addRunArguments(command);
  addContentOptions(command);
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
  const source = readSource(options);
  const classes = chooseClasses(loadGame(source), classId);
  const seeds = chooseSeeds(runs, seed);
  const plan = {
    source,
    variable,
    classes,
    seeds,
    measure: chooseMeasure(options),
    ...choosePlayer(options),
  };
  const total = sweptValues(variable).length * runs * classes.length;
  const result = await withProgress(options, total, (runner, watch) => sweep(runner, plan, watch));
  await writeResult(writeSweep(result, options.format), options.out);
}
