import { formatHitsTable, type HitsTable, hitsTable, meleeFigures } from "@amulets/bot";
import { rulesHash } from "@amulets/content";
import { csvTable, markdownTable, type Table } from "@amulets/lab";
import type { Command } from "commander";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  type ContentOptions,
  formatOption,
  jobsOption,
  outOption,
} from "../shell/options.js";
import { writeResult } from "../shell/output.js";

const FORMATS = ["text", "json", "csv", "markdown"] as const;

interface HitsOptions extends ContentOptions {
  readonly format: (typeof FORMATS)[number];
  readonly out?: string;
}

export default function define(command: Command): void {
  addContentOptions(command)
    .description("how many hits each class needs to kill each monster")
    .addOption(formatOption(FORMATS))
    .addOption(outOption())
    // Scripts give every command the same options, and this one never changes a result.
    .addOption(jobsOption().hideHelp())
    .action(hits);
}

async function hits(options: HitsOptions): Promise<void> {
  const data = loadGame(readSource(options));
  const table = hitsTable(data);
  const forms = {
    text: (): string => formatHitsTable(table),
    json: (): string => {
      const monsters = table.rows.map((row, at) => ({ ...row, ...meleeFigures(data, data.monsters[at]!) }));
      return `${JSON.stringify({ formatVersion: 1, rulesHash: rulesHash(data), attacks: table.attacks, monsters })}\n`;
    },
    csv: (): string => csvTable(flatten(table)),
    markdown: (): string => markdownTable(flatten(table)),
  };
  await writeResult(forms[options.format](), options.out);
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
