import { CommanderError } from "commander";

/** A wrong call. It is shown as one line, and the exit status is 2. */
export class UsageError extends Error {
  override readonly name: string = "UsageError";
}

/** A mistake in the content, or a missed goal. Its message, if any, is shown, and the exit status is 1. */
export class Failure extends Error {
  override readonly name: string = "Failure";
}

// By name, so that showing an error never loads the library that might have thrown it.
const STATUS_BY_NAME: ReadonlyMap<string, number> = new Map([
  ["UsageError", 2],
  ["CallError", 2],
  ["FolderError", 2],
  ["Failure", 1],
  ["ContentError", 1],
]);

/** Explains an error on stderr, and gives the exit status for it. */
export function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    if (error.code !== "commander.help") say(error.message.replace(/^error: /, ""));
    return 2;
  }
  if (error instanceof Error) {
    // An error with a system call is about a path that the caller named.
    const status = STATUS_BY_NAME.get(error.name) ?? ("syscall" in error ? 2 : undefined);
    if (status !== undefined) {
      if (error.message !== "") say(error.message);
      return status;
    }
  }
  process.stderr.write("amulets: this is a fault in Amulets itself; please report it.\n");
  console.error(error);
  return 1;
}

function say(message: string): void {
  process.stderr.write(`amulets: ${message.replace(/\p{Cc}+/gu, " ")}\n`);
}
