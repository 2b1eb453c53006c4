import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeZip } from "@amulets/content/zip";
import { Failure, UsageError } from "@amulets/plumbing/command";
import { readWhole } from "@amulets/plumbing/read";
import type { Files } from "@amulets/plumbing/serve";
import { counted, print, warn } from "@amulets/plumbing/terminal";
import { writeWhole } from "@amulets/plumbing/write";
import { printable } from "@amulets/records";
import { droppedKinds, hasMistakes, writeSite } from "@amulets/site/node";
import type { Command } from "commander";
import { outOption } from "../shell/options.js";
import { announce, withProject } from "../shell/project.js";
import { addSiteOptions, type SiteOptions, siteDrafter } from "../site/draft.js";

interface Options extends SiteOptions {
  readonly out?: string;
  readonly zip?: string | true;
}

const ITCH_MOST_FILES: number = 1000;

export default function define(command: Command): void {
  addSiteOptions(command)
    .description("write the game as a static site, or as a zip for itch.io")
    .addOption(outOption("a new folder, or one that this wrote before (default: site, in the project)"))
    .option("--zip [FILE]", "write a zip in place of the folder (default: site.zip, in the project)")
    .action(publish);
}

async function publish(options: Options): Promise<void> {
  const found = withProject({ ...options, passOver: options.offer });
  announce(found);
  const draft = siteDrafter(options)();
  const site = draft.assemble(undefined);
  if (hasMistakes(draft, site)) throw new Failure("the content has mistakes, so nothing was written");

  const { title, files } = site;
  const { folder, zip } = placesOf(options, found.project.home?.folder ?? ".");
  if (zip !== undefined) requireOwnZip(zip);
  const wrote = (place: string, bytes: number, advice: string): Promise<void> =>
    print(
      `Wrote ${printable(title)} to ${printable(place)}: ${counted(files.size, "file")}, ${Math.ceil(bytes / 1000)} KB. ${advice}\n`,
    );
  if (folder !== undefined) {
    const dropped = droppedKinds(folder, files);
    writeSite(folder, files);
    if (dropped.length > 0)
      warn(`warning: this update drops ${dropped.join(", ")}. A saved run that needs one can't go on.`);
    const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    await wrote(folder, bytes, "Any static host can serve it, from any path.");
  }
  if (zip !== undefined) await wrote(zip, zipSite(zip, files), "On itch.io, upload it as an HTML game.");
}

function placesOf({ out, zip }: Options, home: string): { folder?: string; zip?: string } {
  if (out === "" || zip === "") throw new UsageError("name a place to write to");
  if (zip === undefined) return { folder: out ?? join(home, "site") };
  if (zip !== true) return { folder: out, zip };
  return /\.zip$/i.test(out ?? "") ? { zip: out } : { folder: out, zip: join(home, "site.zip") };
}

/** A zip holds the names of its files as they are. */
function requireOwnZip(path: string): void {
  if (existsSync(path) && !readWhole(path).includes("content/play.json")) {
    throw new UsageError(`"${path}" is there already, and is no site of this command's; name another file`);
  }
}

/** Gives its size. */
function zipSite(path: string, files: Files): number {
  if (files.size > ITCH_MOST_FILES) warn(`warning: itch.io takes at most ${ITCH_MOST_FILES} files`);
  const bytes = writeZip(Object.fromEntries(files));
  writeWhole(path, bytes);
  return bytes.length;
}
