import { isUtf8 } from "node:buffer";
import { basename, resolve } from "node:path";
import { type ContentFolder, MANIFEST_FILE } from "@amulets/content";
import type { PackedFile, PackedFolder } from "../bundle.js";

/** Links and saves go by a folder's own name. */
export function idOf(path: string): string {
  return basename(resolve(path)).replace(/\.zip$/i, "");
}

export function packFolder({ name, files, unreadable, assets }: ContentFolder, url: string): PackedFolder {
  const packed = packFiles(Object.entries(files).filter(([file]) => file.toLowerCase() !== MANIFEST_FILE));
  const openings = Object.values(packed).map((file) => /^\uFEFF?#\s*(.+)/.exec(String(file))?.[1]);
  return {
    name,
    unreadable,
    assets,
    id: idOf(name),
    about: openings.find(Boolean) ?? "",
    url,
    files: packed,
  };
}

export function packFiles(
  files: readonly (readonly [string, string | Uint8Array])[],
): Record<string, PackedFile> {
  const pack = (bytes: Buffer): PackedFile =>
    // UTF-16 with no byte-order mark passes for UTF-8, but is full of zeros.
    isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : { base64: bytes.toString("base64") };
  return Object.fromEntries(files.map(([name, content]) => [name, pack(Buffer.from(content))]));
}
