import { type ContentFolder, type ContentSource, GAME_FILES, type GameFile } from "@amulets/content";

/** A picture or a sound: its bytes or, for one of the site's, its address. */
export type Asset = Uint8Array | string;

/** A game or a mod, in memory. */
export interface Folder {
  readonly name: string;
  /** By file name, in lower case. Line ends are LF. */
  readonly files: Readonly<Record<string, string>>;
  /** By path. */
  readonly assets: Readonly<Record<string, Asset>>;
}

/** What a designer works on: a mod over a game, or a whole game. It is plain data. */
export interface Project extends Folder {
  readonly id: string;
  readonly kind: "mod" | "game";
  /** The game that a mod lies over, or that a game began as. Without one, it is the site's. */
  readonly base?: Folder | undefined;
}

export type Draft = Omit<Project, "id">;

/** One of a project's own files, or the base's file of that name, which can't be changed. */
export interface FileRef {
  readonly name: string;
  readonly layer: "own" | "base";
}

/** Where a download holds its project's base. It is hidden, so whatever reads the project passes over it. */
export const BASE_FOLDER: string = ".base";

const LONGEST_NAME: number = 48;

/** @internal */
export function fileOf(collection: string): GameFile {
  return GAME_FILES.find(({ collections }) => collections.some(({ name }) => name === collection))!;
}

export function collectionCalled(name: string): GameFile["collection"] {
  return fileOf(name).collections.find((each) => each.name === name)!;
}

/** @internal The first of a file's collections. */
export function collectionIn(file: FileRef): GameFile["collection"] {
  return collectionsIn(file)[0]!;
}

/** @internal */
export function collectionsIn({ name }: FileRef): GameFile["collections"] {
  return GAME_FILES.find((file) => file.name === name)!.collections;
}

/** The project as `loadContent` takes it. Its own files have bare names, and the base's have a folder. */
export function sourceOf(project: Draft, base: Folder): ContentSource {
  const own = { ...contentOf(project), name: "" };
  return project.kind === "game" ? { base: own } : { base: contentOf(base), mods: [own] };
}

export function contentOf({ name, files, assets }: Folder): ContentFolder {
  return { name, files, assets: Object.keys(assets) };
}

export function hasSameText({ files }: Folder, other: Folder): boolean {
  return GAME_FILES.every(({ name }) => files[name] === other.files[name]);
}

/** The file that a diagnostic's path names. What is built in has none. */
export function fileAt(path: string): FileRef | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (!GAME_FILES.some((file) => file.name === name)) return undefined;
  return { name, layer: name === path ? "own" : "base" };
}

/** Whether a game needs vaults depends on its other files, and the check says so if it does. */
export function isAlwaysNeeded({ isRequired, collection }: GameFile): boolean {
  return isRequired && collection.name !== "vault";
}

/** The project with one file changed. A file that is emptied goes, unless a game must have it. */
export function withText(project: Project, name: string, text: string): Project {
  const { [name]: _old, ...others } = project.files;
  const isNeeded =
    project.kind === "game" && GAME_FILES.some((file) => file.name === name && isAlwaysNeeded(file));
  return { ...project, files: text === "" && !isNeeded ? others : { ...others, [name]: text } };
}

/** A name that is safe as a folder's and needs no quotes in a shell, and is none of `taken`. */
export function freeName(wanted: string, taken: readonly string[] = []): string {
  const words = wanted.normalize().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["untitled"];
  const stem = [...words.join("-")].slice(0, LONGEST_NAME).join("").replace(/-$/, "");
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}-${count}`;
  return name;
}
