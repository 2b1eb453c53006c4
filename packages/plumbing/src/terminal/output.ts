import { statSync } from "node:fs";
import { note, UsageError } from "../command.js";
import { writeWhole } from "../write.js";
import { eraseProgress } from "./progress.js";

let hasReader: boolean = true;
let needsReader: boolean = false;

/** Writes a result to stdout, as it is. It waits for a slow reader, so that nothing piles up. */
export async function print(text: string): Promise<void> {
  if (text === "" || !hasReader) return;
  if (process.stdout.isTTY) eraseProgress();
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
    process.stdout.write(text, resolve),
  );
  if (error?.code !== "EPIPE") return;
  hasReader = false;
  eraseProgress();
  if (needsReader) process.exit();
}

/** Writes one line to stderr. */
export function warn(line: string): void {
  eraseProgress();
  note(line);
}

/** Writes a result to the file that `--out` names, whole or not at all, or else to stdout. */
export async function writeResult(text: string, out: string | undefined): Promise<void> {
  if (out === undefined) return print(text);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`--out ${out} is a folder; name a file`);
  }
  writeWhole(out, text);
}

/** For a command with no verdict to give and no file to finish: it ends when its reader has gone, as in `| head`. */
export function endWithReader(): void {
  needsReader = true;
}

/** "1 error", "3 errors". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
