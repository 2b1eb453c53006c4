import { once } from "node:events";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "./errors.js";
import { eraseProgress } from "./progress.js";

let mustOutliveReader: boolean = false;
let hasReader: boolean = true;

/** Writes a result to stdout, as it is. It waits for a slow reader, so that nothing piles up. */
export async function print(text: string): Promise<void> {
  if (text === "" || !hasReader) return;
  if (process.stdout.isTTY) eraseProgress();
  // An error ends the wait, and is dealt with by the stream's listener.
  if (!process.stdout.write(text)) await once(process.stdout, "drain").catch(() => {});
}

/** Writes one line to stderr. */
export function warn(line: string): void {
  eraseProgress();
  process.stderr.write(`${line.replace(/\p{Cc}+/gu, " ")}\n`);
}

/** Writes a result to the file that `--out` names, whole or not at all, or else to stdout. */
export async function writeResult(text: string, out: string | undefined): Promise<void> {
  if (out === undefined) return print(text);
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new UsageError(`--out ${out} is a folder; name a file`);
  // Renaming over a device or a pipe would replace it.
  if (existing && !existing.isFile()) return writeFileSync(out, text);
  mkdirSync(dirname(out), { recursive: true });
  const { default: writeAtomically } = await import("write-file-atomic");
  await writeAtomically(out, text);
}

/** A reader that has had enough, as in `| head`, is no error. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    eraseProgress();
    hasReader = false;
    if (error.code === "EPIPE" && mustOutliveReader) return;
    if (error.code === "EPIPE") process.exit();
    process.stderr.write(`amulets: can't write the result: ${error.message}\n`);
    process.exit(2);
  });
  process.stderr.on("error", () => {});
}

/** For a command that also has a file to finish: it goes on in silence when its reader has gone. */
export function outliveReader(): void {
  mustOutliveReader = true;
}
