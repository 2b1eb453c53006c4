import { formatHitsTable, type HitsTable, hitsTable, meleeFigures, terminalText } from "@amulets/bot";
import { type GameData, rulesHash } from "@amulets/content";
import { type ArrivalHits, csvTable, hitsOnFloor, markdownTable, type Table } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import type { Command } from "commander";
import { choosePlayer } from "../balancing/players.js";
import { withProgress } from "../balancing/watched.js";
import { chooseSeeds } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  addRunnerOptions,
  type ContentOptions,
  formatOption,
  MOST_RUNS,
  outOption,
  type PlayerOptions,
  parseRuns,
  parseSeed,
  type RunnerOptions,
  wholeNumber,
} from "../shell/options.js";
import { writeResult } from "../shell/output.js";

const FORMATS = ["text", "json", "csv", "markdown"] as const;

const USUAL_SEEDS: number = 50;

interface HitsOptions extends ContentOptions, PlayerOptions, RunnerOptions {
  readonly floor?: number;
  readonly format: (typeof FORMATS)[number];
  readonly out?: string;
}

export default function define(command: Command): void {
  command
    .description("how many hits each class needs to kill each monster")
    .argument("[RUNS]", `with --floor, the seeds to play (default: ${USUAL_SEEDS})`, parseRuns)
    .argument("[SEED]", "the first seed (default: 1)", parseSeed)
    .option(
      "--floor <N>",
      "use the heroes who arrive on this floor, not new ones",
      wholeNumber("--floor", 1, MOST_RUNS),
    );
  addContentOptions(command);
  addPlayerOptions(command);
  addRunnerOptions(command).addOption(formatOption(FORMATS)).addOption(outOption()).action(hits);
}

async function hits(runs: number | undefined, seed: number | undefined, options: HitsOptions): Promise<void> {
  const { floor } = options;
  if (floor === undefined && (runs ?? options.player) !== undefined)
    throw new UsageError("new heroes play no runs; RUNS and --player go with --floor");
  const data = loadGame(readSource(options));
  if (floor === undefined) return writeResult(forNewHeroes(data)[options.format](), options.out);
  const seeds = chooseSeeds(runs ?? USUAL_SEEDS, seed ?? 1, data.classes.length);
  const plan = { data, floor, seeds, ...choosePlayer(data, options) };
  const table = await withProgress(options, seeds.count * data.classes.length, (runner, watch) =>
    hitsOnFloor(runner, plan, watch),
  );
  await writeResult(forArrivals(data, table)[options.format](), options.out);
}

type Forms = Record<HitsOptions["format"], () => string>;

function forNewHeroes(data: GameData): Forms {
  const table = hitsTable(data);
  return {
    text: () => formatHitsTable(table),
    json(): string {
      const monsters = table.rows.map((row, at) => ({ ...row, ...meleeFigures(data, data.monsters[at]!) }));
      return asJson(data, { attacks: table.attacks, monsters });
    },
    csv: () => csvTable(flatten(table)),
    markdown: () => markdownTable(flatten(table)),
  };
}

/** People are shown only the monsters that the floor had. */
function forArrivals(data: GameData, table: ArrivalHits): Forms {
  const { rows, ...about } = table;
  const own = { ...table, rows: rows.filter(({ present }) => present > 0) };
  const arrivals = data.classes.map(
    ({ id, name }) => `${name} ${table.heroes[id]!.arrived} of ${table.heroes[id]!.runs}`,
  );
  const who = `By the ${table.player} player's heroes as they arrive on floor ${table.floor}: ${arrivals.join(", ")}.`;
  return {
    text: () => `${formatHitsTable(own)}\n${terminalText(who)}\n`,
    json: () => asJson(data, { ...about, monsters: rows }),
    csv: () => csvTable(flatten(table)),
    markdown: () => markdownTable(flatten(own)),
  };
}

function asJson(data: GameData, fields: object): string {
  return `${JSON.stringify({ formatVersion: 1, rulesHash: rulesHash(data), ...fields })}\n`;
}

function flatten({ attacks, rows }: HitsTable): Table {
  const figures = [
    "From floor",
    "To floor",
    "Health",
    "Defence",
    ...attacks.map((attack) => `${attack.className}: ${attack.name}`),
  ];
  return {
    columns: [{ heading: "Monster" }, ...figures.map((heading) => ({ heading, align: "right" as const }))],
    rows: rows.map(({ name, floors, hp, defense, hits }) => [
      name,
      floors.low,
      floors.high,
      hp,
      defense,
      ...hits.map((mean) => (mean === undefined ? "never" : Number(mean.toFixed(2)))),
    ]),
  };
}
