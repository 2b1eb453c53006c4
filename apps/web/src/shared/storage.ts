import type { GameListing } from "@amulets/site";
import type { OldStorage } from "./old-storage.js";
import { OTHER_GAME, SITE_PATH } from "./which-game.js";

/**
 * The name for one of a game's databases, which also begins its keys in localStorage, before a space.
 * It is the same at any path, since some hosts serve each upload from a new one. What the game stored
 * under `old` names has been copied to it by the time it is given. It never rejects.
 */
export async function storageName(bundle: GameListing, purpose: string, old: OldStorage): Promise<string> {
  const name = `amulets-${purpose} ${identityOf(bundle)}`;
  // When storage went by the path, a site had one game.
  if (OTHER_GAME !== undefined) return name;
  // A browser that can't list its databases (Firefox before 126) goes on with this path's.
  if (globalThis.indexedDB?.databases === undefined) return old.nameAt(SITE_PATH);
  try {
    const paths = (await indexedDB.databases()).flatMap(({ name: each = "" }) =>
      each.split(" ").filter((word) => word[0] === "/" && old.nameAt(word) === each),
    );
    if (paths.length === 0) return name;
    return await (await import("./old-storage.js")).carryOverFrom(paths, bundle, old, name);
  } catch {
    // The browser refuses storage, and whoever opens the database will say so.
    return name;
  }
}

let hasAskedToPersist: boolean = false;

/** Asks the browser not to drop this site's storage. Some ask the user, so call it when work is first stored. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** A game with no id of its own is known by its folder's name and its title. One retitled where it stands is still the same game. */
function identityOf({ game, title, hasOwnId }: GameListing): string {
  if (hasOwnId) return game.id;
  const own = JSON.stringify([game.id, title]);
  const aliases = [`amulets titled ${own}`, `amulets served ${JSON.stringify([game.id, SITE_PATH])}`];
  let identity = own;
  try {
    identity = aliases.map((alias) => localStorage.getItem(alias)).find(Boolean) ?? own;
    for (const alias of aliases) localStorage.setItem(alias, identity);
  } catch {
    // Without localStorage, only a change of title goes unnoticed.
  }
  return identity;
}
