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
