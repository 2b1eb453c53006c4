import type { Estimate } from "../stats/estimate.js";
import type { Table } from "../tables/table.js";

/** One column of a sheet, and how to read it from a row. A rate is a fraction; null is "none to count". */
export type Field<Row> = {
  readonly heading: string;
  /** What a spreadsheet's heading is made from, if the other has a game's own words. */
  readonly key?: string;
} & (
  | { readonly text: (row: Row) => string }
  | { readonly count: (row: Row) => number }
  | { readonly decimal: (row: Row) => number | null; readonly places?: number }
  | { readonly rate: (row: Row) => Estimate | null }
  | { readonly mean: (row: Row) => Estimate | null }
);

/** A titled table of a report, in the form that people read and the form that spreadsheets do. */
export interface Sheet {
  readonly title: string;
  readonly note?: string;
  readonly readable: Table;
  /** Numbers stay numbers, and an interval's ends get columns of their own. */
  readonly numeric: Table;
}

export function sheet<Row>(
  about: Pick<Sheet, "title" | "note">,
  rows: readonly Row[],
  fields: readonly Field<Row>[],
): Sheet {
  const numericHeadings = fields.flatMap((field) => {
    const name = (field.key ?? field.heading).toLowerCase().replace(/[\s,]+/g, "_");
    return "rate" in field || "mean" in field ? [name, `${name}_low`, `${name}_high`] : [name];
  });
  return {
    ...about,
    readable: {
      columns: fields.map((field) => ({ heading: field.heading, align: "text" in field ? "left" : "right" })),
      rows: rows.map((row) => fields.map((field) => readableCell(field, row))),
    },
    numeric: {
      columns: numericHeadings.map((heading) => ({ heading })),
      rows: rows.map((row) => fields.flatMap((field) => numericCells(field, row))),
    },
  };
}

/** An estimate made from no runs is none. */
export function ifAny(count: number, estimate: Estimate): Estimate | null {
  return count === 0 ? null : estimate;
}

export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}

function readableCell<Row>(field: Field<Row>, row: Row): string | number {
  if ("text" in field) return field.text(row);
  if ("count" in field) return field.count(row);
  if ("decimal" in field) return field.decimal(row)?.toFixed(field.places ?? 1) ?? "-";
  const estimate = "rate" in field ? field.rate(row) : field.mean(row);
  if (estimate === null) return "-";
  const { value, low, high } = estimate;
  return "rate" in field
    ? `${percent(value)}% (${percent(low)}-${percent(high)})`
    : `${value.toFixed(1)} (${low.toFixed(1)}-${high.toFixed(1)})`;
}

function numericCells<Row>(field: Field<Row>, row: Row): (string | number)[] {
  const rounded = (value: number | null | undefined): string | number =>
    typeof value === "number" ? Number(value.toFixed(5)) : "";
  if ("text" in field) return [field.text(row)];
  if ("count" in field) return [field.count(row)];
  if ("decimal" in field) return [rounded(field.decimal(row))];
  const estimate = "rate" in field ? field.rate(row) : field.mean(row);
  return [estimate?.value, estimate?.low, estimate?.high].map(rounded);
}
