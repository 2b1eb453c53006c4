#!/usr/bin/env node
import { runCommand } from "@amulets/plumbing/command";
import { Command } from "commander";
import { version } from "../package.json";
import { addBots } from "./commands/bots.js";
import { addCheck, addHash } from "./commands/check.js";
import { addInit } from "./commands/init.js";
import { addServe } from "./commands/serve.js";

const EXAMPLES: string = `
Examples:
  amulets-world serve                     a world, its list and its web client
  amulets-world init content              content of your own, to edit
  amulets-world bots http://127.0.0.1:4640 --count 100`;

const program: Command = new Command("amulets-world")
  .description("Serve a shared world, check and hash its content, and load it with bots.")
  .version(version)
  .addHelpText("after", EXAMPLES);

await runCommand(program, () => {
  for (const add of [addServe, addCheck, addHash, addInit, addBots]) add(program);
  return program.parseAsync();
});
