import type { Report } from "../diagnostics/report.js";
import { LIMITS } from "../limits.js";
import { plainSpaces } from "./characters.js";
import { decodeText } from "./decode.js";
import { withLineFeeds } from "./line-ends.js";

/**
 * For a format of your own: a file's lines, decoded as records are, untrimmed and with plain spaces. A final
 * line end adds no empty line. Undefined after reporting that the file isn't text, or is past a limit.
 * What the global pattern `verbatim` matches in a line, such as a quoted string, keeps its odd spaces.
 */
export function readLines(
  input: string | Uint8Array,
  file: string,
  report: Report,
  { verbatim }: { verbatim?: RegExp } = {},
): string[] | undefined {
  const decoded = decodeText(input, file, report);
  if (!decoded) return undefined;
  const text = withLineFeeds(decoded.text);
  report.remember(file, text);
  const lines = text.split("\n", LIMITS.keysInFile + 2);
  if (lines.length <= LIMITS.keysInFile + 1 && lines.at(-1) === "") lines.pop();
  if (lines.length > LIMITS.keysInFile) {
    report.error({ file }, "file-too-large", `the file is over the limit of ${LIMITS.keysInFile} lines`);
    return undefined;
  }
  for (const [index, written] of lines.entries()) {
    const line = written.endsWith("\r") ? written.replace(/\r+$/, "") : written;
    if (line.length > LIMITS.lineLength) {
      const message = `the line is over the limit of ${LIMITS.lineLength} characters`;
      report.error({ file, line: index + 1 }, "line-too-long", message);
      return undefined;
    }
    lines[index] = verbatim ? plainSpacesAround(verbatim, line) : plainSpaces(line);
  }
  return lines;
}

function plainSpacesAround(verbatim: RegExp, line: string): string {
  let result = "";
  let next = 0;
  for (const { 0: kept, index } of line.matchAll(verbatim)) {
    result += plainSpaces(line.slice(next, index)) + kept;
    next = index + kept.length;
  }
  return result + plainSpaces(line.slice(next));
}
