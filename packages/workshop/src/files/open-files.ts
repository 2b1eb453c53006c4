import { GAME_FILES, loadContent } from "@amulets/content";
import {
  type ChosenFiles,
  checkZipSize,
  chooseFiles,
  filesUnder,
  isAsset,
  type ListedFile,
  listZip,
  Refusal,
} from "@amulets/content/zip";
import { describePlace, parseRecords } from "@amulets/records";
import { editorText } from "@amulets/records/language";
import { faultOfAsset } from "../project/assets.js";
import {
  BASE_FOLDER,
  contentOf,
  type Draft,
  type Folder,
  freeName,
  hasSameText,
  isAlwaysNeeded,
  sourceOf,
} from "../project/project.js";

/** A file that was picked or dropped. It is read only if it is wanted, and within the limits. */
export interface PickedFile extends ListedFile {
  read(): Uint8Array | Promise<Uint8Array>;
}

export interface Opened {
  readonly folder: Folder;
  /** The game that a download lay over, or was compared with. */
  readonly base: Folder | undefined;
  /** What the designer should know: a file that wasn't read, or whose encoding was guessed. */
  readonly notes: readonly string[];
}

/** Reads a folder, some files or one zip. Throws a `Refusal`, having changed nothing, if any of it is unfit. */
export async function openFiles(picked: readonly PickedFile[]): Promise<Opened> {
  const zip = picked.length === 1 && /\.zip$/i.test(picked[0]!.path) ? picked[0] : undefined;
  if (zip) checkZipSize(zip.size);
  const listed = zip ? listZip(await zip.read()) : picked;
  const chosen = chooseFiles(listed);
  const { root, gameFiles, assets, otherFiles } = chosen;

  const notes = misnamed(Object.fromEntries([...gameFiles.keys()].map((name) => [name, ""])), otherFiles);
  if (gameFiles.size === 0 && (assets.size === 0 || notes.length > 0)) {
    const expected = `a game or a mod has some of ${GAME_FILES.map(({ name }) => name).join(", ")}`;
    throw new Refusal(`it has none of a game's files: ${notes[0] ?? expected}`);
  }
  if (gameFiles.size === 0) {
    const others = otherFiles.filter((name) => !isAsset(name));
    notes.push(...others.map((name) => `${name} is left out: it isn't a game's file, a picture or a sound`));
  }
  const folder = await readFolder(zip?.path.replace(/\.zip$/i, "") ?? root, chosen, notes);
  const packed = chooseFiles(filesUnder(`${root}${BASE_FOLDER}/`, listed));
  const base = packed.gameFiles.size > 0 ? await readFolder(packed.root, packed, []) : undefined;
  return { folder, base, notes };
}

async function readFolder(
  path: string,
  { gameFiles, assets }: ChosenFiles<PickedFile>,
  notes: string[],
): Promise<Folder> {
  const files: Record<string, string> = {};
  for (const [name, file] of gameFiles) files[name.toLowerCase()] = textOf(await file.read(), name, notes);
  const bytes: Record<string, Uint8Array> = {};
  for (const [name, file] of assets) {
    bytes[name] = await file.read();
    const fault = faultOfAsset(name, bytes[name]);
    if (fault) notes.push(`${name} ${fault}`);
  }
  return { name: freeName(path.split("/").findLast(Boolean) ?? ""), files, assets: bytes };
}

/** A file's text, as the editor holds it. Warnings on its encoding are added to `notes`. */
export function textOf(content: string | Uint8Array, name: string, notes: string[] = []): string {
  const { text, diagnostics } = editorText(content, name);
  const lines = diagnostics.map((each) => `${describePlace(each)}: ${each.message}`);
  if (text === undefined) throw new Refusal([lines[0], diagnostics[0]?.hint].filter(Boolean).join("; "));
  notes.push(...lines);
  return text;
}

function misnamed(files: Record<string, string>, otherFiles: readonly string[]): string[] {
  const { diagnostics } = loadContent({
    base: { name: "", files: {} },
    mods: [{ name: "", files, otherFiles }],
  });
  return diagnostics
    .filter(({ code }) => code === "misnamed-file")
    .map(({ file, hint }) => `${file} isn't read; ${hint}`);
}

/**
 * What an opened folder is: a whole game, or a mod. A download keeps its base. Any other mod goes over the game
 * being worked on, unless it fits only the site's.
 */
export function asProject({ folder, base }: Opened, site: Folder, current: Folder | undefined): Draft {
  const guess = guessProject(folder, site, base ?? current);
  return base ? { ...guess, base: hasSameText(base, site) ? undefined : base } : guess;
}

function guessProject(folder: Folder, site: Folder, current: Folder | undefined): Draft {
  const asModOver = (base: Folder | undefined): Draft => ({ ...folder, kind: "mod", base });
  const loads = (draft: Draft): boolean =>
    loadContent(sourceOf(draft, draft.base ?? site)).data !== undefined;
  const soundMod = [asModOver(current), asModOver(undefined)].find(loads);
  const isGame = looksWhole(folder) && (!soundMod || loadContent({ base: contentOf(folder) }).data);
  return isGame ? { ...folder, kind: "game", base: folder } : (soundMod ?? asModOver(current));
}

function looksWhole({ files }: Folder): boolean {
  const { records } = parseRecords(files["items.txt"] ?? "");
  const hasGoldOrAmulet = records.some(({ type }) => /^(gold|amulet)$/i.test(type));
  return hasGoldOrAmulet && GAME_FILES.every((file) => !isAlwaysNeeded(file) || file.name in files);
}
