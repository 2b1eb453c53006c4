/**
 * What a thread's own player is doing, in memory shared with the thread that started it. A message wouldn't do:
 * a player that never returns can't send one, and one for each decision would cost more than the decision.
 */
export type Vitals = Int32Array<SharedArrayBuffer>;

/** Places in the vitals. `calls` rises with each call into the player's code. */
export const VITAL = { phase: 0, calls: 1, floor: 2, turn: 3 } as const;
export const PHASE = { outside: 0, loading: 1, playing: 2 } as const;

export function createVitals(): Vitals {
  return new Int32Array(new SharedArrayBuffer(Object.keys(VITAL).length * Int32Array.BYTES_PER_ELEMENT));
}
