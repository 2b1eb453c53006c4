import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf16fromStringLoose } from "@exodus/bytes/utf16.js";
import type { Encoding } from "../syntax/decode.js";

/** In the given encoding; in UTF-8, if that is Windows-1252 and can't hold the text. */
export function encodeText(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  if (encoding === "utf-16le") return utf16fromStringLoose(text, "uint8-le");
  if (encoding === "utf-16be") return utf16fromStringLoose(text, "uint8-be");
  try {
    return windows1252fromString(text);
  } catch {
    return encodeText(text, "utf-8");
  }
}
