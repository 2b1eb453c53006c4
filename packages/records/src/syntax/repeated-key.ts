import type { Advice, Place } from "../diagnostics/diagnostic.js";
import type { Report } from "../diagnostics/report.js";
import { fold } from "./characters.js";
import type { Operator } from "./raw-record.js";

const LINES_SEARCHED: number = 200;

/** Advice in place of a fix that would write `key` on this line, if its record would then give it twice. */
export function repeatedKeyAdvice(
  report: Report,
  { file, line = 0 }: Place,
  key: string,
  operator: Operator,
): Advice | undefined {
  for (const step of [-1, 1]) {
    for (let at = line + step; Math.abs(at - line) <= LINES_SEARCHED && at > 0; at += step) {
      const text = report.sourceLine({ file, line: at });
      if (text === undefined || /^\s*\[/.test(text)) break;
      const [, otherKey = "", otherOperator] = /^\s*(\w+)\s*([+-]?=)/.exec(text) ?? [];
      const isRepeat = otherOperator === operator || (step < 0 ? operator : otherOperator) === "=";
      if (isRepeat && fold(otherKey) === fold(key)) {
        return { hint: `line ${at} gives '${key}' already: keep that one, and delete this` };
      }
    }
  }
  return undefined;
}
