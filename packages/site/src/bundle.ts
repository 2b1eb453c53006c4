// What is written under content/, and the pages read.
import type { ContentFolder } from "@amulets/content";
import type { Finding } from "./findings.js";
import type { PreparedGame } from "./prepare.js";

export interface Page {
  readonly href: string;
  readonly title: string;
  readonly description: string;
  /** It shows whichever of the site's games its address names. */
  readonly isForEachGame: boolean;
}

/** Text where the file is UTF-8. Otherwise its bytes, so that a page reads it as the command line would. */
export type PackedFile = string | { readonly base64: string };

export interface ListedFolder extends Omit<ContentFolder, "files"> {
  /** The folder's own name. Links and saves go by it. */
  readonly id: string;
  /** The comment that its first commented file opens with. */
  readonly about: string;
  /** Where its pictures and sounds are, from the site's root. */
  readonly url: string;
}

export interface PackedFolder extends ListedFolder {
  readonly files: Readonly<Record<string, PackedFile>>;
}

/** One of a site's games, as the others offer it. */
export interface ListedGame {
  readonly id: string;
  readonly title: string;
  readonly premise: string;
  /** The address of a small square picture. */
  readonly emblem?: string | undefined;
}

export interface GameListing<Folder extends ListedFolder = ListedFolder> {
  readonly title: string;
  /** The title is the command's `--title`, which stands whatever the content says. */
  readonly isRetitled: boolean;
  /** It is the game that the command line reads when it is given none. */
  readonly isShipped: boolean;
  /** Its id is its project's own. Saves then go by that alone, and the mods that are always on are part of the game. */
  readonly hasOwnId: boolean;
  /** Names this version of a site that is being served from a designer's folder, of which nothing is cached. */
  readonly edition?: string | undefined;
  /** The site has the text of the game's files, and the script that reads it. */
  readonly hasLoader: boolean;
  /** The site's pages, but for the game's. */
  readonly pages: readonly Page[];
  readonly game: Folder;
  /** Always laid over the game. */
  readonly mods: readonly Folder[];
  /** The player chooses among these. */
  readonly optionalMods: readonly Folder[];
  /** All that the site has, this one among them. An address that names none leads to the first. */
  readonly games: readonly ListedGame[];
}

/** A game with the text of its files: for the workshop, and for laying mods. */
export type GameBundle = GameListing<PackedFolder>;

/** A game as its own page starts it. */
export interface PlayBundle extends GameListing {
  /** With no optional mod. There is none if the content has mistakes. */
  readonly prepared?: PreparedGame | undefined;
  /** The script of the loader that prepared it. A cache may pair a page with another version's content. */
  readonly preparedFor: string;
}

export type RawFolder = "adventures" | "worlds";

export interface OfflinePlan {
  readonly version: string;
  /** Every page is stored on the first visit to any, and again at each update. */
  readonly paths: readonly string[];
}

/** What a designer's open pages hear at `CHANGES_PATH`, on connecting and after each save. */
export interface LiveNews {
  /** That of the site that is being served. */
  readonly edition: string;
  /** What keeps a later one from being served. */
  readonly mistakes: readonly Finding[];
}

export const CHANGES_PATH: string = "changes";

/** Where one of a game's files is. `other` is the game's id, unless it is the site's first. */
export function pathOf(file: string, other?: string): string {
  return other === undefined ? `content/${file}` : `content/games/${other}/${file}`;
}

export function rawFolderPath(folder: RawFolder): string {
  return pathOf(`${folder}.json`);
}

export function asUrl(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function unpackFiles(files: PackedFolder["files"]): Record<string, string | Uint8Array> {
  const unpack = (file: PackedFile): string | Uint8Array =>
    typeof file === "string" ? file : Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, unpack(file)]));
}

export function unpackFolder(folder: PackedFolder): ContentFolder {
  return { ...folder, files: unpackFiles(folder.files) };
}
