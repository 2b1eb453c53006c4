import { rulesHash } from "@amulets/content";
import { type SurveyedFloor, surveyFloors, type Unfairness } from "@amulets/engine/inspect";
import { UsageError } from "@amulets/plumbing/command";
import type { Command } from "commander";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  type ContentOptions,
  formatOption,
  MOST_RUNS,
  outOption,
  parseSeed,
  wholeNumber,
} from "../shell/options.js";
import { writeResult } from "../shell/output.js";
import { startProgress } from "../shell/progress.js";

const MOST_LISTED: number = 20;
const MOST_DEPTH: number = 100;

const FAULTS: Readonly<Record<Unfairness["type"], string>> = {
  sealed_by_secret_door: "a secret door is the only way on from here (set fair_secret_doors = yes)",
  cut_off_by_trap: "a trap bars the only way on from here (set fair_traps = yes)",
  stairs_covered: "the stairs are under an item or a monster (set clear_stairs = yes)",
  fall_past_amulet: "a trap can drop the hero past an Amulet",
  cut_off_by_terrain: "harmful or closed terrain bars the only way on from here",
  key_out_of_reach: "this lock has no key that can be reached before it",
};

const FORMATS = ["text", "json"] as const;

type Count = keyof SurveyedFloor["census"];

/** Each count's key in JSON. */
const MEANS: Readonly<Record<Count, string>> = {
  rooms: "rooms",
  darkRooms: "dark_rooms",
  mazes: "mazes",
  monsters: "monsters",
  items: "items",
  goldPiles: "gold_piles",
  gold: "gold",
  traps: "traps",
};

interface FloorsOptions extends ContentOptions {
  readonly depth?: number;
  readonly format: (typeof FORMATS)[number];
  readonly out?: string;
}

export default function define(command: Command): void {
  addContentOptions(command)
    .description("builds many floors, and lists those that could strand the hero")
    .argument("[FLOORS]", "how many to build", wholeNumber("the number of floors", 1, MOST_RUNS), 900)
    .argument("[SEED]", "the first seed", parseSeed, 1)
    .option(
      "--depth <N>",
      "build only this floor, and give the means of what it has",
      wholeNumber("the depth", 1, MOST_DEPTH),
    )
    .addOption(formatOption(FORMATS))
    .addOption(outOption())
    .action(floors);
}

async function floors(count: number, firstSeed: number, options: FloorsOptions): Promise<void> {
  const data = loadGame(readSource(options));
  const { depth, format, out } = options;
  const { lastFloor } = data.rules;
  if (depth !== undefined && depth > lastFloor)
    throw new UsageError(`--depth is ${depth}, but the last floor is ${lastFloor}`);
  const counts = Object.keys(MEANS) as Count[];
  const totals = new Map(counts.map((key) => [key, 0]));
  const listed: ({ seed: number; depth: number } & Unfairness)[] = [];
  const progress = startProgress(count);
  let unfair = 0;
  for (const floor of surveyFloors(data, { count, firstSeed, depth })) {
    progress.advance();
    for (const key of counts) totals.set(key, totals.get(key)! + floor.census[key]);
    if (floor.faults.length > 0 && ++unfair <= MOST_LISTED)
      listed.push(...floor.faults.map((fault) => ({ seed: floor.seed, depth: floor.depth, ...fault })));
  }
  progress.stop();

  const means = counts.map((key) => [MEANS[key], totals.get(key)! / count] as const);
  const survey = {
    floors: count,
    firstSeed,
    depth: depth ?? null,
    unfair,
    faults: listed,
    means: Object.fromEntries(means),
  };
  const lines = [
    ...listed.map(
      (fault) => `seed ${fault.seed}, floor ${fault.depth}, (${fault.x},${fault.y}): ${FAULTS[fault.type]}`,
    ),
    ...(depth === undefined
      ? []
      : means.map(([key, mean]) => key.replace("_", " ").padEnd(11) + mean.toFixed(2).padStart(9))),
    `${unfair} of ${count} floors are unfair.`,
  ];
  const text =
    format === "json"
      ? JSON.stringify({ formatVersion: 1, rulesHash: rulesHash(data), ...survey })
      : lines.join("\n");
  await writeResult(`${text}\n`, out);
  if (unfair > 0) process.exitCode = 1;
}
