import { asNumber, asPercent, type Format } from "../charts/frame.js";
import { type LineSeries, lineChart } from "../charts/line-chart.js";
import type { Content } from "../charts/markup.js";
import { figure } from "../charts/page.js";
import { type IntervalRow, intervalChart } from "../charts/row-charts.js";
import type { ReportHeader } from "../report/header.js";
import type { Estimate } from "../stats/estimate.js";
import type { Build } from "./builds.js";
import { bestAndWorst, buildName, itemNamer, overallFigures, type ShapeSheets } from "./sheets.js";
import type { FloorFigures, ShapeSummary } from "./summary.js";

type Figure = {
  [Key in keyof FloorFigures]-?: Estimate extends FloorFigures[Key] ? Key : never;
}[keyof FloorFigures];

/** The charts that go with each of the tables. */
export function shapePictures(header: ReportHeader, shape: ShapeSummary): Record<keyof ShapeSheets, Content> {
  const lineOf = (label: string, floors: readonly FloorFigures[], key: Figure): LineSeries => ({
    label,
    points: floors.flatMap((floor) => (floor[key] ? { x: floor.floor, estimate: floor[key] } : [])),
  });
  const byFloor = (title: string, series: readonly LineSeries[], format: Format = asNumber): Content =>
    series.some(({ points }) => points.length > 0) &&
    figure(lineChart({ title, xLabel: "Floor", series, format, isLow: true }), `${title}.`);
  const byClass = (title: string, key: Figure, format?: Format): Content =>
    byFloor(
      title,
      header.game.classes.map(({ id, name }) => lineOf(name, shape.classes[id] ?? [], key)),
      format,
    );
  const byRow = (title: string, rows: readonly IntervalRow[]): Content =>
    rows.length > 0 && figure(intervalChart({ title, rows, hasLongLabels: true }), `${title}.`);
  const wins = (builds: readonly Build[]): IntervalRow[] =>
    builds.map((build) => ({ label: buildName(header, build), estimate: build.winRate }));
  const nameOf = itemNamer(header);

  return {
    curve: [
      byClass("Damage taken on each floor", "damage"),
      byClass(
        "Close calls on each floor: falls to a quarter of full health that the hero lived through",
        "closeCalls",
      ),
      byClass("Rests, of the decisions on each floor", "rests", asPercent),
      byClass("The hero's hits for each monster that it killed", "hitsAKill"),
    ],
    hero: [
      byFloor("The hero's melee damage, strength and defence on arrival", [
        lineOf("Damage", shape.floors, "blow"),
        lineOf("Strength", shape.floors, "strength"),
        lineOf("Defence", shape.floors, "defense"),
      ]),
      byClass("The hero's most health on arrival", "health"),
    ],
    shape: byRow("How even, how busy and how alike the runs are", overallFigures(shape)),
    builds: byRow(
      "Runs won, by build. The best of many have been lucky too",
      wins(bestAndWorst(shape.builds.pairs)),
    ),
    gear: byRow("Runs won, by gear", wins(shape.builds.items)),
    offers: byRow(
      "Offers in which each was taken",
      shape.offers.map(({ id, pickRate }) => ({ label: nameOf(id), estimate: pickRate })),
    ),
  };
}
