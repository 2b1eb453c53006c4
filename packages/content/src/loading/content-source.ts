/** The files of a game or a mod, from a disk, a zip or an editor. */
export interface ContentFolder {
  /** Shown before each file's name in diagnostics: usually the folder's path. */
  readonly name: string;
  /** By file name, in any letter case. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** Files that are there but could not be read, each with the reason. */
  readonly unreadable?: Readonly<Record<string, string>>;
  /** The names of files beside the game's own, in case one of them is misnamed. */
  readonly otherFiles?: readonly string[];
  /** The paths of its pictures and sounds, with `/`. Without this list, nothing checks that they exist. */
  readonly assets?: readonly string[];
  /** Their bytes, by path, when the folder is not on disk, as from a zip. */
  readonly assetBytes?: Readonly<Record<string, Uint8Array>>;
}

/** A game, and what is laid over it: first the mods, then the settings. */
export interface ContentSource {
  readonly base: ContentFolder;
  /** Laid over the base, in order. */
  readonly mods?: readonly ContentFolder[];
  /** Single changes such as `monster.rat.hp=20`, laid last. */
  readonly sets?: readonly string[];
}

/** How diagnostics name a folder's file. */
export function pathIn(folder: ContentFolder, file: string): string {
  return folder.name === "" ? file : `${folder.name.replace(/[\\/]$/, "")}/${file}`;
}

/** The names under which a folder has a file: more than one, if they differ only in case. */
export function spellingsIn(folder: ContentFolder, file: string): string[] {
  return Object.keys({ ...folder.files, ...folder.unreadable }).filter((name) => name.toLowerCase() === file);
}
