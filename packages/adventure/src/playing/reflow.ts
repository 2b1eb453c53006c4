/** A line this long that stops in mid-sentence was most likely broken to fit a terminal. */
const WRAPPED_LENGTH: number = 48;

/**
 * A reply as text for a page of any width: prose is unwrapped, and lists, verse and drawings keep their lines.
 * @internal
 */
export function reflowed(lines: readonly string[]): string {
  const runsOn = (line: string, next: string): boolean =>
    line.length >= WRAPPED_LENGTH && /^\S.*[\p{L}\d,;]$/u.test(line) && /^\S/.test(next);
  return lines
    .map((line, index) => (index === 0 ? "" : runsOn(lines[index - 1]!, line) ? " " : "\n") + line)
    .join("");
}
