import { randomInt } from "node:crypto";
import { UsageError } from "@amulets/plumbing/command";
import { closestWord } from "@amulets/records";
import { hasTerminal } from "@amulets/session/node";
import { testRoom } from "@amulets/workshop";
import type { Command } from "commander";
import { chooseClasses } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import { addContentOptions, type ContentOptions, parseSeed } from "../shell/options.js";
import { openTerminal } from "../terminal/open-terminal.js";

interface Options extends ContentOptions {
  readonly seed?: number;
  readonly class?: string;
  readonly pack?: boolean;
}

export default function define(command: Command): void {
  command
    .description("fight one monster in a test room, in the terminal; nothing is saved or scored")
    .argument("<MONSTER>", "its id")
    .option("--class <ID>", "as this class, not the first")
    .option("--seed <N>", "with these dice", parseSeed)
    .option("--pack", "with its pack, if it comes in one");
  addContentOptions(command).action(async (id: string, options: Options) => {
    const data = loadGame(readSource(options));
    const ids = data.monsters.map((kind) => kind.id);
    if (!ids.includes(id)) {
      const meant = closestWord(id, ids);
      throw new UsageError(`there is no monster "${id}"${meant ? `; did you mean "${meant}"?` : ""}`);
    }
    const classId = chooseClasses(data, options.class)[0]!;
    if (!hasTerminal()) throw new UsageError("fight needs a terminal, for both its input and its output");
    const room = testRoom(data, { collection: "monster", id }, { withPack: options.pack });
    const start = { ...room, classId, seed: options.seed ?? randomInt(1, 2 ** 32) };
    await openTerminal(data, options, { command: { type: "practice", start }, skipsTitle: true });
  });
}
