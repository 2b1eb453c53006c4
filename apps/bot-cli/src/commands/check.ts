import { checkContent, findingsOf, type GameData, type LoadedContent } from "@amulets/content";
import { playWarnings, trialFloorWarnings } from "@amulets/engine";
import { reportError, UsageError } from "@amulets/plumbing/command";
import { changesIn } from "@amulets/plumbing/watch";
import { formatAnnotation, formatDiagnostic, printable } from "@amulets/records";
import type { Command } from "commander";
import { readSource } from "../shell/content.js";
import { counted, diagnosticsText, refuseMalformedSettings } from "../shell/diagnostics.js";
import { addContentOptions, type ContentOptions, formatOption, outOption } from "../shell/options.js";
import { endWithReader, print, warn, writeResult } from "../shell/output.js";
import { describeContent } from "../shell/project.js";

/** Every icon of game-icons.net, separated by spaces, listed when the command is built. */
declare const ICON_NAMES: string;

interface CheckOptions extends ContentOptions {
  readonly format: "text" | "plain" | "json" | "github";
  readonly watch?: boolean;
  readonly out?: string;
}

const CLEAR_SCREEN: string = "\x1b[2J\x1b[H";

export default function define(command: Command): void {
  command.hook("preAction", takeFolderAsData);
  addContentOptions(command)
    .description("find every mistake in the content, and all that can't be meant")
    .argument("[DIR]", "the game's folder, as with --data")
    .addOption(formatOption(["text", "plain", "json", "github"]))
    .addOption(outOption())
    .option("--watch", "check again whenever a file changes")
    .action(async (_folder: string | undefined, options: CheckOptions) => {
      if (options.watch) await watch(options);
      else process.exitCode = await check(options);
    });
}

function takeFolderAsData(command: Command): void {
  const { data } = command.opts();
  const [folder = data] = command.args;
  if (data !== undefined && folder !== data) {
    throw new UsageError(`name one game: "${folder}" or --data ${data}; a mod goes after --mod`);
  }
  command.setOptionValue("data", folder);
}

async function watch(options: CheckOptions): Promise<void> {
  const { base, mods = [] } = readSource(options);
  const changes = changesIn([base, ...mods].map(({ name }) => name));
  const checkAgain = async (): Promise<void> => {
    if (process.stdout.isTTY && options.format === "text") await print(CLEAR_SCREEN);
    process.exitCode = await check(options).catch(reportError);
    warn(`Checked at ${new Date().toTimeString().slice(0, 8)}. Watching for changes; Ctrl-C stops.`);
  };
  await checkAgain();
  endWithReader();
  for await (const _ of changes) await checkAgain();
}

/** Gives the exit status. */
async function check(options: CheckOptions): Promise<number> {
  const icons = new Set(ICON_NAMES.split(" "));
  const content = checkContent(readSource(options), {
    moreWarnings: (data) => [...playWarnings(data), ...trialFloorWarnings(data)],
    icons,
  });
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

function resultText(content: LoadedContent, options: CheckOptions): string {
  const { format, out, watch } = options;
  const { data, diagnostics } = content;
  const findings = findingsOf(content);
  switch (format) {
    case "json":
      // While watching, each result is one line.
      return `${JSON.stringify({ ...findings, read: { game: options.data ?? null, mods: options.mod ?? [] } }, undefined, watch ? 0 : 2)}\n`;
    case "github":
      return diagnostics.map((each) => `${formatAnnotation(each)}\n`).join("");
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

function contents({ monsters, items, vaults, traps, classes }: GameData): string {
  const kinds = Object.entries({ monster: monsters, item: items, vault: vaults, trap: traps });
  const counts = kinds.map(([noun, { length }]) => counted(length, noun));
  return `${counts.join(", ")} and ${counted(classes.length, "class", "classes")}`;
}
