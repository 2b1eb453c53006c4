export const FLOOR_VERBS = [] as const;
