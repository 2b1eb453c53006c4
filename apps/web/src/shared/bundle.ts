// What the command writes under content/, and the pages read.
import type { ContentFolder } from "@amulets/content";

export interface Page {
  readonly href: string;
  readonly title: string;
  readonly description: string;
}

/** Text where the file is UTF-8. Otherwise its bytes, so that a page reads it as the command line would. */
export type PackedFile = string | { readonly base64: string };

export interface PackedFolder extends Omit<ContentFolder, "files"> {
  /** The folder's own name. Links and saves go by it. */
  readonly id: string;
  /** The comment that its first commented file opens with. */
  readonly about: string;
  /** Where its pictures and sounds are, from the site's root. */
  readonly url: string;
  readonly files: Readonly<Record<string, PackedFile>>;
}

export interface GameBundle {
  readonly title: string;
  /** It is the game that Amulets ships with, so its story can be told. */
  readonly isShipped: boolean;
  /** It is being served from a designer's folder: nothing is cached, and a saved file reloads the page. */
  readonly isLive: boolean;
  readonly game: PackedFolder;
  /** Always laid over the game. */
  readonly mods: readonly PackedFolder[];
  /** The player chooses among these. */
  readonly optionalMods: readonly PackedFolder[];
}

export const RAW_FOLDERS = ["adventures", "worlds"] as const;
export type RawFolder = (typeof RAW_FOLDERS)[number];

export const GAME_BUNDLE_PATH: string = "content/game.json";
export const ICONS_PATH: string = "content/icons.json";
export const CHANGES_PATH: string = "changes";

export function rawFolderPath(folder: RawFolder): string {
  return `content/${folder}.json`;
}

export function unpackFiles(files: PackedFolder["files"]): Record<string, string | Uint8Array> {
  const unpack = (file: PackedFile): string | Uint8Array =>
    typeof file === "string" ? file : Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, unpack(file)]));
}

export function unpackFolder(folder: PackedFolder): ContentFolder {
  return { ...folder, files: unpackFiles(folder.files) };
}
