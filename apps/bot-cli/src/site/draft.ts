import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type ContentFolder, loadContent, modFromSettings } from "@amulets/content";
import { Failure, UsageError } from "@amulets/plumbing/command";
import { assembleSite, type Draft, ownIdOf, Shell } from "@amulets/site/node";
import { type Command, Option } from "commander";
import { readGameFolder, readSource } from "../shell/content.js";
import { refuseMalformedSettings } from "../shell/diagnostics.js";
import { shippedData } from "../shell/folders.js";
import { collect, declareContentOptions } from "../shell/options.js";
import { foldersOf, type NamedContent, withProject } from "../shell/project.js";

export interface SiteOptions extends NamedContent {
  readonly offer?: readonly string[];
  readonly with?: readonly string[];
  readonly title?: string;
}

export function addSiteOptions(command: Command): Command {
  return declareContentOptions(command)
    .option("--offer <DIR>", "a mod that players can switch on at the title; may repeat", collect)
    .addOption(
      new Option(
        "--with <PAGE>",
        "add one of our pages: workshop, adventure or worlds; may repeat",
      ).argParser(collect),
    )
    .option("--title <TEXT>", "the game's name, in place of the one in game.txt");
}

/** Gives the function that reads the project as it now stands. */
export function siteDrafter(options: SiteOptions): () => Draft {
  const shell = readShell();
  const { offer = [], set = [], title } = options;
  const names = shell.pages.map(({ href }) => basename(href, ".html"));
  const asked = options.with?.flatMap((each) => each.toLowerCase().split(",")) ?? [];
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`there is no page "${unknown}"; --with takes ${names.join(", ")}`);
  const pages = shell.pages.filter((_, index) => asked.includes(names[index]!));

  return (): Draft => {
    const found = withProject({ ...options, passOver: offer });
    const { base, mods = [] } = readSource(found);
    const game = {
      base,
      mods: [...mods, ...settingsAsMod(base, set)],
      offers: offer.map(readGameFolder),
      title,
      ownId: ownIdOf(found.project),
    };
    return {
      watched: foldersOf({ ...found, mod: [...(found.mod ?? []), ...offer] }),
      diagnostics: found.project.diagnostics,
      assemble: (edition) => assembleSite({ shell, shipped: shippedData(), games: [game], pages, edition }),
    };
  };
}

function readShell(): Shell {
  const folder = fileURLToPath(new URL("./shell", import.meta.url));
  if (existsSync(folder)) return Shell.read(folder);
  throw new Failure("this command was built without the game's pages; in the checkout, run npm run build");
}

function settingsAsMod(base: ContentFolder, sets: readonly string[]): ContentFolder[] {
  if (sets.length === 0) return [];
  refuseMalformedSettings(loadContent({ base, sets }).diagnostics);
  try {
    return [{ name: "settings", files: modFromSettings(sets) }];
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
