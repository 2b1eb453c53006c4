import { relative } from "node:path";
import { type ContentSource, loadContent } from "@amulets/content";
import {
  GATE_BUDGET,
  type GateFormat,
  type GateReportOptions,
  gate,
  gatePasses,
  writeGate,
} from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { writeResult } from "@amulets/plumbing/terminal";
import { appendWhole } from "@amulets/plumbing/write";
import type { Command } from "commander";
import { addGoalOptions, type GoalOptions } from "../balancing/options.js";
import { checkGoalPlayers, choosePlayer } from "../balancing/players.js";
import { withStages } from "../balancing/watched.js";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunnerOptions,
  type ContentOptions,
  formatOption,
  outOption,
  type PlayerOptions,
  parseRuns,
  parseSeed,
  type RunnerOptions,
} from "../shell/options.js";

interface Options extends ContentOptions, GoalOptions, PlayerOptions, RunnerOptions {
  readonly strict?: boolean;
  readonly seed?: number;
  readonly format: GateFormat;
  readonly out?: string;
}

export default function define(command: Command): void {
  command
    .description("hold the game to the goals in balance.txt")
    .argument(
      "[RUNS]",
      "play just this many seeds (default: add seeds until every goal is decided)",
      parseRuns,
    )
    .argument("[SEED]", "the first seed (default: 1)", parseSeed)
    .option("--strict", "fail on an unclear goal too")
    .option("--seed <SEED>", "the first seed, for a call with no RUNS", parseSeed);
  addGoalOptions(command, GATE_BUDGET);
  addContentOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command)
    .addOption(formatOption(["text", "json", "csv", "markdown", "html", "junit", "github"]))
    .addOption(outOption())
    .action(run);
}

async function run(seeds: number | undefined, seed: number | undefined, options: Options): Promise<void> {
  const { budget, strict, format } = options;
  if (seeds !== undefined && budget !== undefined) throw new UsageError("give RUNS or --budget, not both");
  if (seed !== undefined && options.seed !== undefined) throw new UsageError("give SEED or --seed, not both");
  const source = readSource(options);
  const data = loadGame(source);
  const plan = {
    data,
    seeds,
    firstSeed: seed ?? options.seed,
    budget,
    goals: options.goal,
    ...choosePlayer(data, options),
  };
  checkGoalPlayers(source, plan.player, plan.goals);
  const result = await withStages(options, (runner, watch) => gate(runner, plan, watch));
  await writeResult(writeGate(result, format, { strict, placeOf: goalPlaces(source) }), options.out);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (format === "github" && summary) appendWhole(summary, writeGate(result, "markdown", { strict }));
  if (result.complete && !gatePasses(result, strict)) process.exitCode = 1;
}

/** GitHub takes an annotation's path from the top of the checkout. */
function goalPlaces(source: ContentSource): GateReportOptions["placeOf"] {
  const { origins } = loadContent(source);
  return (id) => {
    const { file, line } = origins.placeOf("goal", id, "between") ?? {};
    return file && line ? { file: relative(process.env.GITHUB_WORKSPACE ?? ".", file), line } : undefined;
  };
}
