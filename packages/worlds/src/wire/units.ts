export const TICK_MS: number = 50;
export const TICKS_A_SECOND: number = 1000 / TICK_MS;
/** How far a player sees, in metres. */
export const VIEW_RADIUS: number = 28;
/** No screen shows anything that is further off, with room to spare for a nameplate and a late frame. */
export const SCREEN_RADIUS: number = 20;

export const LIST_PATH: string = "worlds";
export const PLAY_PATH: string = "play";

const YAW_STEPS: number = 256;

export function toCentimetres(metres: number): number {
  return Math.round(metres * 100) | 0;
}

export function fromCentimetres(centimetres: number): number {
  return centimetres / 100;
}

export function toYawSteps(radians: number): number {
  return Math.round((radians / (2 * Math.PI)) * YAW_STEPS) & (YAW_STEPS - 1);
}

export function fromYawSteps(steps: number): number {
  return (steps / YAW_STEPS) * 2 * Math.PI;
}
