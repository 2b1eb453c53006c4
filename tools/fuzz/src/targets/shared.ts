import { deepEqual, ok } from "node:assert/strict";
import { crc32, deflateRawSync } from "node:zlib";
import { loadContent } from "@amulets/content";
import { Refusal, readZip, writeZip } from "@amulets/content/zip";
import { openFiles } from "../../../../packages/workshop/src/files/open-files.js";
import { readLink, writeLink } from "../../../../packages/workshop/src/share/link.js";
import { mutateBytes, saveAs } from "../mutators/bytes.js";
import { mutateJson } from "../mutators/json.js";
import { EDGE_NUMBERS, mutateOneOf, mutateText, ODD_WORDS } from "../mutators/text.js";
import type { Random } from "../random.js";
import { GAMES, MODS } from "../samples.js";
import { checkDiagnostics, checkWords, type Show, unlessRefused } from "../target.js";

/** A link is changed as text, as a deflated stream, or behind its checksum. What opens can be shared again. */
export async function links(random: Random, show: Show): Promise<string> {
  const sound = { name: "a-mod", madeFor: "0123456789abcdef", files: random.of(MODS) };
  const same = <Value>(value: Value): Value => value;
  const linkTo = (
    json: unknown,
    spoil: (bytes: Uint8Array) => Uint8Array = same,
    spoilPacked: typeof spoil = same,
  ): string => {
    const bytes = spoil(Buffer.from(JSON.stringify(json) ?? ""));
    const packed = Buffer.from(spoilPacked(deflateRawSync(bytes))).toString("base64url");
    return `#mod=1.${packed}.${crc32(bytes).toString(16).padStart(8, "0")}`;
  };
  const spoil = (bytes: Uint8Array): Uint8Array => mutateBytes(bytes, random);
  const link = random.either(
    () => mutateText(linkTo(sound), random),
    () => linkTo(sound, spoil),
    () => linkTo(sound, same, spoil),
    () => linkTo(mutateJson(sound, random, show)),
    () =>
      linkTo({
        ...sound,
        name: mutateText(sound.name, random),
        files: random.repeatedly(4, sound.files, mutateOneOf),
      }),
  );
  show("link", link);
  const mod = await unlessRefused(Refusal, () => readLink(link));
  if (!mod) return "refused";
  const again = await unlessRefused(Refusal, () => writeLink(mod));
  if (again === undefined) return "opened";
  const { name, files } = readLink(again);
  deepEqual(name, mod.name);
  for (const [file, text] of Object.entries(files)) deepEqual(text, mod.files[file]);
  return "shared again";
}

const FOLDERS: readonly string[] = [
  "",
  "",
  "mod/",
  "a/b/",
  "./",
  "/",
  "../",
  "mod\\",
  "__MACOSX/",
  ".base/game/",
  "é/",
];
const ASSETS: Readonly<Record<string, string>> = {
  "a.png": "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x20\0\0\0\x20",
  "b.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  "sounds/c.wav": "RIFF\x24\0\0\0WAVEfmt ",
  "mod.txt": "[mod]\nname = A mod\n",
};

/** A zip is packed from odd names and contents, and then has its headers or its bytes changed. */
export async function zips(random: Random, show: Show): Promise<string> {
  const folder = random.of(FOLDERS);
  const entries = Object.entries({ ...random.of(MODS), ...ASSETS }).map(([name, text]) => {
    const path = random.oneIn(12)
      ? random.of(FOLDERS) + random.of([mutateText(name, random).slice(0, 300), random.of(ODD_WORDS)])
      : folder + name;
    const start = text.slice(0, 400);
    const bytes = name in ASSETS ? Buffer.from(start, "latin1") : saveAs(start, random);
    return [path, random.oneIn(8) ? mutateBytes(bytes, random) : bytes] as const;
  });
  const files = Object.fromEntries(entries);
  show("paths", Object.keys(files));
  const sound = writeZip(files);
  const zip = random.oneIn(3)
    ? sound
    : random.repeatedly<Uint8Array>(3, sound, random.of([mutateBytes, mutateHeader, mutateHeader]));
  show("zip", Buffer.from(zip).toString("hex"));

  const opened = await unlessRefused(Refusal, () =>
    openFiles([{ path: "a.zip", size: zip.length, read: () => zip }]),
  );
  opened?.notes.forEach(checkWords);
  const read = await unlessRefused(Refusal, () => readZip(zip, "a.zip"));
  if (!read) return "refused";
  for (const [name, bytes] of Object.entries({ ...read.files, ...read.assetBytes })) {
    const isPacked = bytes.length === 0 || entries.some(([, packed]) => Buffer.from(bytes).equals(packed));
    ok(isPacked, `${name} was read as something that was never packed`);
    ok(!name.split("/").includes(".."), `${name} leads out of the folder`);
  }
  if (random.oneIn(10)) checkDiagnostics(loadContent({ ...GAMES[0]!.source, mods: [read] }).diagnostics);
  return "opened";
}

/** Puts an edge in a field of a file's header, of its entry in the index, or of the end. */
function mutateHeader(zip: Uint8Array, random: Random): Uint8Array {
  const copy = Buffer.from(zip);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the format's signatures
  const header = random.pick([...copy.toString("latin1").matchAll(/PK(\x01\x02|\x03\x04|\x05\x06)/g)]);
  const at = (header?.index ?? 0) + 2 * random.roll(2, 22);
  const value = random.of([random.of(EDGE_NUMBERS), random.roll(0, zip.length)]) >>> 0;
  if (at + 4 <= copy.length && random.oneIn(2)) copy.writeUInt32LE(value, at);
  else if (at + 2 <= copy.length) copy.writeUInt16LE(value & 0xffff, at);
  return new Uint8Array(copy);
}
