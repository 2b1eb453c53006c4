import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const MEBIBYTE: number = 2 ** 20;

export class TooLargeError extends RangeError {
  override readonly name: string = "TooLargeError";
}

/** A file's bytes. One over the limit is refused unread, and a pipe or a device as soon as it passes it. */
export function readWhole(path: string, mostMebibytes: number = 500): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const { size } = fstatSync(descriptor);
    const chunks: Buffer[] = [];
    for (let length = 0; Math.max(size, length) <= mostMebibytes * MEBIBYTE; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - length, 2 ** 16));
      const count = readSync(descriptor, chunk);
      if (count === 0) return chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      length += count;
    }
    throw new TooLargeError(`${path} is over the limit of ${mostMebibytes} MiB.`);
  } finally {
    closeSync(descriptor);
  }
}

/** A file's text, also if an editor or PowerShell's `>` has turned it into UTF-16. */
export function readWholeText(path: string, mostMebibytes?: number): string {
  return legacyHookDecode(readWhole(path, mostMebibytes));
}
