// The first release named storage for the site's path. This finds what a game left under such names.
import { type IDBPDatabase, openDB } from "idb";
import { type GameListing, pathOf } from "./bundle.js";

export const SITE_PATH: string = new URL(".", location.href).pathname;

export interface OldStorage {
  /** What the database was called when the site was at this path. */
  nameAt(path: string): string;
  /** Whether a database is this game's, if nothing else tells. Needless where `nameAt` names the game. */
  recognizes?(database: IDBPDatabase): Promise<boolean>;
}

/** This path's first, and then the latest upload's: hosts number them upwards. */
export async function oldNamesOf(bundle: GameListing, old: OldStorage): Promise<string[]> {
  const paths = (await indexedDB.databases())
    .flatMap(({ name = "" }) =>
      name.split(" ").filter((word) => word[0] === "/" && old.nameAt(word) === name),
    )
    .sort((one, other) => other.localeCompare(one, "en", { numeric: true }));
  const ours = paths.filter((path) => path === SITE_PATH);
  for (const path of paths) if (path !== SITE_PATH && (await wasAt(path, bundle, old))) ours.push(path);
  return ours.map(old.nameAt);
}

async function wasAt(path: string, { game, title }: GameListing, old: OldStorage): Promise<boolean> {
  const served = await offlineCopyAt(path).catch(() => undefined);
  if (served !== undefined) return served.game.id === game.id && served.title === title;
  if (old.recognizes === undefined) return true;
  const database = await openDB(old.nameAt(path));
  return old
    .recognizes(database)
    .catch(() => false)
    .finally(() => database.close());
}

/** A site keeps its game for offline play, which tells whose path it was. */
async function offlineCopyAt(path: string): Promise<GameListing | undefined> {
  return (await caches.match(location.origin + path + pathOf("game.json"), { ignoreVary: true }))?.json();
}
