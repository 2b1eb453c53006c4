import { readdirSync, readFileSync } from "node:fs";
import { type ContentSource, type GameData, loadContent } from "@amulets/content";

export type Texts = Readonly<Record<string, string>>;

export interface SampleGame {
  readonly name: string;
  readonly source: ContentSource;
  readonly data: GameData;
}

const DATA: URL = new URL("../../../data/", import.meta.url);

/** The text files of a folder of data/. */
export function textsIn(folder: string): Texts {
  const names = readdirSync(new URL(folder, DATA)).filter((name) => /\.txt(pb)?$/.test(name));
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(new URL(`${folder}/${name}`, DATA), "utf8")]),
  );
}

const GAME_FOLDERS: readonly string[] = ["minimal", "amulets-1", "amulets", "rogue"];
const MOD_FOLDERS: readonly string[] = readdirSync(new URL("mods", DATA)).map((name) => `mods/${name}`);

export const MODS: readonly Texts[] = MOD_FOLDERS.map(textsIn);
const FOLDERS: readonly Texts[] = [...GAME_FOLDERS.map(textsIn), ...MODS];
export const FILES: readonly (readonly [name: string, text: string])[] = FOLDERS.flatMap(Object.entries);

function gameOf(name: string, ...mods: readonly string[]): SampleGame[] {
  const [base, ...laid] = [name, ...mods].map((folder) => ({ name: folder, files: textsIn(folder) }));
  const source = { base: base!, mods: laid };
  const { data } = loadContent(source);
  return data ? [{ name: [name, ...mods].join(" + "), source, data }] : [];
}

/** Each game, and each mod over the first of them that it fits. */
export const GAMES: readonly SampleGame[] = [
  ...GAME_FOLDERS.flatMap((name) => gameOf(name)),
  ...MOD_FOLDERS.flatMap((mod) => gameOf("amulets", mod)[0] ?? gameOf("amulets-1", mod)),
];
