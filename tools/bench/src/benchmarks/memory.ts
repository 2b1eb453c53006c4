import { originalGame, ourGame, runBot } from "../command.js";
import type { Figure } from "../harness/figure.js";

export default function benchmark(): Figure[] {
  const game = originalGame ?? ourGame;
  const few = runBot({ game, seeds: 200, jobs: 2 });
  const many = runBot({ game, seeds: 2000, jobs: 2 });
  return [
    {
      work: `Peak memory of ${few.runs} runs on two threads`,
      beside: "",
      value: few.peakMegabytes,
      unit: "MB",
      better: "lower",
      must: 400,
    },
    {
      work: `Peak memory of ${many.runs} runs on two threads`,
      beside: `${few.runs} runs`,
      value: many.peakMegabytes / few.peakMegabytes,
      better: "lower",
      must: 1.25,
      detail: `${many.peakMegabytes.toFixed(0)} MB against ${few.peakMegabytes.toFixed(0)} MB`,
    },
  ];
}
