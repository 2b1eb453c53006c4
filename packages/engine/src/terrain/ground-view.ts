export type GroundView = Record<never, never>;
