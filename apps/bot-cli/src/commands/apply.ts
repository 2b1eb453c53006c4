import { realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ContentSource } from "@amulets/content";
import { readAssets, writeFiles } from "@amulets/content/node";
import { Failure, UsageError } from "@amulets/plumbing/command";
import { print } from "@amulets/plumbing/terminal";
import { printable } from "@amulets/records";
import type { Command } from "commander";
import { readSource } from "../shell/content.js";
import { folderOf, shippedGameOf } from "../shell/folders.js";
import { copyGame, foldedFiles } from "../shell/game-folders.js";
import { addContentOptions, outOption } from "../shell/options.js";
import type { FoundContent } from "../shell/project.js";

interface ApplyOptions extends FoundContent {
  readonly out?: string;
  readonly dryRun?: boolean;
}

export default function define(command: Command): void {
  command.hook("preAction", takeArgumentAsMod);
  addContentOptions(command)
    .description("fold a mod into the files of --data, keeping their comments and layout")
    .argument("[MOD]", "the mod's folder, laid after any --mod")
    .addOption(outOption("leave --data as it is, and write the changed game to this new folder"))
    .option("--dry-run", "only list the files that would change")
    .action(async (_mod: string | undefined, options: ApplyOptions) => {
      const { mod: mods = [], named, project } = options;
      if (mods.length === 0 && !options.set) throw new UsageError("name a mod to apply, or give a --set");
      // A game that a mod merely names as its base may well be somebody else's.
      const isMeant = named.data !== undefined || project.home?.kind === "game";
      if (!isMeant && options.out === undefined && !options.dryRun) {
        throw new UsageError(
          "name the game to change with --data DIR, or a new folder for it with --out DIR",
        );
      }
      if (shippedGameOf(options.data) && options.out === undefined && !options.dryRun) {
        throw new UsageError(
          `the shipped game ${options.data} isn't changed where it is: name a new folder for it with --out DIR`,
        );
      }
      const source = readSource(options);
      if (mods.some((each) => realpathSync(folderOf(each)) === realpathSync(source.base.name))) {
        throw new UsageError("a game can't be applied to itself");
      }
      if (options.out === undefined || options.dryRun) return applyInPlace(source, options.dryRun ?? false);
      copyGame(source, options.out);
      await print(`Wrote the changed game to ${printable(options.out)}\n`);
    });
}

function takeArgumentAsMod(command: Command): void {
  command.setOptionValue("mod", [...(command.opts().mod ?? []), ...command.args]);
}

async function applyInPlace(source: ContentSource, isDryRun: boolean): Promise<void> {
  const folder = source.base.name;
  if (!isDryRun && statSync(folder).isFile()) {
    throw new UsageError(`"${folder}" can't be changed where it is: unpack it first, or use --out DIR`);
  }
  const files = { ...foldedFiles(source), ...newAssets(source) };
  if (!isDryRun) writeFiles(folder, files);
  const verb = isDryRun ? "Would write" : "Wrote";
  const lines = Object.keys(files).map((name) => `${verb} ${printable(join(folder, name))}\n`);
  await print(lines.join("") || "Nothing to change: the game already has all of it.\n");
}

/** The mods' pictures and sounds. One that would replace the game's own is refused: it couldn't be undone. */
function newAssets({ base, mods = [] }: ContentSource): Record<string, Uint8Array> {
  const assets = readAssets(mods);
  const shared = readAssets([
    { ...base, assets: base.assets?.filter((path) => Object.hasOwn(assets, path)) },
  ]);
  for (const [path, bytes] of Object.entries(shared)) {
    if (Buffer.compare(bytes, assets[path]!) !== 0) {
      throw new Failure(`the mod's ${path} would replace the game's; move that away first, or use --out DIR`);
    }
    delete assets[path];
  }
  return assets;
}
