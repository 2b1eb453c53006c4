import type { Card } from "./cards.js";
import { Cast } from "./cast.js";
import { SCREEN_RADIUS, toCentimetres } from "./units.js";

/** How many of one sort a player is told of. The limits make a tick's work grow with a crowd, and not with its square. */
export interface Quota {
  /** So many of the nearest within `VIEW_RADIUS`. */
  readonly nearest: number;
  /** And the rest of those within `SCREEN_RADIUS`, up to so many in all. */
  readonly most: number;
}

export const MOST_SEEN: number = 150;
export const NEAREST_PLAYERS: number = 40;

export const PLAYERS: Quota = { nearest: NEAREST_PLAYERS, most: MOST_SEEN };
export const FEW_PLAYERS: Quota = { nearest: NEAREST_PLAYERS, most: NEAREST_PLAYERS };
export const OTHERS: Quota = { nearest: MOST_SEEN, most: MOST_SEEN };

const SCREEN: number = toCentimetres(SCREEN_RADIUS);
let lastMark: number = 0;

export function isOnScreen(eye: Card, card: Card): boolean {
  const x = card.x - eye.x;
  const z = card.z - eye.z;
  return x * x + z * z <= SCREEN * SCREEN;
}

/** Whom to show for the next second. After the nearest come those already `seen`, so that a crowd keeps its faces. */
export function choose(eye: Card, cast: Cast<Card>, seen: readonly Card[], quota: Quota): Card[] {
  const nearest = cast
    .nearest(eye, quota.nearest + 1)
    .filter((card) => card !== eye)
    .slice(0, quota.nearest);
  const room = quota.most - quota.nearest;
  if (nearest.length < quota.nearest || room === 0) return nearest;
  const taken = mark(nearest);
  const faces = seen.filter(
    (card) => card.mark !== taken && card.region === eye.region && isOnScreen(eye, card),
  );
  const chosen = nearest.concat(faces.length > room ? new Cast(faces).nearest(eye, room) : faces);
  return chosen.concat(newcomers(eye, cast, chosen, quota));
}

/** Those on screen who aren't `seen`, as far as there is room. */
export function newcomers(eye: Card, cast: Cast<Card>, seen: readonly Card[], { most }: Quota): Card[] {
  if (seen.length >= most) return [];
  const known = mark(seen);
  return cast.some(eye, SCREEN, most - seen.length, (card) => card.mark !== known && card !== eye);
}

/** Gives these a mark that no other card has. */
function mark(cards: readonly Card[]): number {
  lastMark = (lastMark + 1) % 2 ** 30;
  for (const card of cards) card.mark = lastMark;
  return lastMark;
}
