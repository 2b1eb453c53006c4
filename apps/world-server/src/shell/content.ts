import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { styleText } from "node:util";
import { Failure } from "@amulets/plumbing/command";
import { type Diagnostic, type FormatOptions, formatDiagnostic } from "@amulets/records";
import { type ContentFiles, type LoadResult, loadWorldContent, type WorldContent } from "@amulets/worlds";
import { readWorldFolder } from "@amulets/worlds/node";

// Every chunk is built into dist/, beside these.
export const SHIPPED_CONTENT: string = join(import.meta.dirname, "content");
export const SHIPPED_SITE: string = join(import.meta.dirname, "site");

export const CONTENT_HELP: string =
  "the folder of .txtpb files (default: $AMULETS_WORLD_CONTENT, else ./content or this folder if it has any, else the shipped one)";

const STYLES = { place: "bold", error: "red", warning: "yellow", hint: "cyan" } as const;

export interface Loaded extends LoadResult {
  readonly folder: string;
  readonly files: ContentFiles;
}

function defaultFolder(): string {
  const holdsContent = (folder: string): boolean =>
    statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true &&
    readdirSync(folder).some((name) => /\.txtpb$/i.test(name));
  return process.env.AMULETS_WORLD_CONTENT || (["content", "."].find(holdsContent) ?? SHIPPED_CONTENT);
}

export function load(folder: string = defaultFolder()): Loaded {
  const files = readWorldFolder(folder);
  const names = join(SHIPPED_SITE, "icons/names.json");
  const iconNames = existsSync(names) ? new Set<string>(JSON.parse(readFileSync(names, "utf8"))) : undefined;
  return { folder, files, ...loadWorldContent(files, { folder, iconNames }) };
}

/** Shows the diagnostics on stderr, and stops at content with mistakes. */
export function loadOrStop(
  folder?: string,
  isShown?: (diagnostic: Diagnostic) => boolean,
): Loaded & { content: WorldContent } {
  const loaded = load(folder);
  const { content, diagnostics } = loaded;
  writeDiagnostics(isShown ? diagnostics.filter(isShown) : diagnostics, process.stderr);
  if (!content) throw new Failure(`the content in ${loaded.folder} has mistakes`);
  return { ...loaded, content };
}

export function writeDiagnostics(
  diagnostics: readonly Diagnostic[],
  stream: NodeJS.WriteStream,
  plain?: boolean,
): void {
  const paint: FormatOptions["paint"] =
    !plain && stream.isTTY && stream.hasColors()
      ? (part, text): string => styleText(STYLES[part], text, { stream })
      : undefined;
  stream.write(
    diagnostics.map((diagnostic) => `${formatDiagnostic(diagnostic, { paint, plain })}\n`).join(""),
  );
}
