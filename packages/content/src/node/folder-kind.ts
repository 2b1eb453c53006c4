import { closestWord, type SourceFile } from "@amulets/records";
import { FolderError, readFolder } from "@amulets/records/node";
import { GAME_FILES, type GameFile } from "../game-files.js";
import { MANIFEST_FILE } from "../mods/manifest.js";

/** A record's first line, perhaps commented out, as in a new mod. */
const HEADER: RegExp = /^[^\w\n]*\[[^\w\n]*(\w+)[^\w\n]*\][^\w\n]*$/gm;
const ID_LINE: RegExp = /^[^\w\n]*id[^\w\n]*=/im;
/** What only a whole game has to define. */
const GOLD_OR_AMULET: RegExp = /^[^\w#\n]*\[[^\w\n]*(gold|amulet)[^\w\n]*\]/im;
/** Notes that happen to be called mod.txt have neither the header nor a key. */
const MANIFEST_LINE: RegExp = /^[^\w#\n]*(\[[^\w\n]*mod[^\w\n]*\][^\w\n]*$|(base|needs)[^\w\n]*=)/im;

/** What a folder is, by a quick look at its files. A shopping list called items.txt makes it neither. */
export function kindOf(folder: string, saysItIsMod: boolean): "game" | "mod" | undefined {
  if (saysItIsMod) return "mod";
  const files = filesIn(folder, (name) => GAME_FILES.some((file) => file.name === name));
  const texts = new Map(files.map(([name, bytes]) => [name.toLowerCase(), asciiOf(bytes)]));
  if (!GAME_FILES.some((file) => isContent(texts.get(file.name) ?? "", file))) return undefined;
  const missing = GAME_FILES.filter(({ name, isRequired }) => isRequired && !texts.has(name));
  const items = texts.get("items.txt");
  // A game that has lost a file must be told so. As a mod, it would borrow that file and pass.
  return missing.length <= 1 && (items === undefined || GOLD_OR_AMULET.test(items)) ? "game" : "mod";
}

export function manifestOnDisk(folder: string): SourceFile | undefined {
  const [file] = filesIn(folder, (name) => name === MANIFEST_FILE);
  return file && { name: `${folder.replace(/[\\/]$/, "")}/${file[0]}`, content: file[1] };
}

/** @internal Whether a folder says that it is a mod. */
export function hasManifest(folder: string): boolean {
  const file = manifestOnDisk(folder);
  return file !== undefined && isManifest(file);
}

export function isManifest({ content }: SourceFile): boolean {
  return MANIFEST_LINE.test(asciiOf(content));
}

function isContent(text: string, { collections }: GameFile): boolean {
  const types = collections.flatMap(({ name, types }) => [name, ...types.map((type) => type.name)]);
  const isType = (word: string): boolean => types.includes(word) || closestWord(word, types) !== undefined;
  for (const [, header] of text.matchAll(HEADER)) if (isType(header!.toLowerCase())) return true;
  return ID_LINE.test(text);
}

function filesIn(folder: string, isWanted: (lowerCaseName: string) => boolean): [string, Uint8Array][] {
  try {
    return Object.entries(readFolder(folder, (name) => isWanted(name.toLowerCase())).files);
  } catch (error) {
    if (error instanceof FolderError) return [];
    throw error;
  }
}

/** Only ASCII is looked for, which this finds in every encoding that is read. */
function asciiOf(content: string | Uint8Array): string {
  return Buffer.from(content).toString().replaceAll("\0", "");
}
