import { alignLeft, alignRight, terminalText, widest } from "@amulets/bot";

export interface Column {
  readonly heading: string;
  /** Numbers line up on the right. The default is the left. */
  readonly align?: "left" | "right";
}

/** @internal Cells are plain text, which each form escapes in its own way. */
export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export { terminalText };

/** Text that Markdown shows as it is, also in a table's cell. */
export function markdownText(text: string): string {
  return terminalText(text)
    .replace(/[\\`*_[\]|~#$]|:(?=\/\/|\w+:)|(?<=www)\./g, "\\$&")
    .replace(/&/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/>/g, "&gt;")
    .replace(/@/g, "&#64;");
}

/** Aligned columns, two spaces apart. Like the other forms, it ends with a newline. */
export function textTable({ columns, rows }: Table): string {
  const lines = [columns.map((column) => column.heading), ...rows].map((row) => row.map(String));
  const widths = columns.map((_, at) => widest(lines.map((line) => line[at] ?? "")));
  const pad = (cell: string, at: number): string =>
    (columns[at]?.align === "right" ? alignRight : alignLeft)(cell, widths[at] ?? 0);
  return lines.map((line) => `${line.map(pad).join("  ").trimEnd()}\n`).join("");
}

/** @internal */
export function markdownTable({ columns, rows }: Table): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => markdownText(String(cell))).join(" | ")} |\n`;
  const rule = `|${columns.map((column) => (column.align === "right" ? "--:" : "---")).join("|")}|\n`;
  return line(columns.map((column) => column.heading)) + rule + rows.map(line).join("");
}

/** @internal */
export function csvTable({ columns, rows }: Table): string {
  return [columns.map((column) => column.heading), ...rows].map(csvRow).join("");
}

/** One line of CSV. Give numbers as numbers: text that a spreadsheet would run as a formula gets a leading `'`. */
export function csvRow(cells: readonly (string | number)[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

function csvCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  const text = terminalText(cell).replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
