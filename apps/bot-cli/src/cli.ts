#!/usr/bin/env node
import { runCommand } from "@amulets/plumbing/command";
import { Command } from "commander";
import { version } from "../package.json";
import { routeCall } from "./shell/call.js";

/** The files in commands/, listed when the command is built. */
declare const COMMAND_NAMES: readonly string[];

interface CommandFile {
  readonly default: (command: Command) => void;
}

const EXAMPLES: string = `
Examples:
  amulets bot 200                            play 200 seeds as each class
  amulets compare --set 'monster.*.hp+=20%'  what would tougher monsters do?
  amulets help bot                           a command's arguments and options

The original's spellings work too: --bot RUNS [SEED] [CLASS], --hits, and a
bare seed to play it.`;

const program: Command = new Command("amulets")
  .description("Check, play, measure and balance a roguelike whose content is plain text.")
  .version(version)
  .enablePositionalOptions()
  .addHelpText("after", EXAMPLES)
  .configureHelp({ subcommandTerm: (command) => command.name() });

await runCommand(program, async () => {
  const { name, args } = routeCall(process.argv.slice(2), COMMAND_NAMES);
  for (const each of COMMAND_NAMES.filter((known) => name === undefined || known === name)) {
    const file: CommandFile = await import(`./commands/${each}.ts`);
    file.default(program.command(each));
  }
  await program.parseAsync(args, { from: "user" });
});
