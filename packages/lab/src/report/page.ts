import { barChart, html, htmlTable, intervalChart, lineChart, survivalChart } from "../charts/index.js";
import type { Content, Markup } from "../charts/markup.js";
import { figure, keyFigures, page, section } from "../charts/page.js";
import { shapePictures } from "../shape/pictures.js";
import { SHAPE_SHEETS } from "../shape/sheets.js";
import { floorSheets } from "./floor-sheets.js";
import type { FloorStudy, RunToWatch } from "./floor-study.js";
import type { ReportHeader } from "./header.js";
import { describePlay } from "./prose.js";
import { percent, type Sheet } from "./sheet.js";
import { applies, batchSheets, namedTallies } from "./sheets.js";
import type { Summary } from "./summary.js";

const BARS_SHOWN: number = 10;
const FLOOR_BARS_SHOWN: number = 6;

/** One page that needs nothing else. `listedRuns` are the first of the batch. */
export function htmlReport(
  header: ReportHeader,
  summary: Summary,
  listedRuns: readonly RunToWatch[],
): string {
  const sheets = batchSheets(header, summary);
  const tallies = namedTallies(header, summary);
  const classes = tallies.slice(0, header.game.classes.length);
  const winRates = intervalChart({
    title: "Runs won, by class",
    rows: tallies.map(({ name, winRate }) => ({ label: name, estimate: winRate })),
  });
  const survival = survivalChart(
    classes.map(({ name, floors }) => ({ label: name, reached: floors.map((floor) => floor.reachRate) })),
  );
  const danger = lineChart({
    title: "Deaths on each floor, of the runs that reached it",
    xLabel: "Floor",
    series: classes.map(({ name, floors }) => ({
      label: name,
      points: floors
        .filter(({ reached }) => reached > 0)
        .map(({ floor, deathRate }) => ({ x: floor, estimate: deathRate })),
    })),
  });
  const causes = summary.causes.map(({ cause, deaths }) => ({ label: cause, value: deaths }));
  const damage = summary.monsters.map(({ name, damage }) => ({ label: name, value: damage }));
  const pictures = summary.shape && shapePictures(header, summary.shape);

  return page({
    title: `The bot's ${summary.all.runs} runs`,
    subtitle: describePlay(header),
    body: [
      headline(summary),
      summary.floorStudy && floorSections(header, summary.floorStudy),
      section(
        sheets.classes.title,
        figure(winRates, "Runs won. Each line is a 95% interval."),
        table(sheets.classes),
      ),
      section(
        sheets.survival.title,
        figure(survival, `${sheets.survival.note} Each band is a 95% interval.`),
        folded("The figures", table(sheets.survival)),
      ),
      section(
        sheets.deaths.title,
        figure(danger, `${sheets.deaths.note} A peak is a jump in difficulty.`),
        folded("The figures", table(sheets.deaths)),
      ),
      pictures &&
        SHAPE_SHEETS.filter((name) => applies(name, header, summary)).map((name) =>
          section(sheets[name].title, pictures[name], folded("The figures", table(sheets[name]))),
        ),
      section(
        sheets.causes.title,
        bars("Deaths by the commonest causes", causes),
        folded("Every cause", table(sheets.causes)),
      ),
      section(
        sheets.monsters.title,
        bars("Damage dealt by the worst monsters, in all", damage),
        table(sheets.monsters),
      ),
      section(sheets.items.title, table(sheets.items)),
      (["never_used", "climbs", "amulets", "fuel"] as const)
        .filter((name) => applies(name, header, summary))
        .map((name) => section(sheets[name].title, table(sheets[name]))),
      section(
        "Runs to watch",
        commands(summary.runsToWatch),
        html`<p class="muted">Any other run</p><pre>${header.watchCommand}</pre>`,
        folded(
          listedRuns.length < summary.all.runs ? `The first ${listedRuns.length} runs` : "Every run",
          htmlTable({
            columns: ["Ending", "Command"].map((heading) => ({ heading, align: "left" })),
            rows: listedRuns.map(({ why, command }) => [why, html`<code>${command}</code>`]),
          }),
        ),
      ),
    ],
  });
}

function headline({ all, causes, climbs }: Summary): Markup {
  const { winRate, meanFloor } = all;
  const [deadliest] = all.floors.toSorted((a, b) => b.died - a.died);
  return keyFigures([
    {
      label: "Won",
      value: `${percent(winRate.value)}%`,
      detail: `${percent(winRate.low)}% to ${percent(winRate.high)}%`,
    },
    {
      label: climbs ? "Mean deepest floor" : "Mean floor",
      value: meanFloor.value.toFixed(1),
      detail: `of ${all.floors.length}`,
    },
    ...(causes[0] && deadliest
      ? [
          {
            label: "Most deaths",
            value: `Floor ${deadliest.floor}`,
            detail: `${deadliest.died} of the runs${climbs ? ", by the deepest reached" : ""}`,
          },
          { label: "Top killer", value: `${causes[0].deaths} runs`, detail: causes[0].cause },
        ]
      : []),
    { label: "Stuck", value: `${all.stuck}`, detail: `of ${all.runs} runs` },
  ]);
}

function floorSections(header: ReportHeader, studies: Readonly<Record<string, FloorStudy>>): Content {
  const { arrival, damage, unused, seeds } = floorSheets(header, studies);
  const classes = header.game.classes.map(({ id, name }) => ({ name, study: studies[id]! }));
  const charts = classes.map(({ name, study }) => {
    const rows = study.damage
      .slice(0, FLOOR_BARS_SHOWN)
      .map(({ source, amount }) => ({ label: source, value: Number((amount / study.reached).toFixed(1)) }));
    return (
      rows.length > 0 && html`<h3>${name}</h3>${bars(`${name}: mean damage from the worst sources`, rows)}`
    );
  });
  return [
    section(arrival.title, table(arrival)),
    section(damage.title, charts, table(damage)),
    section(unused.title, table(unused)),
    section(seeds.title, commands(classes.flatMap(({ study }) => study.seedsToWatch))),
  ];
}

function bars(title: string, all: readonly { label: string; value: number }[]): Content {
  const rows = all.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
  return rows.length > 0 && figure(barChart({ title, rows: rows.slice(0, BARS_SHOWN) }), `${title}.`);
}

function table({ note, readable }: Sheet): Markup {
  if (readable.rows.length === 0) return html`<p class="muted">None.</p>`;
  const rows = readable.rows.map((row) =>
    row.map((cell, at) => (readable.columns[at]?.align === "right" ? withFaintInterval(String(cell)) : cell)),
  );
  return html`${htmlTable({ columns: readable.columns, rows })}${note !== undefined && html`<p class="muted"><small>${note}</small></p>`}`;
}

function withFaintInterval(cell: string): Content {
  const [value, interval] = cell.split(" ");
  return interval === undefined ? cell : html`${value} <small class="muted">${interval}</small>`;
}

function commands(runs: readonly RunToWatch[]): Content {
  return runs.map(
    (run) => html`<p class="muted">Seed ${run.seed}, ${run.class}: ${run.why}</p><pre>${run.command}</pre>`,
  );
}

function folded(label: string, content: Content): Markup {
  return html`<details><summary class="muted">${label}</summary>${content}</details>`;
}
