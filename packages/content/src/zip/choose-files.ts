import { LIMITS } from "@amulets/records";
import { GAME_FILES } from "../game-files.js";
import { Refusal } from "./refusal.js";

/** A file of a folder or a zip, before it is read. */
export interface ListedFile {
  /** With `/`, from the top of what was opened. */
  readonly path: string;
  readonly size: number;
}

/** @internal */
export interface ChosenFiles<File> {
  /** The folder that holds the game's files, ending in `/`. It is empty if they lie at the top. */
  readonly root: string;
  /** By their names. */
  readonly gameFiles: ReadonlyMap<string, File>;
  /** Pictures and sounds, by their paths from the root. */
  readonly assets: ReadonlyMap<string, File>;
  /** The names of the other files in the root or, with no game's file to tell the root by, anywhere. */
  readonly otherFiles: readonly string[];
}

const MEBIBYTE: number = 1024 * 1024;
const MOST_BYTES_IN_ALL: number = 128 * MEBIBYTE;
const ASSET: RegExp = /\.(wav|png|svg|webp|gif|jpe?g)$/i;
const PASSED_OVER: RegExp = /(^|\/)(\.|__MACOSX\/|node_modules\/)/;

/** @internal Finds the game or mod among files, however deep it lies, and refuses it by size before any of it is read. */
export function chooseFiles<File extends ListedFile>(listed: readonly File[]): ChosenFiles<File> {
  const files = listed.filter(({ path }) => !PASSED_OVER.test(path));
  const root = rootOf(files.map(({ path }) => path));
  const inRoot = files
    .filter(({ path }) => path.startsWith(root))
    .map((file) => [file.path.slice(root.length), file] as const);
  const gameFiles = inRoot.filter(([name]) => isGameFile(name));
  const assets = inRoot.filter(([name]) => isAsset(name));
  const otherFiles = inRoot
    .map(([name]) => (gameFiles.length > 0 ? name : name.slice(name.lastIndexOf("/") + 1)))
    .filter((name) => !name.includes("/") && !isGameFile(name));

  const seen = new Set<string>();
  for (const [name] of gameFiles) {
    if (seen.has(name.toLowerCase())) throw new Refusal(`it has ${name.toLowerCase()} twice; keep one`);
    seen.add(name.toLowerCase());
  }
  checkSizes([...gameFiles, ...assets].map(([, file]) => file));
  return { root, gameFiles: new Map(gameFiles), assets: new Map(assets), otherFiles };
}

/** @internal The files under a folder that ends in `/`, by their paths from it. */
export function filesUnder<File extends ListedFile>(folder: string, listed: readonly File[]): File[] {
  return listed
    .filter(({ path }) => path.startsWith(folder))
    .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}

/** @internal */
export function isAsset(name: string): boolean {
  return ASSET.test(name);
}

/** @internal */
export function isGameFile(name: string): boolean {
  return GAME_FILES.some((file) => file.name === name.toLowerCase());
}

function rootOf(paths: readonly string[]): string {
  const holders = new Set<string>();
  for (const path of paths) {
    const start = path.lastIndexOf("/") + 1;
    if (isGameFile(path.slice(start))) holders.add(path.slice(0, start));
  }
  const depthOf = (folder: string): number => folder.split("/").length;
  const [root = "", ...others] = [...holders].sort((a, b) => depthOf(a) - depthOf(b));
  const rival = others.find((other) => !other.startsWith(root));
  if (rival !== undefined)
    throw new Refusal(`it holds more than one game or mod, such as ${root} and ${rival}; open one of them`);
  return root;
}

/** @internal */
export function checkSizes(files: readonly ListedFile[]): void {
  const large = files.find(({ size }) => size > LIMITS.fileBytes);
  if (large) throw new Refusal(`${large.path} is over the limit of ${LIMITS.fileBytes / MEBIBYTE} MiB`);
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES_IN_ALL)
    throw new Refusal(`its files come to more than the limit of ${MOST_BYTES_IN_ALL / MEBIBYTE} MiB`);
}
