import type { Report } from "../diagnostics/report.js";
import { LIMITS } from "../limits.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  /** With its byte-order mark, if it had one. */
  readonly text: string;
  readonly encoding: Encoding;
}

/** Bytes 0x80 to 0x9F. Node 20's own decoder gives control characters for them. */
export const WINDOWS_1252: string = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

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

function decode(bytes: Uint8Array): DecodedText {
  const encoding = announcedEncoding(bytes);
  try {
    const decoder = new TextDecoder(encoding ?? "utf-8", { fatal: !encoding, ignoreBOM: true });
    return { text: decoder.decode(bytes), encoding: encoding ?? "utf-8" };
  } catch {
    return { text: decodeWindows1252(bytes), encoding: "windows-1252" };
  }
}

/** By its byte-order mark, or for UTF-16 without one, by the zero bytes beside its ASCII characters. */
function announcedEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "utf-8";
  const pairs = Math.min(bytes.length >> 1, 500);
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [bytes[2 * pair], bytes[2 * pair + 1]];
    if (first !== 0 && second === 0) little++;
    if (first === 0 && second !== 0) big++;
  }
  if (little * 2 > pairs) return "utf-16le";
  return big * 2 > pairs ? "utf-16be" : undefined;
}

function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  for (let index = 0; index < units.length; index++) {
    const byte = units[index]!;
    if (byte >= 0x80 && byte < 0xa0) units[index] = WINDOWS_1252.charCodeAt(byte - 0x80);
  }
  return new TextDecoder("utf-16le").decode(units);
}

function otherFormat(text: string): string | undefined {
  const start = text.slice(0, 512);
  const known = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (known) return known[1];
  if (start.startsWith("\ufeff\0") || start.startsWith("\0\ufffe")) return "UTF-32";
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
