import { originalGame, ourGame, runBot } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { showTime } from "../harness/timing.js";

/** Enough for each thread's compiling of the engine to count for little, and for one round to do. */
const SEEDS: number = 2000;

export default function benchmark(): Figure[] {
  const game = originalGame ?? ourGame;
  const one = runBot({ game, seeds: SEEDS, jobs: 1 });
  const two = runBot({ game, seeds: SEEDS, jobs: 2 });
  return [
    {
      work: `${two.runs} runs on two threads, ${game.name}`,
      beside: "one thread",
      value: one.milliseconds / two.milliseconds,
      must: 1.8,
      aim: 1.9,
      detail: `${showTime(two.milliseconds)} against ${showTime(one.milliseconds)}`,
    },
  ];
}
