import { styleText } from "node:util";
import { UsageError } from "@amulets/plumbing/command";
import { type Diagnostic, type FormatOptions, formatDiagnostic } from "@amulets/records";

const STYLES = { place: "bold", error: "red", warning: "yellow", hint: "cyan" } as const;

/** Each diagnostic with its source line and hint, in colour if the stream is a terminal that takes it. */
export function diagnosticsText(diagnostics: readonly Diagnostic[], stream?: NodeJS.WriteStream): string {
  const paint: FormatOptions["paint"] =
    stream?.isTTY && stream.hasColors()
      ? (part, text): string => styleText(STYLES[part], text, { stream })
      : undefined;
  return diagnostics.map((diagnostic) => `${formatDiagnostic(diagnostic, { paint })}\n`).join("");
}

/** A `--set` of the wrong shape is a wrong call, not a mistake in the content. */
export function refuseMalformedSettings(diagnostics: readonly Diagnostic[]): void {
  const malformed = diagnostics.find(({ code }) => code === "bad-setting");
  if (!malformed) return;
  const { hint } = malformed;
  throw new UsageError(formatDiagnostic(malformed, { plain: true }) + (hint ? ` (${hint})` : ""));
}
