import { wilson } from "@amulets/lab";
import type { schema } from "@stryker-mutator/api/core";
import { isSampled } from "./sample.js";

export interface Summary {
  readonly lines: readonly string[];
  readonly score: number;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const oneLine = (code: string): string => code.replace(/\s+/g, " ").slice(0, 60);

/** The sampled mutants that no test noticed, and then the score. */
export function summarize({ files }: schema.MutationTestResult): Summary {
  const all = Object.entries(files).flatMap(([file, { source, mutants }]) =>
    mutants.map((mutant) => ({ ...mutant, file, source })),
  );
  const tried = all.filter(({ id }) => isSampled(id));
  const missed = tried.filter(({ status }) => status !== "Killed" && status !== "Timeout");
  const lines = missed.map(({ file, source, location: { start, end }, status, replacement = "" }) => {
    const line = source.split("\n")[start.line - 1]!;
    const original = line.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined);
    return `${file}:${start.line}: ${status}: ${oneLine(original)}  ->  ${oneLine(replacement)}`;
  });
  const caught = tried.length - missed.length;
  const { value, low, high } = wilson(caught, tried.length);
  const sample = ` The 95% interval for all ${all.length} is ${percent(low)} to ${percent(high)}.`;
  const total = `The tests caught ${caught} of ${tried.length} mutants in ${Object.keys(files).length} files: ${percent(value)}.`;
  return { lines: [...lines, tried.length < all.length ? total + sample : total], score: value };
}
