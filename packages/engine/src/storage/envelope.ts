import type { Origin } from "./origin.js";

/** A save or a replay that can't be used. The message says why, in words for the player. */
export class StorageError extends Error {
  override readonly name: string = "StorageError";
}

export type StoredKind = "save" | "replay";

const NEWEST_FORMATS: Readonly<Record<StoredKind, number>> = { save: 2, replay: 1 };

/** JSON that starts with its format version and says what it is and what it was played with. */
export function wrap(kind: StoredKind, body: object, origin?: Origin, formatVersion: number = 1): string {
  const head = { formatVersion, amulets: kind, game: origin?.game, mods: origin?.mods };
  return `${JSON.stringify({ ...head, ...body })}\n`;
}

/** The fields of a stored file, once it has proved to be whole, of this kind and of a known version. */
export function unwrap(kind: StoredKind, text: string): Record<string, unknown> {
  const [cut, foreign] = [`This ${kind} is cut short or damaged.`, `This isn't an Amulets ${kind}.`];
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new StorageError(text.includes('"formatVersion"') ? cut : foreign);
  }
  const fields: Record<string, unknown> = typeof parsed === "object" ? { ...parsed } : {};
  if (fields.amulets !== kind) {
    const other = kind === "save" ? "replay" : "save";
    throw new StorageError(fields.amulets === other ? `This is a ${other}, not a ${kind}.` : foreign);
  }
  const newest = NEWEST_FORMATS[kind];
  if (fields.formatVersion === undefined) throw new StorageError(cut);
  if (fields.formatVersion !== 1 && fields.formatVersion !== newest) {
    throw new StorageError(
      `This ${kind} is of format ${JSON.stringify(fields.formatVersion)}, and this version of Amulets reads ${newest === 1 ? "format 1" : `formats 1 to ${newest}`}.`,
    );
  }
  return fields;
}
