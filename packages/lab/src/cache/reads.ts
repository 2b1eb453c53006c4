/** A set of a content's slots, as text: six to a character. */
export type Reads = string;

const SLOTS_IN_A_CHARACTER: number = 6;
const NONE: number = "0".charCodeAt(0);

/** The slots that either list marks with a 1. */
export function readsOf(marks: Uint8Array, others: Uint8Array): Reads {
  const codes = new Uint8Array(Math.ceil(marks.length / SLOTS_IN_A_CHARACTER)).fill(NONE);
  for (let slot = 0; slot < marks.length; slot++) {
    const mark = marks[slot]! | others[slot]!;
    codes[Math.floor(slot / SLOTS_IN_A_CHARACTER)]! += mark << (slot % SLOTS_IN_A_CHARACTER);
  }
  return new TextDecoder().decode(codes);
}

export function wasRead(reads: Reads, slot: number): boolean {
  const bits = reads.charCodeAt(Math.floor(slot / SLOTS_IN_A_CHARACTER)) - NONE;
  return ((bits >> (slot % SLOTS_IN_A_CHARACTER)) & 1) === 1;
}
