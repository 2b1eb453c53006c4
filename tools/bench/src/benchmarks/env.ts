import { classicPlayer, playRun } from "@amulets/bot";
import { createEnv } from "@amulets/bot/env";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { ourGame } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { race } from "../harness/timing.js";

const STEPS: number = 5000;
/** The first actions: to walk, wait, search, pick up and so on, as far as `cancel`. One of them is always legal. */
const SIMPLE: number = 17;
const SEEDS: readonly number[] = [1, 2, 3];

export default function benchmark(): Figure[] {
  const data = loadContent({ base: readContentFolder(ourGame.folder) }).data!;
  const playClassic = (): number =>
    SEEDS.reduce(
      (turns, seed) =>
        turns + playRun(data, { seed, classId: data.classes[0]!.id, player: classicPlayer }).turns,
      0,
    );
  const turns = playClassic();

  return [undefined, 4].map((window) => {
    const env = createEnv(data, { window });
    const wander = (): number => {
      let seed = 1;
      let step = env.reset(seed);
      // It keeps to one direction for as long as it can, and so sees much of the floor.
      for (let count = 0, action = 0; count < STEPS; count++) {
        if (count % 23 === 0) action++;
        while (!step.mask[action % SIMPLE]) action += 3;
        step = env.step(action % SIMPLE);
        if (step.terminated) step = env.reset(++seed);
      }
      return seed;
    };
    const { ours, peer } = race(wander, playClassic, 5);
    const [steps, classic] = [(1000 * STEPS) / ours, (1000 * turns) / peer];
    return {
      work: `Steps a second of the environment, ${window ? "9 × 9 cells" : "the whole floor"}`,
      beside: "the classic bot's turns",
      value: steps / classic,
      detail: `${Math.round(steps).toLocaleString("en")} against ${Math.round(classic).toLocaleString("en")}`,
    };
  });
}
