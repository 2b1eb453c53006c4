import { originalGame, ourGame, runBot } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { showTime } from "../harness/timing.js";

export default function benchmark(): Figure[] {
  const game = originalGame ?? ourGame;
  // As many seeds as a comparison plays, since appraisal is paid for once in a batch.
  const timeTurn = (player: string): number => {
    const { milliseconds, turns } = runBot({ game, seeds: 200, jobs: 1, player });
    return milliseconds / turns;
  };
  const [classic, novice] = [timeTurn("classic"), timeTurn("novice")];
  return [
    {
      work: `A turn of the novice, ${game.name}`,
      beside: "a turn of the classic bot",
      value: novice / classic,
      better: "lower",
      must: 1.5,
      detail: `${showTime(novice)} against ${showTime(classic)}`,
    },
  ];
}
