import {
  WORTH_BATCHES,
  WORTH_MEASURES,
  type WorthFormat,
  type WorthPlan,
  worth,
  writeWorth,
} from "@amulets/lab";
import { writeResult } from "@amulets/plumbing/terminal";
import { type Command, Option } from "commander";
import { choosePlayer } from "../balancing/players.js";
import { withStages } from "../balancing/watched.js";
import { chooseClasses, chooseSeeds } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunArguments,
  addRunnerOptions,
  type ContentOptions,
  collect,
  formatOption,
  MOST_RUNS,
  outOption,
  type PlayerOptions,
  type RunnerOptions,
  wholeNumber,
} from "../shell/options.js";

type Questions = Pick<WorthPlan, "of" | "together" | "floor" | "measure" | "batches" | "alone">;

interface Options extends ContentOptions, PlayerOptions, RunnerOptions, Questions {
  readonly format: WorthFormat;
  readonly out?: string;
}

const MOST_BATCHES: number = 1000;

const EXAMPLES: string = `
Examples:
  amulets worth                            rank everything, and flag the useless and the dominant
  amulets worth --of ID                    is this item useless?
  amulets worth --of ID --floor 6          does this monster still matter on floor 6?
  amulets worth --of throwing --of terrain --together`;

export default function define(command: Command): void {
  command
    .description("what each item, gift, ability and monster adds, by playing the same dungeons without it")
    .addHelpText("after", EXAMPLES);
  addRunArguments(command)
    .option(
      "--of <ID>",
      "only this thing, this family, items, gifts, abilities, monsters, throwing or terrain; may repeat",
      collect,
    )
    .option("--together", "bar all that --of names at once")
    .option(
      "--floor <N>",
      "bar nothing above this floor, and measure the damage taken on it",
      wholeNumber("--floor", 1, MOST_RUNS),
    )
    .addOption(
      new Option(
        "--measure <NAME>",
        "what is measured (default: win_rate, or with --floor mean_damage)",
      ).choices(WORTH_MEASURES),
    )
    .option(
      "--batches <N>",
      `play at most the turns of this many batches of the seeds (default: ${WORTH_BATCHES})`,
      wholeNumber("--batches", 1, MOST_BATCHES),
    )
    .addOption(
      new Option("--alone", "bar one thing at a time, however long that takes").conflicts("batches"),
    );
  addContentOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command)
    .addOption(formatOption(["text", "json", "csv", "markdown", "html"]))
    .addOption(outOption())
    .action(run);
}

async function run(runs: number, seed: number, classId: string | undefined, options: Options): Promise<void> {
  const { of, together, floor, measure, batches, alone } = options;
  const data = loadGame(readSource(options));
  const classes = chooseClasses(data, classId);
  const plan: WorthPlan = {
    ...{ data, classes, of, together, floor, measure, batches, alone },
    seeds: chooseSeeds(runs, seed, classes.length),
    ...choosePlayer(data, options),
  };
  const result = await withStages(options, (runner, watch) => worth(runner, plan, watch));
  await writeResult(writeWorth(result, options.format), options.out);
}
