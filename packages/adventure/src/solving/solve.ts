import { closestWord } from "@amulets/records";
import type { Adventure } from "../adventure.js";
import { reachOf } from "../checking/reach.js";
import { begin } from "../playing/play.js";
import { Estimates } from "./estimates.js";
import { obstaclesTo } from "./obstacles.js";
import { puzzleOf } from "./puzzle.js";
import { search } from "./search.js";

/** @internal */
export const DEFAULT_STATE_LIMIT: number = 1_000_000;

/** The commands that reach the goal, or why none were found. */
export type Solution =
  /** TAKE and DROP count as commands, and forced moves don't. */
  | { readonly outcome: "solved"; readonly commands: readonly string[]; readonly provenShortest: boolean }
  /** Proven. Each obstacle is a sentence that starts with its file and line. */
  | { readonly outcome: "unreachable"; readonly obstacles: readonly string[] }
  /** Nothing is known, except that no solution has fewer than `atLeast` commands. */
  | { readonly outcome: "gave_up"; readonly atLeast: number };

/**
 * The index of the room with this name. Throws a RangeError, with the nearest name, if there is none.
 * @internal
 */
export function roomNamed({ rooms }: Adventure, name: string): number {
  const names = rooms.map((room) => room.name);
  if (names.includes(name.normalize())) return names.indexOf(name.normalize());
  const closest = closestWord(name, names);
  throw new RangeError(
    `no room is called '${name}'${closest === undefined ? "" : `; did you mean '${closest}'?`}`,
  );
}

/** Looks for the fewest commands that enter the room named `goal`, among at most `limit` states of the game. */
export function solve(
  adventure: Adventure,
  goal: string,
  { limit = DEFAULT_STATE_LIMIT }: { limit?: number } = {},
): Solution {
  const goalRoom = roomNamed(adventure, goal);
  const { state } = begin(adventure);
  if (state.visited.includes(goalRoom)) return { outcome: "solved", commands: [], provenShortest: true };
  if (state.isOver) return { outcome: "unreachable", obstacles: ["the game ends before the first command"] };

  const puzzle = puzzleOf(adventure, goalRoom);
  if (puzzle === undefined) return { outcome: "gave_up", atLeast: 1 };
  const reach = reachOf(adventure);
  const unreachable = (reached: ReadonlySet<number>): Solution => ({
    outcome: "unreachable",
    obstacles: obstaclesTo(adventure, puzzle, reached, reach),
  });
  if (!reach.rooms.has(goalRoom)) return unreachable(reach.rooms);

  const estimates = new Estimates(puzzle);
  const { commands, gaveUp, atLeast } = search(puzzle, state.room, { manner: "shortest", limit, estimates });
  if (commands !== undefined) return { outcome: "solved", commands, provenShortest: true };
  // The estimates kept the search out of hopeless rooms, and the obstacles are at the far side of those.
  if (!gaveUp)
    return unreachable(
      search(puzzle, state.room, { manner: "eager", limit: limit / 10, estimates: undefined }).rooms,
    );

  const eager = search(puzzle, state.room, { manner: "eager", limit: 2 * limit, estimates });
  if (eager.commands === undefined) return { outcome: "gave_up", atLeast };
  return { outcome: "solved", commands: eager.commands, provenShortest: eager.commands.length === atLeast };
}
