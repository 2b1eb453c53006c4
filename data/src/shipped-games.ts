/** The folder of each edition of our own game, the first first. The newest is plainly "amulets". */
export const EDITIONS: readonly string[] = ["amulets-1", "amulets"];

/** The games in this package, each by its folder's name. The first is the one that is played if none is named. */
export const SHIPPED_GAMES: readonly [string, ...string[]] = ["amulets", "amulets-1", "rogue"];
