/** @internal What the engine holds play to, where no check of the content could. */
export const PLAY_LIMITS = {
  /** How deep triggers may answer each other. */
  nesting: 4,
  /** The steps that content's own effects may take between one action of the player's and the next. */
  fuel: 20_000,
  /** On one creature at a time. */
  statuses: 32,
  /** For which one status can leave the hero helpless. */
  lostTurns: 1000,
} as const;
