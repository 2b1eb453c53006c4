import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type { Report } from "../diagnostics/report.js";
import { LIMITS } from "../limits.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  /** With its byte-order mark, if it had one. */
  readonly text: string;
  readonly encoding: Encoding;
}

const SAVE_AS_TEXT: string = "save it as plain text (UTF-8)";
const OTHER_FORMATS: readonly (readonly [start: RegExp, name: string])[] = [
  [/^\s*\{\\rtf/, "RTF (rich text)"],
  [/^PK\p{Cc}/u, "a Word document or another zip archive"],
  [/^ÐÏ\p{Cc}à/u, "a Word or Excel document"],
  [/^%PDF-/, "a PDF"],
  [/^\s*<(!doctype|html|\?xml)/i, "HTML or XML"],
];

/** The text of a file, or undefined after reporting why it has none. */
export function decodeText(
  input: string | Uint8Array,
  file: string,
  report: Report,
): DecodedText | undefined {
  if (input.length > LIMITS.fileBytes) {
    const message = `the file is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MiB`;
    report.error({ file }, "file-too-large", message);
    return undefined;
  }
  const decoded: DecodedText = typeof input === "string" ? { text: input, encoding: "utf-8" } : decode(input);
  const format = otherFormat(decoded.text);
  if (format) {
    report.error({ file, line: 1 }, "not-text", `this is ${format}, not plain text`, { hint: SAVE_AS_TEXT });
    return undefined;
  }
  const zero = decoded.text.indexOf("\0");
  if (zero >= 0) {
    const place = { file, line: lineAt(decoded.text, zero) };
    const hint = `this line has a zero byte: delete it, or ${SAVE_AS_TEXT}`;
    report.error(place, "not-text", "this is binary data, not plain text", { hint });
    return undefined;
  }
  if (decoded.encoding === "windows-1252") {
    const line = lineAt(decoded.text, decoded.text.search(/[^\0-~]/));
    const message = "the file isn't UTF-8, so it is read as Windows-1252";
    report.warn({ file, line }, "windows-1252", message, { hint: "save it as UTF-8" });
  } else if (typeof input !== "string" && decoded.text.includes("\ufffd")) {
    const line = lineAt(decoded.text, decoded.text.indexOf("\ufffd"));
    const hint = "part of the file was cut off, or saved in another encoding; type the character again";
    report.warn({ file, line }, "damaged-character", "a character on this line is damaged", { hint });
  }
  return decoded;
}

/** Node 20's own `TextDecoder` is wrong for Windows-1252. */
function decode(bytes: Uint8Array): DecodedText {
  const readAs = (encoding: Encoding, fatal: boolean = false): DecodedText => ({
    text: new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes),
    encoding,
  });
  const announced = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes);
  try {
    return announced ? readAs(announced) : readAs("utf-8", true);
  } catch {
    return readAs("windows-1252");
  }
}

/** No other text has a zero byte in its first character or its first line end. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const end = bytes.indexOf(0x0a) & ~1;
  const zero = [0, 1, end, end + 1].find((at) => bytes[at] === 0);
  return zero === undefined ? undefined : zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

function otherFormat(text: string): string | undefined {
  const start = text.slice(0, 512);
  const known = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (known) return known[1];
  if (start.startsWith("\ufeff\0") || start.startsWith("\0\ufeff")) return "UTF-32";
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  const isBinary = start.includes("\0") ? controls > 2 : controls > 8 && controls * 12 > start.length;
  return isBinary ? "binary data" : undefined;
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    const code = text.charCodeAt(index);
    if (code === 10 || (code === 13 && text.charCodeAt(index + 1) !== 10)) line++;
  }
  return line;
}
