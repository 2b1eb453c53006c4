import { assetKey, type ContentSource } from "@amulets/content";
import { IconLibrary, type IconSet } from "@amulets/renderers/icons";
import {
  GAME_BUNDLE_PATH,
  type GameBundle,
  ICONS_PATH,
  type PackedFolder,
  type RawFolder,
  rawFolderPath,
  unpackFiles,
  unpackFolder,
} from "./bundle.js";

async function fetchJson<Value>(path: string): Promise<Value> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Couldn't load ${path}: the server answered ${response.status}.`);
  return response.json();
}

function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => (loading ??= load());
}

/** The site's game and mods. */
export const loadBundle: () => Promise<GameBundle> = once(() => fetchJson(GAME_BUNDLE_PATH));

/** The icons that the site's content names are there at once. Any other is fetched by `load`. */
export const loadIcons: () => Promise<IconLibrary> = once(
  async () =>
    new IconLibrary(await fetchJson<IconSet>(ICONS_PATH), (shard) => fetchJson(`icons/${shard}.json`)),
);

/** The name of every icon there is. */
export const loadIconNames: () => Promise<readonly string[]> = once(() => fetchJson("icons/names.json"));

/** Every file under one of the data package's folders, by its path from there. */
export async function loadRawFolder(folder: RawFolder): Promise<Record<string, string | Uint8Array>> {
  return unpackFiles(await fetchJson(rawFolderPath(folder)));
}

/** The site's own mods, then the optional ones with these ids. */
export function modsOf(bundle: GameBundle, chosen: readonly string[] = []): PackedFolder[] {
  return [...bundle.mods, ...bundle.optionalMods.filter(({ id }) => chosen.includes(id))];
}

/** What `loadContent` takes. */
export function sourceOf(bundle: GameBundle, chosen: readonly string[] = []): ContentSource {
  return { base: unpackFolder(bundle.game), mods: modsOf(bundle, chosen).map(unpackFolder) };
}

/** Finds a picture or a sound by its path: in the last folder that has it. */
export function assetFinder(
  bundle: GameBundle,
  chosen: readonly string[] = [],
): (path: string) => string | undefined {
  const folders = [bundle.game, ...modsOf(bundle, chosen)].reverse();
  return (path) => {
    for (const { url, assets } of folders) {
      const found = assets?.find((asset) => assetKey(asset) === assetKey(path));
      if (found !== undefined) return `${url}/${found.split("/").map(encodeURIComponent).join("/")}`;
    }
    return undefined;
  };
}
