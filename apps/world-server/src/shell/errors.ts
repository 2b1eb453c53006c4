import { printable } from "@amulets/records";
import { FolderError } from "@amulets/records/node";
import { CommanderError } from "commander";

/** A wrong call. It is shown as one line, and the exit status is 2. */
export class UsageError extends Error {}

/** A mistake in the content, or a world that can't be played. It is shown as one line, and the exit status is 1. */
export class Failure extends Error {}

/** Writes one line to stderr. */
export function note(line: string): void {
  process.stderr.write(`${printable(line.replaceAll("\n", " "))}\n`);
}

/** Explains an error on stderr, and gives the exit status for it. */
export function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    if (error.code !== "commander.help") note(`amulets-world: ${error.message.replace(/^error: /, "")}`);
    return 2;
  }
  // An error with a system call is about a path that the caller named.
  const isWrongCall =
    error instanceof UsageError ||
    error instanceof FolderError ||
    (error instanceof Error && "syscall" in error);
  if (isWrongCall || error instanceof Failure) {
    note(`amulets-world: ${error.message}`);
    return isWrongCall ? 2 : 1;
  }
  note("amulets-world: this is a fault in Amulets itself; please report it.");
  console.error(error);
  return 1;
}
