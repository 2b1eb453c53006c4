import { originalGame, ourGame, runBot } from "./command.js";
import type { Figure } from "./harness/figure.js";
import { showTime } from "./harness/timing.js";

/** A player's turn beside the classic bot's, over so many seeds. It `must` take at most so many times as long. */
export function turnOfPlayer(player: string, seeds: number, must: number): Figure {
  const game = originalGame ?? ourGame;
  const timeTurn = (name: string): number => {
    const { milliseconds, turns } = runBot({ game, seeds, jobs: 1, player: name });
    return milliseconds / turns;
  };
  const [classic, own] = [timeTurn("classic"), timeTurn(player)];
  return {
    work: `A turn of the ${player}, ${game.name}`,
    beside: "a turn of the classic bot",
    value: own / classic,
    better: "lower",
    must,
    detail: `${showTime(own)} against ${showTime(classic)}`,
  };
}
