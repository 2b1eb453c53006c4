import { type Adventure, inCapitals } from "../adventure.js";
import type { Exchange } from "./history.js";
import { wordsOf } from "./play.js";

/** `ended` is any ending of an adventure that doesn't mark its win. */
export type Ending = "won" | "lost" | "quit" | "ended";

/** How a game ended, if it has. The format marks no win, so a room called Victory is taken for one. */
export function endingOf(adventure: Adventure, history: readonly Exchange[]): Ending | undefined {
  const last = history.find(({ state }) => state.isOver);
  if (last === undefined) return undefined;
  // Where rooms are numbers, the short description is all the name that they have.
  const wins = adventure.rooms.map(
    ({ name, shortDescription }) =>
      inCapitals(adventure.dialect === "named" ? name : shortDescription) === "VICTORY",
  );
  if (last.state.visited.some((room) => wins[room])) return "won";
  if (wordsOf(adventure, last.command ?? "")[0] === "QUIT") return "quit";
  return wins.includes(true) ? "lost" : "ended";
}
