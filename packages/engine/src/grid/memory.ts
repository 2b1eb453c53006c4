// A floor needs over a hundred small arrays, and a buffer of its own for each costs more to make and to
// collect than to fill. So they are cut from shared slabs. No part of a slab is handed out twice.

const SLAB_BYTES: number = 2 ** 16;

let slab: ArrayBuffer = new ArrayBuffer(0);
let used: number = 0;

/** Zeros, as from `new Int32Array(length)`. */
export function newInts(length: number): Int32Array {
  const offset = reserve(4 * length);
  return offset < 0 ? new Int32Array(length) : new Int32Array(slab, offset, length);
}

export function newBytes(length: number): Uint8Array {
  const offset = reserve(length);
  return offset < 0 ? new Uint8Array(length) : new Uint8Array(slab, offset, length);
}

/** Where in `slab` the bytes begin, or -1 if they are too many to share one. */
function reserve(bytes: number): number {
  if (bytes > SLAB_BYTES / 4) return -1;
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const offset = used;
  used += (bytes + 3) & ~3;
  return offset;
}
