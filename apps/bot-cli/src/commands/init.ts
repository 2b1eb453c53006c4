import { starterMod } from "@amulets/content";
import { writeFiles } from "@amulets/content/node";
import { printable } from "@amulets/records";
import type { Command } from "commander";
import { loadGame, readSource } from "../shell/content.js";
import { copyGame, requireEmptyFolder } from "../shell/game-folders.js";
import { addContentOptions, type ContentOptions } from "../shell/options.js";
import { print } from "../shell/output.js";

interface InitOptions extends ContentOptions {
  readonly full?: boolean;
}

export default function define(command: Command): void {
  addContentOptions(command)
    .description("start a mod, or a whole game")
    .argument("<DIR>", "a new or empty folder")
    .option("--full", "copy the whole game, with any --mod and --set folded in")
    .action(async (folder: string, options: InitOptions) => {
      requireEmptyFolder(folder);
      const source = readSource(options);
      if (options.full) copyGame(source, folder);
      else writeFiles(folder, starterMod(loadGame(source)));
      await print(nextSteps(folder, options));
    });
}

function nextSteps(folder: string, { full, data }: InitOptions): string {
  const game = data === undefined ? "" : `--data ${quoted(data)} `;
  const content = full ? `--data ${quoted(folder)}` : `${game}--mod ${quoted(folder)}`;
  return `Started a ${full ? "game" : "mod"} in ${printable(folder)}. Edit its files, then:
  amulets check ${content}
  amulets ${full ? "bot" : "compare"} ${content}
`;
}

function quoted(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `'${printable(path).replaceAll("'", "'\\''")}'`;
}
