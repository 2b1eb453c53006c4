// fflate's own reader trusts the sizes that a zip states and checks no checksum, so the index is read here.
import { crc32 } from "@exodus/bytes/crc.js";
import type { ListedFile } from "./choose-files.js";
import { pathOfEntry } from "./entry-name.js";
import { inflateUpTo } from "./inflate.js";
import { Refusal } from "./refusal.js";

export interface ZippedFile extends ListedFile {
  /** Never unpacks more than `size`. Throws a `Refusal` if the file is damaged. */
  read(): Uint8Array;
}

interface Entry extends ListedFile {
  readonly flags: number;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly offset: number;
  /** Where the index goes on. */
  readonly next: number;
}

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, locator: 0x07064b50 } as const;
const EXTRA = { zip64: 0x0001, unicodePath: 0x7075 } as const;
const END_BYTES: number = 22;
const LONGEST_COMMENT: number = 0xffff;
const IN_ZIP64_FIELD: number = 0xffffffff;
const STORED: number = 0;
const DEFLATED: number = 8;
const ENCRYPTED: number = 1;
const MOST_ENTRIES: number = 50_000;
const MOST_MEBIBYTES: number = 256;
const DAMAGED: string = "the zip is damaged or cut short; download or pack it again";

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

/** Throws a `Refusal` if a zip of this many bytes is past the limit, so that it need never be read. */
export function checkZipSize(size: number): void {
  if (size > MOST_MEBIBYTES * 1024 * 1024)
    throw new Refusal(`the zip is over the limit of ${MOST_MEBIBYTES} MiB`);
}

/** @internal A zip's files, with none unpacked yet. Throws a `Refusal` if it isn't a sound zip. */
export function listZip(bytes: Uint8Array): ZippedFile[] {
  checkZipSize(bytes.length);
  if (!isZip(bytes)) throw new Refusal(bytes.length === 0 ? "the file is empty" : "it isn't a zip");
  const view = viewOf(bytes);
  const entries = orRefuse(DAMAGED, () => readIndex(view));
  return entries
    .filter(({ path }) => !path.endsWith("/"))
    .map((entry) => ({ path: entry.path, size: entry.size, read: (): Uint8Array => unpack(view, entry) }));
}

function readIndex(view: DataView): Entry[] {
  let { count, at } = findIndex(view);
  if (count > MOST_ENTRIES)
    throw new Refusal(`the zip has more than the limit of ${MOST_ENTRIES.toLocaleString("en")} files`);
  const entries: Entry[] = [];
  while (entries.length < count) {
    entries.push(readEntry(view, at));
    at = entries.at(-1)!.next;
  }
  if (view.getUint32(at, true) === SIGNATURE.entry) throw new Refusal(DAMAGED);
  return entries;
}

function findIndex(view: DataView): { count: number; at: number } {
  const last = view.byteLength - END_BYTES;
  for (let end = last; end >= Math.max(0, last - LONGEST_COMMENT); end--) {
    if (view.getUint32(end, true) !== SIGNATURE.end) continue;
    const isZip64 = end >= 20 && view.getUint32(end - 20, true) === SIGNATURE.locator;
    if (!isZip64) return { count: view.getUint16(end + 10, true), at: view.getUint32(end + 16, true) };
    const wideEnd = wideNumber(view, end - 12);
    return { count: wideNumber(view, wideEnd + 32), at: wideNumber(view, wideEnd + 48) };
  }
  throw new Refusal(DAMAGED);
}

function readEntry(view: DataView, at: number): Entry {
  if (view.getUint32(at, true) !== SIGNATURE.entry) throw new Refusal(DAMAGED);
  const short = (field: number): number => view.getUint16(at + field, true);
  const extras = at + 46 + short(28);
  const name = bytesAt(view, at + 46, short(28));
  const extra = (id: number): Uint8Array | undefined => extraField(view, extras, short(30), id);

  // Numbers too large for their fields follow one another in an extra field.
  const wide = extra(EXTRA.zip64) ?? new Uint8Array();
  let wideCount = 0;
  const long = (field: number): number => {
    const value = view.getUint32(at + field, true);
    return value === IN_ZIP64_FIELD ? wideNumber(viewOf(wide), 8 * wideCount++) : value;
  };
  const [size, packedSize, offset] = [long(24), long(20), long(42)];

  // A name has no checksum, but it is written twice.
  const sameName = bytesAt(view, offset + 30, view.getUint16(offset + 26, true));
  if (view.getUint32(offset, true) !== SIGNATURE.file || crc32(sameName) !== crc32(name))
    throw new Refusal(DAMAGED);
  return {
    path: pathOfEntry(name, extra(EXTRA.unicodePath)),
    flags: short(8),
    method: short(10),
    crc: view.getUint32(at + 16, true),
    size,
    packedSize,
    offset,
    next: extras + short(30) + short(32),
  };
}

function extraField(view: DataView, start: number, length: number, id: number): Uint8Array | undefined {
  for (let at = start; at + 4 <= start + length; at += 4 + view.getUint16(at + 2, true))
    if (view.getUint16(at, true) === id) return bytesAt(view, at + 4, view.getUint16(at + 2, true));
  return undefined;
}

function unpack(view: DataView, { path, size, flags, method, crc, packedSize, offset }: Entry): Uint8Array {
  if (flags & ENCRYPTED) throw new Refusal(`${path} has a password; pack it again without one`);
  if (method !== STORED && method !== DEFLATED)
    throw new Refusal(`${path} isn't packed in the usual way; pack it again with Deflate`);
  const damaged = `${path} is damaged in the zip; download or pack it again`;
  return orRefuse(damaged, () => {
    const start = offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
    const packed = bytesAt(view, start, packedSize);
    const bytes = method === STORED ? packed.slice() : inflateUpTo(packed, size);
    if (bytes === undefined) throw new Refusal(`${path} unpacks to more than the zip says, so it is damaged`);
    if (bytes.length !== size || crc32(bytes) !== crc) throw new Refusal(damaged);
    return bytes;
  });
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function bytesAt(view: DataView, start: number, length: number): Uint8Array {
  if (start + length > view.byteLength) throw new Refusal(DAMAGED);
  return new Uint8Array(view.buffer, view.byteOffset + start, length);
}

function wideNumber(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** Reading past the end, or a stream that won't inflate, is damage. */
function orRefuse<Value>(message: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(message, { cause: error });
  }
}
