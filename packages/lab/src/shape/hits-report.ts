import { formatHitsTable, type HitsTable, hitsTable, meleeFigures, terminalText } from "@amulets/bot";
import { type GameData, rulesHash } from "@amulets/content";
import { csvTable, markdownTable, type Table } from "../tables/table.js";
import type { ArrivalHits } from "./arrival-hits.js";

type HitsFormat = "text" | "json" | "csv" | "markdown";
type Forms = Record<HitsFormat, () => string>;

/** @internal The hits table of new heroes, or of those that `hitsOnFloor` met. */
export function writeHits(data: GameData, format: HitsFormat, arrivals?: ArrivalHits): string {
  return (arrivals ? forArrivals(data, arrivals) : forNewHeroes(data))[format]();
}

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
