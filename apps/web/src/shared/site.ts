import { IconLibrary, type IconSet } from "@amulets/renderers/icons";
import {
  asUrl,
  type GameBundle,
  type PlayBundle,
  pathOf,
  type RawFolder,
  rawFolderPath,
  unpackFiles,
} from "@amulets/site";
import { OTHER_GAME } from "./which-game.js";

export async function fetchJson<Value>(path: string): Promise<Value> {
  // A host may let a browser keep content for a while after an update has replaced the scripts that read it.
  const response = await fetch(asUrl(path), { cache: "no-cache" });
  if (!response.ok) throw new Error(`Couldn't load ${path}: the server answered ${response.status}.`);
  return response.json();
}

function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => (loading ??= load());
}

/** The page's game and its mods, as text. */
export function loadBundle(): Promise<GameBundle> {
  return fetchJson(pathOf("game.json", OTHER_GAME));
}

/** The page's game, ready to play. */
export function loadPlayBundle(): Promise<PlayBundle> {
  return fetchJson(pathOf("play.json", OTHER_GAME));
}

/** The icons that the page's game names are there at once. Any other is fetched by `load`. */
export async function loadIcons(): Promise<IconLibrary> {
  const atHand = await fetchJson<IconSet>(pathOf("icons.json", OTHER_GAME));
  return new IconLibrary(atHand, (shard) => fetchJson(`icons/${shard}.json`));
}

/** The name of every icon there is. */
export const loadIconNames: () => Promise<readonly string[]> = once(() => fetchJson("icons/names.json"));

/** Every file under one of the data package's folders, by its path from there. */
export async function loadRawFolder(folder: RawFolder): Promise<Record<string, string | Uint8Array>> {
  return unpackFiles(await fetchJson(rawFolderPath(folder)));
}
