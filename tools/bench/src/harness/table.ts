import type { Figure } from "./figure.js";

const HEADINGS: readonly string[] = ["Work", "Beside", "Result", "Must", "Aim", "Verdict", "Measured"];
const NUMBER_COLUMNS: readonly number[] = [2, 3, 4];

function verdict({ value, better = "higher", must, aim }: Figure): string {
  const meets = (target: number): boolean => (better === "higher" ? value >= target : value <= target);
  if (must !== undefined && !meets(must)) return "MISSED";
  if (aim !== undefined && meets(aim)) return "aim met";
  return must === undefined ? "" : "met";
}

function cellsOf(figure: Figure): string[] {
  const { work, beside, value, unit = "×", better = "higher", must, aim, detail = "" } = figure;
  const target = (bound?: number): string =>
    bound === undefined ? "" : `${better === "higher" ? "≥" : "≤"} ${bound}`;
  const result = `${value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2)} ${unit}`;
  return [work, beside, result, target(must), target(aim), verdict(figure), detail];
}

/** The figures as a Markdown table that also reads well in a terminal. */
export function formatTable(figures: readonly Figure[]): string {
  const rows = figures.map(cellsOf);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]!.length)),
  );
  const pad = (cell: string, column: number): string =>
    NUMBER_COLUMNS.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map(pad).join(" | ")} |`)
    .join("\n");
}
