import { MEASURES, type MeasureName } from "@amulets/content";
import type { Measure } from "@amulets/lab";
import { type Command, Option } from "commander";
import { collect, MOST_RUNS, wholeNumber } from "../shell/options.js";

export interface MeasureOptions {
  readonly measure?: MeasureName;
  readonly floor?: number;
  readonly monster?: string;
  readonly of?: readonly string[];
}

export interface GoalOptions {
  readonly goal?: readonly string[];
  readonly budget?: number;
}

export function addMeasureOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--measure <NAME>", "what is measured (default: win_rate)").choices(Object.keys(MEASURES)),
    )
    .option(
      "--floor <N>",
      "the floor that is measured; alone, its death_rate",
      wholeNumber("--floor", 1, MOST_RUNS),
    )
    .option("--monster <ID>", "the monster of a hits_to_kill")
    .option("--of <ID>", "an item or a family that the measure is about; may repeat", collect);
}

/** With no measure, a monster implies `hits_to_kill`, and else a floor `death_rate`. */
export function chooseMeasure({ measure, floor, monster, of }: MeasureOptions): Measure {
  const implied = monster !== undefined ? "hits_to_kill" : floor !== undefined ? "death_rate" : "win_rate";
  return { name: measure ?? implied, floor, monster, of };
}

export function addBaseOptions(command: Command): Command {
  return command
    .option("--base <DIR|git:REF>", "compare with another game's folder, or with this one at a git revision")
    .option("--base-mod <DIR>", "a mod that lies under both versions; may repeat", collect);
}

export function addGoalOptions(command: Command, defaultBudget: number): Command {
  return command
    .option("--goal <ID>", "only this goal of balance.txt; may repeat (default: all)", collect)
    .option(
      "--budget <RUNS>",
      `the most runs in all (default: ${defaultBudget})`,
      wholeNumber("--budget", 1, MOST_RUNS),
    );
}
