import { inflateUpTo, isGameFile, Refusal } from "@amulets/content/zip";
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { crc32 } from "@exodus/bytes/crc.js";
import { deflateSync } from "fflate";
import { textOf } from "../files/open-files.js";
import { type Folder, freeName } from "../project/project.js";

export interface LinkedMod extends Folder {
  /** The rules hash of the game that it was made for. */
  readonly madeFor: string;
}

const PREFIX: string = "#mod=";
const VERSION: string = "1";
/** What mail and chat programs can be trusted to pass on whole. */
const LONGEST_LINK: number = 8000;
const MOST_BYTES: number = 1024 * 1024;
const DAMAGED: string = "the link is damaged or cut short; ask for it again, and copy all of it";

/** @internal */
export function isModLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The part of an address, from its `#`, that carries a mod. Throws a `Refusal` if a link can't. */
export function writeLink({ name, files, assets, madeFor }: LinkedMod): string {
  const instead = "download the mod and send the zip";
  const [asset] = Object.keys(assets);
  if (asset) throw new Refusal(`a link can't carry pictures or sounds, and it uses ${asset}; ${instead}`);
  const said = Object.entries(files).filter(([, text]) => /^\s*[^\s#]/m.test(text));
  if (said.length === 0) throw new Refusal("the mod has no records yet");
  const bytes = new TextEncoder().encode(JSON.stringify({ name, madeFor, files: Object.fromEntries(said) }));
  const fragment =
    bytes.length > MOST_BYTES
      ? undefined
      : `${PREFIX}${VERSION}.${toBase64url(deflateSync(bytes, { level: 9 }))}.${checksumOf(bytes)}`;
  if (fragment === undefined || fragment.length > LONGEST_LINK)
    throw new Refusal(`the mod is too large for a link; ${instead}`);
  return fragment;
}

/** Throws a `Refusal` if the link is damaged, or unpacks past a limit. */
export function readLink(fragment: string): LinkedMod {
  // A sentence's full stop or bracket is often copied with a link.
  const [, version, packed = "", checksum] = /^#mod=(\d+)\.([\w-]+)\.([\da-f]{8})\W*$/.exec(fragment) ?? [];
  if (version === undefined) throw new Refusal(DAMAGED);
  if (version !== VERSION)
    throw new Refusal(`the link is of version ${version}, and this workshop reads version ${VERSION}`);
  try {
    const bytes = inflateUpTo(fromBase64url(packed), MOST_BYTES);
    if (!bytes) throw new Refusal("the link unpacks to more than the limit of 1 MiB");
    if (checksumOf(bytes) !== checksum) throw new Refusal(DAMAGED);
    return modOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED, { cause: error });
  }
}

function modOf({ name, madeFor, files }: Record<string, unknown>): LinkedMod {
  const texts = Object.entries(files as object).map(([file, text]) => {
    if (!isGameFile(file) || typeof text !== "string") throw new Refusal(DAMAGED);
    return [file.toLowerCase(), textOf(text, file)];
  });
  if (typeof name !== "string" || typeof madeFor !== "string") throw new Refusal(DAMAGED);
  return { name: freeName(name), madeFor, files: Object.fromEntries(texts), assets: {} };
}

function checksumOf(bytes: Uint8Array): string {
  return crc32(bytes).toString(16).padStart(8, "0");
}
