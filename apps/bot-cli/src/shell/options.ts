import { SHIPPED_GAMES } from "@amulets/data";
import { UsageError } from "@amulets/plumbing/command";
import { type Command, Option } from "commander";
import { useProject } from "./project.js";

export const LAST_SEED: number = 2 ** 32 - 1;
/** The most runs in one call. */
export const MOST_RUNS: number = 1_000_000;
const MOST_JOBS: number = 256;

export interface ContentOptions {
  readonly data?: string;
  readonly mod?: readonly string[];
  readonly set?: readonly string[];
}

export interface PlayerOptions {
  readonly player?: string;
  readonly playerOption?: readonly string[];
}

export interface RunnerOptions {
  readonly jobs?: number;
  readonly queue?: string;
  readonly patience?: number;
}

/** A parser for an argument or an option's value. */
export function wholeNumber(label: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new UsageError(`${label} must be a whole number from ${least} to ${most}, not "${text}"`);
  };
}

export const parseRuns: (text: string) => number = wholeNumber("the number of runs", 1, MOST_RUNS);
export const parseSeed: (text: string) => number = wholeNumber("the seed", 1, LAST_SEED);

/** The parser of an option that may repeat. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** `[RUNS] [SEED] [CLASS]`, which reach the action as two numbers and a string or undefined. */
export function addRunArguments(command: Command): Command {
  return command
    .argument("[RUNS]", "how many seeds to play", parseRuns, 200)
    .argument("[SEED]", "the first seed", parseSeed, 1)
    .argument("[CLASS]", "a class's id (default: every class)");
}

function dataOption(): Option {
  return new Option(
    "--data <DIR>",
    `the game's folder, or a shipped game: ${SHIPPED_GAMES.join(", ")} (default: the folder that you are in, or else ${SHIPPED_GAMES[0]})`,
  );
}

/** They reach the action with the project that the command is run in filled in: see `FoundContent`. */
export function addContentOptions(command: Command): Command {
  return declareContentOptions(command).hook("preAction", useProject);
}

/** They reach the action as they were typed. */
export function declareContentOptions(command: Command): Command {
  return command
    .addOption(dataOption())
    .option("--mod <DIR>", "a mod to lay over it, or a zip of one; may repeat", collect)
    .option("--set <PATH=VALUE>", "one key, laid last, such as 'monster.*.hp+=20%'; may repeat", collect);
}

export function addPlayerOptions(command: Command): Command {
  return command
    .option(
      "--player <NAME>",
      'classic, novice, expert, or the path of a module; a game.txt may name its own (default: "classic")',
    )
    .option("--player-option <KEY=VALUE>", "such as drink_below=20; may repeat", collect);
}

export function jobsOption(): Option {
  return new Option("--jobs <N>", "threads; never changes a result (default: every core)").argParser(
    wholeNumber("--jobs", 1, MOST_JOBS),
  );
}

export function addRunnerOptions(command: Command): Command {
  return command
    .addOption(jobsOption())
    .option("--queue <URL>", "send the runs to the workers of this Redis")
    .addOption(patienceOption());
}

export function patienceOption(): Option {
  return new Option(
    "--patience <SECONDS>",
    "how long a player's module may think before it is stopped (default: 5)",
  ).argParser(wholeNumber("--patience", 1, 86_400));
}

/** `--format`, whose default is the first of those given. */
export function formatOption(formats: readonly string[]): Option {
  return new Option("--format <FORMAT>", "how the result is written").choices(formats).default(formats[0]);
}

export function outOption(description: string = "write the result to this file"): Option {
  return new Option("--out <PATH>", description);
}
