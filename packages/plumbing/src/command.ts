import { fstatSync, writeFileSync } from "node:fs";
import { type Command, CommanderError } from "commander";
import { namingFile } from "./write.js";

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
  ["TooLargeError", 2],
  ["Failure", 1],
  ["ContentError", 1],
]);

/** The call was right, and the disk failed it. */
const DISK_FAULTS: readonly unknown[] = ["ENOSPC", "EDQUOT", "EFBIG", "EIO"];

let commandName: string = "amulets";

/**
 * Runs a command, and turns whatever it throws into a line on stderr and an exit status. When stdout's reader has
 * gone, as after `| head`, the command goes on in silence, so that its status is still its verdict.
 */
export async function runCommand(program: Command, main: () => Promise<unknown>): Promise<void> {
  commandName = program.name();
  program.configureOutput({ outputError: () => {} }).exitOverride();
  guardOutput();
  try {
    await main();
  } catch (error) {
    process.exitCode = reportError(error);
  }
}

/** Explains an error on stderr, and gives the exit status for it. */
export function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    if (error.code !== "commander.help") note(`${commandName}: ${error.message.replace(/^error: /, "")}`);
    return 2;
  }
  const status = error instanceof Error ? statusOf(error) : undefined;
  if (status === undefined) {
    note(`${commandName}: this is a fault in Amulets itself; please report it.`);
    console.error(error);
    return 1;
  }
  const { message } = error as Error;
  if (message !== "") note(`${commandName}: ${message}`);
  return status;
}

/** Writes one line to stderr, with nothing in it that a terminal would obey. */
export function note(line: string): void {
  process.stderr.write(`${line.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, " ")}\n`);
}

function statusOf(error: NodeJS.ErrnoException): number | undefined {
  if (error.syscall === undefined) return STATUS_BY_NAME.get(error.name);
  // Any other error with a system call is about a path that the caller named.
  return DISK_FAULTS.includes(error.code) ? 1 : 2;
}

function guardOutput(): void {
  const { stdout, stderr } = process;
  stderr.on("error", () => {});
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(reportError(namingFile(error, "the result")));
  });
  if (!fstatSync(stdout.fd).isFile()) return;
  // After `> file`, Node makes one write and ignores its count, so a full disk would cut the result in silence.
  stdout._write = (chunk: Buffer, _encoding, done): void => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      done(error as Error);
      return;
    }
    done();
  };
}
