export const TERRAIN_VERBS = [] as const;
