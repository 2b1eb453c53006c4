import { isUtf8 } from "node:buffer";
import { basename, resolve } from "node:path";
import { readContentFolder } from "@amulets/content/node";
import type { PackedFile, PackedFolder } from "../shared/bundle.js";

/** Links and saves go by a folder's own name. */
export function idOf(path: string): string {
  return basename(resolve(path));
}

export function packFolder(path: string, url: string): PackedFolder {
  const folder = readContentFolder(path);
  const files = packFiles(Object.entries(folder.files));
  const openings = Object.values(files).map((file) => /^\uFEFF?#\s*(.+)/.exec(String(file))?.[1]);
  return { ...folder, id: idOf(path), about: openings.find(Boolean) ?? "", url, files };
}

export function packFiles(
  files: readonly (readonly [string, string | Uint8Array])[],
): Record<string, PackedFile> {
  const pack = (bytes: Buffer): PackedFile =>
    // UTF-16 with no byte-order mark passes for UTF-8, but is full of zeros.
    isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : { base64: bytes.toString("base64") };
  return Object.fromEntries(files.map(([name, content]) => [name, pack(Buffer.from(content))]));
}
