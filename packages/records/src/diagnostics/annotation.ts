import type { Diagnostic } from "./diagnostic.js";
import { printable } from "./format.js";

/** The diagnostic as a GitHub Actions annotation: one line, in which its text can't be taken for a command. */
export function formatAnnotation(diagnostic: Diagnostic): string {
  const { severity, code, file, line, column = 1, length = 0, message, hint } = diagnostic;
  const position = line ? `,line=${line},col=${column},endColumn=${column + Math.max(0, length - 1)}` : "";
  const text = [message, hint].flatMap((part) => (part ? escapeText(part) : [])).join("%0A");
  return `::${severity} file=${escapeProperty(file)}${position},title=${escapeProperty(code)}::${text}`;
}

function escapeText(text: string): string {
  // Runners still obey the older `##[command]` anywhere in a line.
  return printable(text).replaceAll("%", "%25").replaceAll("##[", "## [");
}

function escapeProperty(text: string): string {
  return escapeText(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
