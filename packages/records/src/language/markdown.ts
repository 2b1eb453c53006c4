import { isRequired } from "../fields/field.js";
import type { DeclaredKey } from "../schema/record-type.js";
import { defaultText } from "./describe.js";

/** A Markdown table of keys, for a reference page: what each takes, its default and its help. */
export function keyTable(keys: readonly DeclaredKey[]): string {
  const rows = keys
    .filter(({ field }) => !field.isConstant)
    .map(({ key, field }) => {
      const fallback = defaultText(field);
      const leftOut = isRequired(field) ? "required" : fallback ? `\`${fallback}\`` : "none";
      return [`\`${key}\``, field.accepts, leftOut, field.help ?? ""];
    });
  return table(["Key", "Value", "Default", "Meaning"], rows);
}

/** @internal A Markdown table of keywords, such as a field's `choices`. */
export function keywordTable(heading: string, choices: Readonly<Record<string, string>>): string {
  return table(
    [heading, "Meaning"],
    Object.entries(choices).map(([word, help]) => [`\`${word}\``, help]),
  );
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}
