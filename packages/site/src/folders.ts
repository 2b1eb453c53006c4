import { assetKey, type ContentSource } from "@amulets/content";
import { asUrl, type GameBundle, type GameListing, type ListedFolder, unpackFolder } from "./bundle.js";

type Folders<Folder extends ListedFolder> = Pick<GameListing<Folder>, "game" | "mods" | "optionalMods">;

/** The site's own mods, then the optional ones with these ids. */
export function modsOf<Folder extends ListedFolder>(
  { mods, optionalMods }: Folders<Folder>,
  chosen: readonly string[] = [],
): Folder[] {
  return [...mods, ...optionalMods.filter(({ id }) => chosen.includes(id))];
}

/** What `loadContent` takes. */
export function sourceOf(bundle: GameBundle, chosen: readonly string[] = []): ContentSource {
  return { base: unpackFolder(bundle.game), mods: modsOf(bundle, chosen).map(unpackFolder) };
}

/** Finds a picture or a sound by its path: in the last folder that has it. */
export function assetFinder(
  listing: Folders<ListedFolder>,
  chosen: readonly string[] = [],
): (path: string) => string | undefined {
  const folders = [listing.game, ...modsOf(listing, chosen)].reverse();
  return (path) => {
    for (const { url, assets } of folders) {
      const found = assets?.find((asset) => assetKey(asset) === assetKey(path));
      if (found !== undefined) return asUrl(`${url}/${found}`);
    }
    return undefined;
  };
}
