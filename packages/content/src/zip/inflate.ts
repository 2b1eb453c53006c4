import { Inflate } from "fflate";

/** Deflate packs at most about 1,000 to 1, so this is how far past its limit a stream can get. */
const PIECE_BYTES: number = 4096;

/** @internal The unpacked bytes, or undefined as soon as there are more than `most`. Throws if the stream is damaged. */
export function inflateUpTo(packed: Uint8Array, most: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let start = 0; start < packed.length; start += PIECE_BYTES) {
    inflater.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
    if (size > most) return undefined;
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

const CRC_TABLE: Int32Array = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** @internal */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]!) & 0xff]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
