// The first release named storage for the site's path. This finds what a game left under such names.

import { type GameListing, pathOf } from "@amulets/site";
import { type IDBPDatabase, openDB } from "idb";
import { carryOver } from "./carry-over.js";
import { SITE_PATH } from "./which-game.js";

export interface OldStorage {
  /** What the database was called when the site was at this path. */
  nameAt(path: string): string;
  /** Whether a database is this game's, if nothing else tells. Needless where `nameAt` names the game. */
  recognizes?(database: IDBPDatabase): Promise<boolean>;
}

/** Copies to `name` what the game left at any of these paths. Gives the name to use. */
export async function carryOverFrom(
  paths: readonly string[],
  bundle: GameListing,
  old: OldStorage,
  name: string,
): Promise<string> {
  return carryOver(await oldNamesOf(paths, bundle, old), name);
}

/** This path's first, and then the latest upload's: hosts number them upwards. */
async function oldNamesOf(found: readonly string[], bundle: GameListing, old: OldStorage): Promise<string[]> {
  const paths = found.toSorted((one, other) => other.localeCompare(one, "en", { numeric: true }));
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
