import { originalGame, ourGame, runBot } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { median, showTime } from "../harness/timing.js";

const ROUNDS = 3;

export default function benchmark(): Figure[] {
  const game = originalGame ?? ourGame;
  const rounds = Array.from({ length: ROUNDS }, () => ({
    one: runBot({ game, seeds: 200, jobs: 1 }),
    two: runBot({ game, seeds: 200, jobs: 2 }),
  }));
  const show = (side: "one" | "two"): string =>
    showTime(median(rounds.map((round) => round[side].milliseconds)));
  return [
    {
      work: `${rounds[0]!.two.runs} runs on two threads, ${game.name}`,
      beside: "one thread",
      value: median(rounds.map(({ one, two }) => one.milliseconds / two.milliseconds)),
      must: 1.6,
      aim: 1.9,
      detail: `${show("two")} against ${show("one")}`,
    },
  ];
}
