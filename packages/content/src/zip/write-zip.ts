import { zipSync } from "fflate";

/** A fixed date, so that the same files always give the same zip. */
const DATE: string = "2000-01-01T12:00:00";

/** A zip of files by their paths. Text is written as UTF-8. */
export function writeZip(files: Readonly<Record<string, string | Uint8Array>>): Uint8Array<ArrayBuffer> {
  const bytes = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(bytes), { mtime: DATE }));
}
