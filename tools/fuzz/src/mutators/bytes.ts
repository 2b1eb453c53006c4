import type { Random } from "../random.js";
import { EDGE_NUMBERS } from "./text.js";

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const at = random.roll(0, bytes.length);
  const splice = (length: number, piece: ArrayLike<number>): Uint8Array =>
    new Uint8Array(
      Buffer.concat([bytes.subarray(0, at), Uint8Array.from(piece), bytes.subarray(at + length)]),
    );
  const noise = random.several(8, () => random.roll(0, 255));
  return random.either(
    () => splice(1, [(bytes[at] ?? 0) ^ (1 << random.roll(0, 7))]),
    () => splice(1, [random.of(EDGE_NUMBERS)]),
    () => splice(noise.length, noise),
    () => splice(0, noise),
    () => splice(random.few(16), []),
    () => splice(0, bytes.subarray(at, at + random.few(64))),
    () => bytes.slice(0, at),
  );
}

/** Text as one editor or another saves it. */
export function saveAs(text: string, random: Random): Uint8Array {
  const marked = random.of(["", "\ufeff"]) + text.replaceAll("\n", random.of(["\n", "\n", "\r\n", "\r"]));
  const saved = random.either(
    () => Buffer.from(marked),
    () => Buffer.from(marked, "utf16le"),
    () => Buffer.from(marked, "utf16le").swap16(),
    () => Buffer.from(text, "latin1"),
  );
  return new Uint8Array(saved);
}
