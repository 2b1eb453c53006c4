import { DEFAULT_STATE_LIMIT } from "@amulets/adventure";
import type { Command } from "commander";
import { check, play, solveFor } from "../adventure/actions.js";
import { formatOption, outOption, wholeNumber } from "../shell/options.js";

const PREFIX: string =
  "the files' common prefix, their folder or one of them (default: the adventure in this folder, or else our own)";

export default function define(command: Command): void {
  command.description("check, play or solve a text adventure");
  command
    .command("check")
    .description("find every mistake in its files, or draw its map")
    .argument("[PREFIX]", PREFIX)
    .option("--goal <ROOM>", "also warn if this room is out of reach")
    .addOption(formatOption(["text", "plain", "json", "github", "dot"]))
    .addOption(outOption())
    .action(check);
  command
    .command("play")
    .description("play it, at a prompt or from a pipe")
    .argument("[PREFIX]", PREFIX)
    .action(play);
  command
    .command("solve")
    .description("find the fewest commands that reach a room")
    .argument("[PREFIX]", PREFIX)
    .requiredOption("--goal <ROOM>", "the room's name")
    .option(
      "--limit <STATES>",
      "how many states of the game to try",
      wholeNumber("--limit", 1, 8_000_000),
      DEFAULT_STATE_LIMIT,
    )
    .addOption(formatOption(["text", "json"]))
    .addOption(outOption())
    .action(solveFor);
}
