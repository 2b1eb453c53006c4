import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export { findLongRun } from "./long-run.js";

export const repoRoot: string = fileURLToPath(new URL("../../..", import.meta.url));

/** For `it.skipIf`: Windows has no signals, file modes or `sh`. */
export const IS_WINDOWS: boolean = process.platform === "win32";

const referenceRoot: string = process.env.AMULETS_REFERENCE ?? join(repoRoot, "..", "shared");

/** A path among the reference files: other people's samples, whose licences keep them out of this repo. */
export function referencePath(...parts: readonly string[]): string {
  return join(referenceRoot, ...parts);
}

/** For `describe.skipIf`: true, with a notice, when the reference files are absent. */
export function lacksReference(): boolean {
  if (existsSync(referencePath("samples"))) return false;
  process.stderr.write("Skipping tests that need the reference samples (set AMULETS_REFERENCE).\n");
  return true;
}

/** The full path of a program on PATH. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find(existsSync);
}

/** For `describe.skipIf`: true, with a notice, when a program is absent. Where none may skip, it throws. */
export function lacksProgram(name: string): boolean {
  if (findProgram(name) !== undefined) return false;
  if (process.env.AMULETS_NO_SKIP) throw new Error(`These tests need ${name}, and it isn't on PATH.`);
  process.stderr.write(`Skipping tests that need ${name}, which isn't on PATH.\n`);
  return true;
}
