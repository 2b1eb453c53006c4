import { createHash } from "node:crypto";
import { type Batch, describeBatch, isModulePath, type Shard } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { readWhole } from "@amulets/plumbing/read";
import { type Command, Option } from "commander";
import { choosePlayer } from "../balancing/players.js";
import { chooseClasses, chooseSeeds } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunArguments,
  addRunnerOptions,
  type ContentOptions,
  MOST_RUNS,
  type PlayerOptions,
  type RunnerOptions,
} from "../shell/options.js";
import { playAndReport } from "../shell/play-and-report.js";
import { addReportOptions, chooseDestinations, type ReportCall } from "../shell/reports.js";

interface BotOptions extends ContentOptions, PlayerOptions, RunnerOptions, ReportCall {
  readonly original?: boolean;
  readonly shard?: Shard;
  readonly replays?: string;
}

export default function define(command: Command): void {
  command.description("play seeds as each class, and report on the runs");
  addRunArguments(command);
  addContentOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command);
  addReportOptions(command, "write the report to this file, and go on from it after a crash");
  command
    .option("--shard <I/N>", "play only part I of N, from 1, for merge to join", parseShard)
    .option("--replays <DIR>", "record each run in this folder, which must have no files")
    .addOption(new Option("--original", "what --bot stands for").hideHelp())
    .action(bot);
}

async function bot(
  runs: number,
  seed: number,
  classId: string | undefined,
  options: BotOptions,
): Promise<void> {
  const destinations = chooseDestinations(options, options.original ? "original" : "text");
  const data = loadGame(readSource(options));
  const { player, playerOptions } = choosePlayer(
    data,
    options.original ? { player: "classic", ...options } : options,
  );
  const details = destinations.file !== undefined || destinations.stream?.options.format !== "original";
  const classes = chooseClasses(data, classId);
  const batch: Batch = {
    data,
    player,
    playerOptions,
    classes,
    seeds: chooseSeeds(runs, seed, classes.length),
    details,
    usage: details ? "hero" : undefined,
    replays: options.replays !== undefined,
  };
  const header = describeBatch(batch, {
    shard: options.shard,
    playerHash: isModulePath(player) ? digestOf(player) : undefined,
    contentArguments: contentArguments(options),
  });
  await playAndReport(batch, header, destinations, options);
}

function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_RUNS) return { index, count };
  throw new UsageError(`--shard takes I/N with I from 1 to N, such as 2/3, not "${text}"`);
}

function digestOf(path: string): string {
  return createHash("sha256").update(readWhole(path)).digest("hex").slice(0, 16);
}

function contentArguments({ data, mod = [], set = [] }: ContentOptions): string[] {
  return [
    ...(data === undefined ? [] : ["--data", data]),
    ...mod.flatMap((folder) => ["--mod", folder]),
    ...set.flatMap((change) => ["--set", change]),
  ];
}
