import { UsageError } from "@amulets/plumbing/command";
import { dailySeed } from "@amulets/session";
import { hasTerminal } from "@amulets/session/node";
import { type Command, Option } from "commander";
import { chooseClasses } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import { addContentOptions, type ContentOptions, parseSeed } from "../shell/options.js";
import { openTerminal } from "../terminal/open-terminal.js";

interface Options extends ContentOptions {
  readonly seed?: number;
  readonly daily?: boolean;
  readonly class?: string;
}

export default function define(command: Command): void {
  command
    .description("play in the terminal")
    .option("--seed <N>", "start this seed, asking first if a saved run would be lost", parseSeed)
    .addOption(new Option("--daily", "start today's seed").conflicts("seed"))
    .option("--class <ID>", "start as this class");
  addContentOptions(command).action(async (options: Options) => {
    const data = loadGame(readSource(options));
    const seed = options.daily ? dailySeed(new Date()) : options.seed;
    const classId = options.class === undefined ? undefined : chooseClasses(data, options.class)[0];
    if (!hasTerminal()) throw new UsageError("play needs a terminal, for both its input and its output");
    const isChosen = seed !== undefined || classId !== undefined;
    await openTerminal(data, options, { command: isChosen ? { type: "start", seed, classId } : undefined });
  });
}
