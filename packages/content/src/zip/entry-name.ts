import { crc32 } from "@exodus/bytes/crc.js";

/** The upper half of code page 437, which `TextDecoder` lacks. */
const CP437: string =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/**
 * The path that a zip's entry names. `unicodePath` is its extra field of that name, in which some packers
 * repeat a name that the code page can't hold: a version, the checksum of `name`, and UTF-8.
 */
export function pathOfEntry(name: Uint8Array, unicodePath: Uint8Array | undefined): string {
  const isRepeated =
    unicodePath !== undefined &&
    unicodePath.length > 5 &&
    new DataView(unicodePath.buffer, unicodePath.byteOffset).getUint32(1, true) === crc32(name);
  return decode(isRepeated ? unicodePath.subarray(5) : name)
    .normalize()
    .replaceAll("\\", "/")
    .replace(/^(\.?\/)+/, "");
}

/** The format's own encoding is code page 437. Its flag for UTF-8 is no guide: macOS writes UTF-8 without it. */
function decode(name: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(name);
  } catch {
    return Array.from(name, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}
