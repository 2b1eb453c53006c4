import { ok } from "node:assert/strict";
import { type Diagnostic, formatDiagnostic } from "@amulets/records";
import type { Random } from "./random.js";

/** Shows a part of the input, when one case is run alone. */
export type Show = (label: string, input: unknown) => void;

/** Makes one case and tries it. It throws for a fault, and otherwise gives a word for how far the case got. */
export type Target = (random: Random, show: Show) => string | Promise<string>;

/** What shows when a value or a library's own error has leaked into a sentence. No mutator writes these. */
const LEAK: RegExp =
  /\bundefined\b|\bNaN\b|\[object |Cannot read|is not (a function|iterable)|call stack|Unexpected (token|end)|in JSON at|Invalid (typed )?array/;

export function checkWords(text: string): void {
  ok(text.trim() !== "" && !LEAK.test(text), `this explains nothing: ${JSON.stringify(text.slice(0, 300))}`);
}

export function checkDiagnostics(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) {
    const { message, hint = "", line = 1, column = 1, length = 0 } = diagnostic;
    checkWords(message + hint);
    ok(line >= 0 && column >= 1 && length >= 0, `"${message}" is at ${line}:${column}, for ${length}`);
    ok(!formatDiagnostic(diagnostic).includes("\x1b"), `"${message}" would reach a terminal as an escape`);
  }
}

/** The result, or undefined after a refusal: an error of the class that the reader promises, with a reason. */
export async function unlessRefused<Result>(
  refusal: new (...parts: never[]) => Error,
  read: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof refusal)) throw error;
    checkWords(error.message);
    return undefined;
  }
}
