import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { Report } from "../diagnostics/report.js";
import { decodeText } from "../syntax/decode.js";
import { LINE_END } from "../syntax/line-ends.js";
import { parseInto } from "../syntax/parse.js";

/** @internal */
export interface EditorText {
  /** With LF for each line end, and no byte-order mark. Undefined if the file isn't text, or is past a limit. */
  readonly text: string | undefined;
  /** Why there is no text, or else the warnings on its encoding, which the text no longer shows. */
  readonly diagnostics: readonly Diagnostic[];
}

const LIMIT_CODES: readonly string[] = ["file-too-large", "line-too-long"];

/** @internal A file as an editor should hold it. Mistakes in its records are left for the editor to show. */
export function editorText(content: string | Uint8Array, file: string): EditorText {
  const decoding = new Report();
  const decoded = decodeText(content, file, decoding);
  if (!decoded) return { text: undefined, diagnostics: decoding.diagnostics };
  const parsing = new Report();
  const isRefused = !parseInto(parsing, decoded.text, file);
  const pastLimits = parsing.diagnostics.filter(({ code }) => LIMIT_CODES.includes(code));
  if (isRefused || pastLimits.length > 0) return { text: undefined, diagnostics: pastLimits };
  const text = decoded.text.replace(/^\ufeff/, "").replace(new RegExp(LINE_END, "g"), "\n");
  return { text, diagnostics: decoding.diagnostics };
}
