/** Texts by their paths in a release's folder. */
export type Files = Record<string, string | Uint8Array>;

const LONGEST_LINE: number = 160;

/** JSON that keeps on one line whatever fits on one. */
export function jsonLines(value: unknown): string {
  return `${laidOut(JSON.parse(JSON.stringify(value)), "")}\n`;
}

function laidOut(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (line.length <= LONGEST_LINE || typeof value !== "object" || value === null) return line;
  const isArray = Array.isArray(value);
  const members = Object.entries(value).map(
    ([key, member]) =>
      `${indent} ${isArray ? "" : `${JSON.stringify(key)}: `}${laidOut(member, `${indent} `)}`,
  );
  return `${isArray ? "[" : "{"}\n${members.join(",\n")}\n${indent}${isArray ? "]" : "}"}`;
}
