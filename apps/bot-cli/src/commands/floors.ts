import { surveyFloors, type Unfairness } from "@amulets/engine/inspect";
import type { Command } from "commander";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  type ContentOptions,
  MOST_RUNS,
  parseSeed,
  wholeNumber,
} from "../shell/options.js";
import { print } from "../shell/output.js";
import { startProgress } from "../shell/progress.js";

const MOST_LISTED: number = 20;

const FAULTS: Readonly<Record<Unfairness["type"], string>> = {
  sealed_by_secret_door: "a secret door is the only way on from here (set fair_secret_doors = yes)",
  cut_off_by_trap: "a trap bars the only way on from here (set fair_traps = yes)",
  stairs_covered: "the stairs are under an item or a monster (set clear_stairs = yes)",
  fall_past_amulet: "a trap can drop the hero past an Amulet",
};

export default function define(command: Command): void {
  addContentOptions(command)
    .description("builds many floors, and lists those that could strand the hero")
    .argument("[FLOORS]", "how many to build", wholeNumber("the number of floors", 1, MOST_RUNS), 900)
    .argument("[SEED]", "the first seed", parseSeed, 1)
    .action(floors);
}

async function floors(count: number, firstSeed: number, options: ContentOptions): Promise<void> {
  const data = loadGame(readSource(options));
  const progress = startProgress(count);
  let unfair = 0;
  for (const { seed, depth, faults } of surveyFloors(data, { count, firstSeed })) {
    progress.advance();
    if (faults.length === 0 || ++unfair > MOST_LISTED) continue;
    for (const { type, x, y } of faults)
      await print(`seed ${seed}, floor ${depth}, (${x},${y}): ${FAULTS[type]}\n`);
  }
  progress.stop();
  await print(`${unfair} of ${count} floors are unfair.\n`);
  if (unfair > 0) process.exitCode = 1;
}
