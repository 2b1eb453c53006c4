import { Heap } from "heap-js";
import { CARRIED } from "../adventure.js";
import type { Estimates } from "./estimates.js";
import { isOpen, type Puzzle } from "./puzzle.js";

/** A state with more keys takes more memory, so it counts as more than one toward the limit. */
const KEYS_PER_STATE: number = 16;

/** One arrangement of the keys, shared by all the states that have it. */
interface Arrangement {
  readonly id: number;
  readonly places: readonly number[];
  readonly summary: number;
  /** How many keys have left the place where they began. */
  readonly moved: number;
}

interface Node {
  readonly room: number;
  readonly arrangement: Arrangement;
  readonly commands: number;
  readonly estimate: number;
  readonly command: string;
  readonly previous: Node | undefined;
}

export interface SearchOptions {
  /**
   * `shortest` is A*. `eager` gathers keys first, and drops one only where it bars a move: it finds a way
   * through games too large for A*, but proves nothing.
   */
  readonly manner: "shortest" | "eager";
  readonly limit: number;
  /** Without estimates, the search also goes where it has no hope. */
  readonly estimates: Estimates | undefined;
}

export interface SearchResult {
  readonly commands: string[] | undefined;
  /** It stopped at its limit, with states still to try. */
  readonly gaveUp: boolean;
  /** Of a `shortest` search: no solution is shorter than this. */
  readonly atLeast: number;
  readonly rooms: ReadonlySet<number>;
}

export function search(
  puzzle: Puzzle,
  start: number,
  { manner, limit, estimates }: SearchOptions,
): SearchResult {
  const { goal, moves, keys } = puzzle;
  const byLength = (a: Node, b: Node): number =>
    a.commands + a.estimate - b.commands - b.estimate || a.estimate - b.estimate;
  const byKeysMoved = (a: Node, b: Node): number =>
    b.arrangement.moved - a.arrangement.moved || byLength(a, b);
  const open = new Heap<Node>(manner === "shortest" ? byLength : byKeysMoved);
  const arrangements = new Map<string, Arrangement>();
  const fewestCommands = new Map<number, number>();
  const rooms = new Set<number>();
  const identityOf = (room: number, { id }: Arrangement): number => id * moves.length + room;

  function arrange(places: readonly number[]): Arrangement {
    const text = places.join();
    let arrangement = arrangements.get(text);
    if (arrangement === undefined) {
      const moved = places.filter((place, key) => place !== keys[key]!.start).length;
      arrangement = { id: arrangements.size, places, moved, summary: estimates?.summarize(places) ?? 0 };
      arrangements.set(text, arrangement);
    }
    return arrangement;
  }

  function offer(previous: Node | undefined, command: string, room: number, arrangement: Arrangement): void {
    const commands = previous === undefined ? 0 : previous.commands + 1;
    const estimate = estimates?.from(room, arrangement.summary) ?? 0;
    const identity = identityOf(room, arrangement);
    if (
      estimate === Number.POSITIVE_INFINITY ||
      commands >= (fewestCommands.get(identity) ?? Number.POSITIVE_INFINITY)
    )
      return;
    fewestCommands.set(identity, commands);
    open.push({ room, arrangement, commands, estimate, command, previous });
  }

  function expand(node: Node): void {
    const { room, arrangement } = node;
    const { places } = arrangement;
    for (const move of moves[room]!)
      if (isOpen(move, places)) offer(node, move.command, move.to, arrangement);
    for (const [key, { take, drop }] of keys.entries()) {
      if (places[key] === room && take !== undefined)
        offer(node, take, room, arrange(places.with(key, CARRIED)));
      if (places[key] !== CARRIED || drop === undefined) continue;
      const isWorthTrying = manner === "shortest" || moves[room]!.some(({ lacks }) => lacks.includes(key));
      if (isWorthTrying) offer(node, drop, room, arrange(places.with(key, room)));
    }
  }

  offer(undefined, "", start, arrange(keys.map((key) => key.start)));
  let atLeast = 0;
  for (let node = open.pop(); node !== undefined; node = open.pop()) {
    if (node.commands > fewestCommands.get(identityOf(node.room, node.arrangement))!) continue;
    atLeast = node.commands + node.estimate;
    rooms.add(node.room);
    if (node.room === goal) return { commands: commandsTo(node), gaveUp: false, atLeast, rooms };
    const size = fewestCommands.size + (arrangements.size * keys.length) / KEYS_PER_STATE;
    if (size > limit) return { commands: undefined, gaveUp: true, atLeast, rooms };
    expand(node);
  }
  return { commands: undefined, gaveUp: false, atLeast, rooms };
}

function commandsTo(last: Node): string[] {
  const commands: string[] = [];
  for (let node = last; node.previous !== undefined; node = node.previous) commands.push(node.command);
  return commands.reverse();
}
