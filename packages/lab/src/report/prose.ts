import { terminalText } from "@amulets/bot";
import { markdownTable, markdownText, textTable } from "../tables/table.js";
import { floorSheets } from "./floor-sheets.js";
import type { RunToWatch } from "./floor-study.js";
import { type ReportHeader, runsOf } from "./header.js";
import type { Sheet } from "./sheet.js";
import { applies, BATCH_SHEETS, batchSheets } from "./sheets.js";
import type { Summary } from "./summary.js";

const TEXT_ORDER = [
  "items",
  "never_used",
  "monsters",
  "amulets",
  "offers",
  "gear",
  "builds",
  "hero",
  "curve",
  "shape",
  "deaths",
  "survival",
  "climbs",
] as const;

/** One sentence that says what was played. */
export function describePlay(header: ReportHeader): string {
  const { first, count } = runsOf(header).seeds;
  const options = Object.entries(header.playerOptions).map(([key, value]) => `${key}=${value}`);
  const player = `Player ${header.player}${options.length > 0 ? ` (${options.join(", ")})` : ""}`;
  const seeds =
    count > 1 ? `seeds ${first} to ${first + count - 1}` : count === 1 ? `seed ${first}` : "no seeds";
  const shard = header.shard ? ` (shard ${header.shard.index}/${header.shard.count})` : "";
  const { title } = header.game;
  return `${title === undefined ? "" : `${title}. `}${player}, ${seeds}${shard}, rules hash ${header.rulesHash}, engine version ${header.engineVersion}.`;
}

function runsToWatch(header: ReportHeader, { floorStudy, runsToWatch }: Summary): readonly RunToWatch[] {
  return floorStudy ? header.game.classes.flatMap(({ id }) => floorStudy[id]!.seedsToWatch) : runsToWatch;
}

export function textSheet({ title, note, readable }: Sheet): string {
  return `${terminalText(title)}${note ? `. ${note}` : ""}\n${readable.rows.length > 0 ? textTable(readable) : "None.\n"}`;
}

/** What follows the original's report. The headline comes last, where a terminal leaves it in view. */
export function textSummary(header: ReportHeader, summary: Summary): string {
  const batch = batchSheets(header, summary);
  const { classes, fuel } = batch;
  const floor = summary.floorStudy && floorSheets(header, summary.floorStudy);
  const sheets = floor
    ? [floor.arrival, floor.damage, floor.unused]
    : TEXT_ORDER.filter((name) => applies(name, header, summary)).map((name) => batch[name]);
  if (summary.fuelRanOut) sheets.push(fuel);
  const show = (sheet: Sheet): string => `\n${textSheet(sheet)}`;
  const watch = [
    floor?.seeds.title ?? "Runs to watch",
    ...runsToWatch(header, summary).flatMap(({ why, command }) => [`  # ${why}`, `  ${command}`]),
    "  # any other run",
    `  ${header.watchCommand}`,
  ];
  const lines = (texts: readonly string[]): string => `\n${texts.map(terminalText).join("\n")}\n`;
  return (
    sheets.map(show).join("") + lines(watch) + (floor ? "" : show(classes)) + lines([describePlay(header)])
  );
}

export function markdownReport(header: ReportHeader, summary: Summary): string {
  const floor = summary.floorStudy && floorSheets(header, summary.floorStudy);
  const batch = batchSheets(header, summary);
  const names = BATCH_SHEETS.filter((name) => name !== "fuel" && applies(name, header, summary));
  const sheets = floor
    ? [batch.classes, floor.arrival, floor.damage, floor.unused]
    : names.map((name) => batch[name]);
  if (summary.fuelRanOut) sheets.push(batch.fuel);
  const show = ({ title, note, readable }: Sheet): string =>
    `## ${markdownText(title)}\n\n${note ? `${note}\n\n` : ""}${readable.rows.length > 0 ? markdownTable(readable) : "None.\n"}`;
  const watch = runsToWatch(header, summary).map(
    ({ why, command }) => `- ${markdownText(why)}: ${codeSpan(command)}\n`,
  );
  return [
    `# The bot's ${summary.all.runs} runs\n`,
    `${markdownText(describePlay(header))}\n`,
    ...sheets.map(show),
    `## ${floor?.seeds.title ?? "Runs to watch"}\n\n${watch.join("")}- any other run: ${codeSpan(header.watchCommand)}\n`,
  ].join("\n");
}

/** Code that holds markup is escaped as plain text instead: not every reader of Markdown respects a span. */
function codeSpan(code: string): string {
  return /[`<]/.test(code) ? markdownText(code) : `\`${terminalText(code)}\``;
}
