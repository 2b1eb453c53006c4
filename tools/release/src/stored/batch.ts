/** The call whose reports are stored. */
export const BATCH: string =
  "amulets bot 3 1001 --data data/amulets --mod data/mods/hard --set rules.heal_every=5 --player-option drink_below=20 --jobs 1";
