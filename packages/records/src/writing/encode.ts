import { type Encoding, WINDOWS_1252 } from "../syntax/decode.js";

/** In the given encoding; in UTF-8, if that is Windows-1252 and can't hold the text. */
export function encodeText(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-16le" || encoding === "utf-16be") {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let index = 0; index < text.length; index++) {
      view.setUint16(2 * index, text.charCodeAt(index), encoding === "utf-16le");
    }
    return new Uint8Array(view.buffer);
  }
  return (encoding === "windows-1252" && encodeWindows1252(text)) || new TextEncoder().encode(text);
}

function encodeWindows1252(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const isLatin1 = code < 0x80 || (code >= 0xa0 && code <= 0xff);
    const special = isLatin1 ? 0 : WINDOWS_1252.indexOf(text[index]!);
    if (special < 0) return undefined;
    bytes[index] = isLatin1 ? code : 0x80 + special;
  }
  return bytes;
}
