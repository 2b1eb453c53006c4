// A site may have several games. Only the address says which, so reloads, Back and other tabs can't mix them.
import type { GameListing } from "@amulets/site";

export const SITE_PATH: string = new URL(".", location.href).pathname;

const listed: string | undefined = document.querySelector<HTMLMetaElement>("meta[name=games]")?.content;
const ids: readonly string[] = listed ? JSON.parse(listed) : [];
const asked: string | undefined =
  (listed && new URLSearchParams(location.search).get("game")?.trim()) || undefined;
const found: string | undefined =
  ids.find((id) => id === asked) ?? ids.find((id) => id.toLowerCase() === asked?.toLowerCase());

/** The id of this page's game, unless it is the site's first. */
export const OTHER_GAME: string | undefined = found === ids[0] ? undefined : found;

/** What the address named, if the site has no such game. The page then has the first. */
export const UNKNOWN_GAME: string | undefined = found === undefined ? asked : undefined;

/** The query that leads to one of the site's games: by default, the listing's own. */
export function queryFor({ game, games }: GameListing, id: string = game.id): string {
  return id === games[0]?.id ? "" : `?${new URLSearchParams({ game: id })}`;
}
