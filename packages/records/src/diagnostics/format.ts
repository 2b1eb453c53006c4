import { eastAsianWidth } from "get-east-asian-width";
import { type Diagnostic, describePlace } from "./diagnostic.js";

/** How `formatDiagnostic` writes. */
export interface FormatOptions {
  /** The first line only. */
  readonly plain?: boolean;
  /** Wraps each part of the text, to colour it. */
  readonly paint?: (part: "place" | "error" | "warning" | "hint", text: string) => string;
}

const EXCERPT_WIDTH: number = 100;
const UNPRINTABLE: RegExp = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const NO_WIDTH: RegExp = /[\p{M}\p{Cf}]/u;

/** The text with control characters spelt out (`\x1b`), so that it can't command a terminal or end a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (character === "\t") return " ";
    const hex = character.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`;
  });
}

/** `path:line: message`, then the source line, a caret and the hint, indented. No final newline. */
export function formatDiagnostic(diagnostic: Diagnostic, options: FormatOptions = {}): string {
  const { paint = (_part: string, text: string): string => text } = options;
  const { severity, code, message, hint, sourceLine } = diagnostic;
  const standsAlone = code === "unreadable" || code === "too-many-diagnostics";
  const place = standsAlone ? "" : `${paint("place", `${printable(describePlace(diagnostic))}:`)} `;
  const label = severity === "warning" && !standsAlone ? `${paint("warning", "warning:")} ` : "";
  const lines = [`${place}${label}${printable(message)}`];
  if (options.plain) return lines[0]!;

  if (sourceLine?.trim()) {
    const { text, indent, width } = excerpt(sourceLine, diagnostic);
    lines.push(`    | ${text}`, `    | ${" ".repeat(indent)}${paint(severity, "^".repeat(width))}`);
  }
  if (hint) lines.push(`    ${paint("hint", "hint:")} ${printable(hint)}`);
  return lines.join("\n");
}

function excerpt(
  line: string,
  { column = 1, length = 0 }: Diagnostic,
): { text: string; indent: number; width: number } {
  const start = column - 1;
  const from = start > EXCERPT_WIDTH * 0.7 ? start - EXCERPT_WIDTH / 2 : 0;
  const to = from + EXCERPT_WIDTH;
  const before = (from > 0 ? "…" : "") + printable(line.slice(from, start));
  const marked = printable(line.slice(start, Math.min(to, start + length)));
  const text = before + printable(line.slice(start, to)) + (line.length > to ? "…" : "");
  return { text, indent: displayWidth(before), width: Math.max(1, displayWidth(marked)) };
}

function displayWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (!NO_WIDTH.test(character)) width += eastAsianWidth(character.codePointAt(0)!);
  }
  return width;
}
