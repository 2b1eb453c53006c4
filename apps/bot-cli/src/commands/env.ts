import { createInterface } from "node:readline";
import { answerLine, createEnv, greetingLine } from "@amulets/bot/env";
import { endWithReader, print } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import { chooseClasses } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import { addContentOptions, type ContentOptions, wholeNumber } from "../shell/options.js";

interface Options extends ContentOptions {
  readonly class?: string;
  readonly window?: number;
  readonly stepLimit?: number;
}

export default function define(command: Command): void {
  command
    .description("let another program play, by lines of JSON on stdin and stdout")
    .option("--class <ID>", "play as this class, not the first")
    .option(
      "--window <N>",
      "show N cells each way around the hero, not the whole floor",
      wholeNumber("the window", 1, 127),
    )
    .option(
      "--step-limit <N>",
      "truncate an episode after N steps, not 30000",
      wholeNumber("the limit of steps", 1, 1_000_000_000),
    );
  addContentOptions(command).action(async (options: Options) => {
    const data = loadGame(readSource(options));
    const env = createEnv(data, { ...options, classId: chooseClasses(data, options.class)[0] });
    endWithReader();
    await print(`${greetingLine(env)}\n`);
    for await (const line of createInterface({ input: process.stdin })) {
      if (line.trim() !== "") await print(`${answerLine(env, line)}\n`);
    }
  });
}
