import { originalGame, ourGame, runBot } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { showTime } from "../harness/timing.js";

export default function benchmark(): Figure[] {
  const game = originalGame ?? ourGame;
  const timeTurn = (player: string): number => {
    const { milliseconds, turns } = runBot({ game, seeds: 40, jobs: 1, player });
    return milliseconds / turns;
  };
  const [classic, expert] = [timeTurn("classic"), timeTurn("expert")];
  return [
    {
      work: `A turn of the expert, ${game.name}`,
      beside: "a turn of the classic bot",
      value: expert / classic,
      better: "lower",
      must: 5,
      detail: `${showTime(expert)} against ${showTime(classic)}`,
    },
  ];
}
