import type { RunRecord } from "../batch/batch.js";
import type { ReportHeader } from "./header.js";
import type { Summary } from "./summary.js";

// The JSON report has its header on the first line and then a run on each. So it can be written as the runs
// end, read back a line at a time, and taken up again wherever it was cut.

export const RUNS_OPEN: string = ',"runs":[';
const RUNS_CLOSE: string = "],";

export function jsonStart(header: ReportHeader): string {
  return stringify(header).slice(0, -1) + RUNS_OPEN;
}

export function jsonRun(run: RunRecord, isFirst: boolean): string {
  return `${isFirst ? "" : ","}\n${stringify({ ...run, replay: undefined })}`;
}

export function jsonEnd(summary: Summary): string {
  return `\n${RUNS_CLOSE}${stringify(summary).slice(1)}\n`;
}

/** JSON escapes the first 32 control characters, but a terminal obeys some of the later ones too. */
function stringify(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
