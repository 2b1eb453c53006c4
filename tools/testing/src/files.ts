import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

type Keys = Readonly<Record<string, string | number>>;
type Files<Content = string | Uint8Array> = Readonly<Record<string, Content>>;

/** One record's text, and a blank line. */
export function record(type: string, keys: Keys): string {
  return [`[${type}]`, ...Object.entries(keys).map(([key, value]) => `${key} = ${value}`), "\n"].join("\n");
}

/** A record that is named and pictured after its id. */
export function thing(type: string, id: string, keys: Keys): string {
  return record(type, { id, name: id.replaceAll("_", " "), tile: id, ...keys });
}

/** The same files, in a folder. */
export function under<Content>(folder: string, files: Files<Content>): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

/** Writes files by their paths within a folder, and gives its path. */
export function writeInto(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
