/** The games in this package, each by its folder's name. The first is the one that is played if none is named. */
export const SHIPPED_GAMES: readonly [string, ...string[]] = ["amulets", "rogue"];
