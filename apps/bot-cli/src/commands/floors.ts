import { surveyFairness, writeFairness } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { startProgress, writeResult } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  type ContentOptions,
  formatOption,
  MOST_RUNS,
  outOption,
  parseSeed,
  wholeNumber,
} from "../shell/options.js";

const MOST_DEPTH: number = 100;

const FORMATS = ["text", "json"] as const;

interface FloorsOptions extends ContentOptions {
  readonly depth?: number;
  readonly format: (typeof FORMATS)[number];
  readonly out?: string;
}

export default function define(command: Command): void {
  addContentOptions(command)
    .description("build many floors, and list those that could strand the hero")
    .argument("[FLOORS]", "how many to build", wholeNumber("the number of floors", 1, MOST_RUNS), 900)
    .argument("[SEED]", "the first seed", parseSeed, 1)
    .option(
      "--depth <N>",
      "build only this floor, and give the means of what it has",
      wholeNumber("the depth", 1, MOST_DEPTH),
    )
    .addOption(formatOption(FORMATS))
    .addOption(outOption())
    .action(floors);
}

async function floors(count: number, firstSeed: number, options: FloorsOptions): Promise<void> {
  const data = loadGame(readSource(options));
  const { depth, format, out } = options;
  const { lastFloor } = data.rules;
  if (depth !== undefined && depth > lastFloor)
    throw new UsageError(`--depth is ${depth}, but the last floor is ${lastFloor}`);
  const progress = startProgress(count);
  const survey = surveyFairness(data, { count, firstSeed, depth }, () => progress.advance());
  progress.stop();
  await writeResult(writeFairness(survey, format), out);
  if (survey.unfair > 0) process.exitCode = 1;
}
