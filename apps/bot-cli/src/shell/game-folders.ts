import { readdirSync, statSync } from "node:fs";
import { applyMods, type ContentSource } from "@amulets/content";
import { readAssets, writeFiles } from "@amulets/content/node";
import { Failure, UsageError } from "@amulets/plumbing/command";
import { diagnosticsText, refuseMalformedSettings } from "./diagnostics.js";

/** No command writes into a folder that has files. A new repository's .git doesn't count, nor do `allowed`. */
export function requireEmptyFolder(path: string, allowed: readonly string[] = []): void {
  if (path === "") throw new UsageError("name a folder");
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new UsageError(`"${path}" is a file; name a new folder`);
  if (found && readdirSync(path).some((name) => name !== ".git" && !allowed.includes(name))) {
    throw new UsageError(`"${path}" already has files; name a new or empty folder`);
  }
}

/** The game's files that its mods and settings change. With a mistake in them, it fails. */
export function foldedFiles(source: ContentSource): Readonly<Record<string, Uint8Array>> {
  const { files, diagnostics } = applyMods(source);
  refuseMalformedSettings(diagnostics);
  process.stderr.write(diagnosticsText(diagnostics, process.stderr));
  if (files) return files;
  throw new Failure("nothing was written");
}

/** Writes a whole game, with its mods and settings folded in, to a new folder. */
export function copyGame(source: ContentSource, folder: string): void {
  requireEmptyFolder(folder);
  const { base, mods = [] } = source;
  writeFiles(folder, { ...base.files, ...foldedFiles(source), ...readAssets([base, ...mods]) });
}
