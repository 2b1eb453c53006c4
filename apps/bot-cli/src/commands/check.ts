import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { findingsOf, type GameData, type LoadedContent } from "@amulets/content";
import { hasManifest } from "@amulets/content/node";
import { checkGame } from "@amulets/engine";
import { reportError, UsageError } from "@amulets/plumbing/command";
import { CLEAR_SCREEN, counted, endWithReader, print, warn, writeResult } from "@amulets/plumbing/terminal";
import { changesIn } from "@amulets/plumbing/watch";
import { formatAnnotation, formatDiagnostic, printable } from "@amulets/records";
import type { Command } from "commander";
import { readSource } from "../shell/content.js";
import { diagnosticsText, refuseMalformedSettings } from "../shell/diagnostics.js";
import { declareContentOptions, formatOption, outOption } from "../shell/options.js";
import {
  announce,
  describeContent,
  type FoundContent,
  foldersOf,
  type NamedContent,
  withProject,
} from "../shell/project.js";

/** Every icon of game-icons.net, separated by spaces, listed when the command is built. */
declare const ICON_NAMES: string;

type Checked = Pick<LoadedContent, "data" | "diagnostics">;

interface CheckOptions extends NamedContent {
  readonly format: "text" | "plain" | "json" | "github";
  readonly watch?: boolean;
  readonly out?: string;
}

export default function define(command: Command): void {
  declareContentOptions(command)
    .description("find every mistake in the content, and all that can't be meant")
    .argument("[DIR]", "a game's folder, as with --data, or that of a mod with a mod.txt")
    .addOption(formatOption(["text", "plain", "json", "github"]))
    .addOption(outOption())
    .option("--watch", "check again whenever a file changes")
    .action(async (folder: string | undefined, typed: CheckOptions) => {
      const options = withFolder(typed, folder);
      const found = withProject(options);
      announce(found);
      if (options.watch) await watch(options, found);
      else process.exitCode = await check(found);
    });
}

function withFolder(options: CheckOptions, folder: string | undefined = options.data): CheckOptions {
  const { data, mod = [] } = options;
  if (folder !== undefined && folder !== data && hasManifest(folder)) {
    return { ...options, mod: [folder, ...mod], start: folder };
  }
  if (data !== undefined && folder !== data) {
    throw new UsageError(`name one game: "${folder}" or --data ${data}; a mod goes after --mod`);
  }
  return { ...options, data: folder };
}

async function watch(options: CheckOptions, first: FoundContent): Promise<void> {
  readSource(first);
  let folders = foldersOf(first);
  const checkAgain = async (): Promise<void> => {
    if (process.stdout.isTTY && options.format === "text") await print(CLEAR_SCREEN);
    try {
      const found = withProject(options);
      // A change to a mod.txt may bring in other folders.
      folders = foldersOf(found);
      process.exitCode = await check(found);
    } catch (error) {
      process.exitCode = reportError(error);
    }
    warn(`Checked at ${new Date().toTimeString().slice(0, 8)}. Watching for changes; Ctrl-C stops.`);
  };
  for (;;) {
    const watched = folders;
    const changes = changesIn(watched);
    await checkAgain();
    endWithReader();
    if (String(folders) !== String(watched)) continue;
    for await (const _ of changes) break;
  }
}

/** Gives the exit status. */
async function check(options: CheckOptions & FoundContent): Promise<number> {
  const content = checked(options);
  refuseMalformedSettings(content.diagnostics);
  await writeResult(resultText(content, options), options.out);
  if (content.data) return 0;
  const { errors, warnings } = findingsOf(content);
  const isCut = errors + warnings < content.diagnostics.length;
  if (options.format === "text" && !isCut) {
    warn(`${counted(errors, "error")}${warnings > 0 ? ` and ${counted(warnings, "warning")}` : ""}.`);
  }
  return 1;
}

function checked(options: FoundContent): Checked {
  const { diagnostics } = options.project;
  // Without a mod that it needs, a mod's other mistakes would only bury that one.
  if (diagnostics.some(({ severity }) => severity === "error")) return { data: undefined, diagnostics };
  const content = checkGame(readSource(options), { icons: new Set(ICON_NAMES.split(" ")) });
  return { ...content, diagnostics: [...diagnostics, ...content.diagnostics] };
}

function resultText(content: Checked, options: CheckOptions & FoundContent): string {
  const { format, out, watch } = options;
  const { data, diagnostics } = content;
  const findings = findingsOf(content);
  switch (format) {
    case "json":
      // While watching, each result is one line.
      return `${JSON.stringify({ ...findings, read: { game: options.data ?? null, mods: options.mod ?? [] } }, undefined, watch ? 0 : 2)}\n`;
    case "github":
      return diagnostics
        .map((each) => `${formatAnnotation({ ...each, file: annotated(each.file, options) })}\n`)
        .join("");
    case "plain":
      return diagnostics.map((each) => `${formatDiagnostic(each, { plain: true })}\n`).join("");
    case "text": {
      const read = printable(describeContent(options));
      const summary = data
        ? `No mistakes in ${contents(data)} of ${read}. Rules hash ${findings.rulesHash}.\n`
        : "";
      return diagnosticsText(diagnostics, out === undefined ? process.stdout : undefined) + summary;
    }
  }
}

/** GitHub places an annotation by its path from the top of the repository, wherever the step was run. */
function annotated(file: string, { project }: FoundContent): string {
  if (project.home === undefined || !existsSync(file)) return file;
  return relative(process.env.GITHUB_WORKSPACE ?? ".", file).replaceAll(sep, "/");
}

function contents({ monsters, items, vaults, traps, classes }: GameData): string {
  const kinds = Object.entries({ monster: monsters, item: items, vault: vaults, trap: traps });
  const counts = kinds.map(([noun, { length }]) => counted(length, noun));
  return `${counts.join(", ")} and ${counted(classes.length, "class", "classes")}`;
}
