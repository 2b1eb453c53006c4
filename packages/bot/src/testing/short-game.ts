/** Settings for a game of two crowded floors. */
export const SHORT_GAME: readonly string[] = [
  "rules.last_floor=2",
  "rules.amulet_floors=2",
  "rules.cave_floors=1",
  "rules.monsters_base=8",
  "monster.*.floors=1 2",
  "vault.*.floors=1 2",
];
