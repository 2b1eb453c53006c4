import { CARRIED } from "../adventure.js";
import type { Puzzle } from "./puzzle.js";

const MOST_STATES: number = 6_000_000;

const UNTOUCHED: number = 0;
const HELD: number = 1;
const DROPPED: number = 2;

interface TrackedKey {
  readonly key: number;
  readonly start: number;
  /** How many of untouched, held and dropped it can be. */
  readonly standings: number;
  /** Its place value in the number that sums up every tracked key. */
  readonly stride: number;
}

/**
 * Exact distances to the goal in an easier game, which never overstate the real ones. There, a dropped item can
 * be taken again anywhere, and keys beyond the number that fit in memory are always as a move wants them.
 */
export class Estimates {
  readonly #tracked: TrackedKey[] = [];
  readonly #rooms: number;
  /** By summary × rooms + room: the distance plus 1, or 0 for none. */
  readonly #distances: Int32Array;

  constructor(puzzle: Puzzle) {
    this.#rooms = puzzle.moves.length;
    let summaries = 1;
    for (const [key, { start, drop }] of puzzle.keys.entries()) {
      const standings = drop === undefined ? 2 : 3;
      if (summaries * standings * this.#rooms > MOST_STATES) continue;
      this.#tracked.push({ key, start, standings, stride: summaries });
      summaries *= standings;
    }
    this.#distances = new Int32Array(summaries * this.#rooms);
    this.#spreadFromGoal(puzzle, summaries);
  }

  /** Sums up where the keys are, for `from`. */
  summarize(places: ArrayLike<number>): number {
    return this.#tracked.reduce((summary, { key, start, stride }) => {
      const standing = places[key] === CARRIED ? HELD : places[key] === start ? UNTOUCHED : DROPPED;
      return summary + standing * stride;
    }, 0);
  }

  /** At least this many commands are left. Infinity means that the goal is out of reach. */
  from(room: number, summary: number): number {
    return (this.#distances[summary * this.#rooms + room] || Number.POSITIVE_INFINITY) - 1;
  }

  #spreadFromGoal({ goal, moves }: Puzzle, summaries: number): void {
    const [rooms, distances, tracked] = [this.#rooms, this.#distances, this.#tracked];
    const maskOf = (keys: readonly number[]): number =>
      tracked.reduce((mask, { key }, bit) => (keys.includes(key) ? mask | (1 << bit) : mask), 0);
    const arrivals: { from: number; needs: number; lacks: number }[][] = moves.map(() => []);
    for (const { from, to, needs, lacks } of moves.flat())
      arrivals[to]!.push({ from, needs: maskOf(needs), lacks: maskOf(lacks) });

    const queue = new Int32Array(distances.length);
    let length = 0;
    const reach = (state: number, distance: number): void => {
      if (distances[state] !== 0) return;
      distances[state] = distance;
      queue[length++] = state;
    };
    for (let summary = 0; summary < summaries; summary++) reach(summary * rooms + goal, 1);

    for (let head = 0; head < length; head++) {
      const state = queue[head]!;
      const distance = distances[state]! + 1;
      const room = state % rooms;
      let digits = (state / rooms) | 0;
      let held = 0;
      for (let bit = 0; bit < tracked.length; bit++) {
        const { start, standings, stride } = tracked[bit]!;
        const standing = digits % standings;
        const shift = stride * rooms;
        digits = (digits / standings) | 0;
        if (standing === HELD) {
          held |= 1 << bit;
          if (room === start) reach(state - shift, distance);
          if (standings > DROPPED) reach(state + shift, distance);
        } else if (standing === DROPPED || (standings > DROPPED && room === start)) {
          // Dropped where it began, an item is as good as untouched.
          reach(state + (HELD - standing) * shift, distance);
        }
      }
      for (const { from, needs, lacks } of arrivals[room]!) {
        if ((held & needs) === needs && (held & lacks) === 0) reach(state - room + from, distance);
      }
    }
  }
}
