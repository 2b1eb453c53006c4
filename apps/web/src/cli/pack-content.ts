import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { assetKey, type Diagnostic, type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { readWhole } from "@amulets/plumbing/read";
import { type Files, readTree } from "@amulets/plumbing/serve";
import {
  GAME_BUNDLE_PATH,
  type GameBundle,
  type PackedFile,
  type PackedFolder,
  RAW_FOLDERS,
  rawFolderPath,
  unpackFolder,
} from "../shared/bundle.js";

export interface ContentChoice {
  /** The folder of the data package. */
  readonly shipped: string;
  readonly data: string | undefined;
  readonly mods: readonly string[];
  readonly offers: readonly string[];
  readonly title: string;
  readonly isLive: boolean;
}

export interface PackedContent {
  readonly files: Files;
  /** Every word that may be the name of an icon which the content uses. */
  readonly iconNames: ReadonlySet<string>;
  readonly diagnostics: readonly Diagnostic[];
}

export function packContent(choice: ContentChoice): PackedContent {
  const { shipped, data = join(shipped, "amulets"), title, isLive } = choice;
  const offers =
    choice.data === undefined ? [...foldersIn(join(shipped, "mods")), ...choice.offers] : choice.offers;
  const paths = [data, ...choice.mods, ...offers];
  const folders = paths.map((path, index) => packFolder(path, `content/${index}`));
  const [game, ...mods] = folders.slice(0, 1 + choice.mods.length) as [PackedFolder, ...PackedFolder[]];
  const optionalMods = folders
    .slice(1 + mods.length)
    .filter((offer, index, all) => ![...mods, ...all.slice(index + 1)].some(({ id }) => id === offer.id));

  const load = (...more: PackedFolder[]): ReturnType<typeof loadContent> =>
    loadContent({ base: unpackFolder(game), mods: [...mods, ...more].map(unpackFolder) });
  const plain = load();
  const modded = optionalMods.map((mod) => ({ mod, ...load(mod) }));
  const games = [plain, ...modded].map(({ partial }) => partial);

  // A published site doesn't tell where its author keeps their files.
  const shown = (folder: PackedFolder): PackedFolder =>
    isLive ? folder : { ...folder, name: folder.id, otherFiles: [] };
  const bundle: GameBundle = {
    title,
    isShipped: choice.data === undefined,
    isLive,
    game: shown(game),
    mods: mods.map(shown),
    optionalMods: optionalMods.map(shown),
  };
  const files: Files = new Map([[GAME_BUNDLE_PATH, Buffer.from(JSON.stringify(bundle))]]);

  const wanted = new Set(games.flatMap(assetsOf).map(assetKey));
  for (const [index, { url, assets = [] }] of folders.entries()) {
    for (const asset of assets.filter((path) => wanted.has(assetKey(path)))) {
      files.set(`${url}/${asset}`, readWhole(join(paths[index]!, asset)));
    }
  }

  const iconNames = new Set(games.flatMap(({ tiles }) => tiles.flatMap(({ icon }) => icon ?? [])));
  for (const folder of RAW_FOLDERS) {
    const tree = readTree(join(shipped, folder));
    files.set(rawFolderPath(folder), Buffer.from(JSON.stringify(packFiles([...tree]))));
    if (folder !== "worlds") continue;
    for (const [, word] of [...tree.values()].join("\n").matchAll(/\bmodel:\s*"([a-z0-9-]+)"/g))
      iconNames.add(word!);
  }

  const offered = plain.data ? modded.filter(({ mod }) => choice.offers.includes(mod.name)) : [];
  const faultsOfOffers = offered.flatMap(({ diagnostics }) => diagnostics.filter(isError));
  return { files, iconNames, diagnostics: [...plain.diagnostics, ...faultsOfOffers] };
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

function assetsOf({ tiles, sounds }: GameData): string[] {
  return [
    ...tiles.flatMap(({ image }) => image ?? []),
    ...sounds.flatMap(({ files = [] }) => files.map((file) => `sounds/${file}`)),
  ];
}

function foldersIn(path: string): string[] {
  const entries = existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
}

function packFolder(path: string, url: string): PackedFolder {
  const folder = readContentFolder(path);
  const files = packFiles(Object.entries(folder.files));
  const openings = Object.values(files).map((file) => /^\uFEFF?#\s*(.+)/.exec(String(file))?.[1]);
  return { ...folder, id: basename(resolve(path)), about: openings.find(Boolean) ?? "", url, files };
}

function packFiles(files: readonly (readonly [string, string | Uint8Array])[]): Record<string, PackedFile> {
  const pack = (bytes: Buffer): PackedFile =>
    // UTF-16 with no byte-order mark passes for UTF-8, but is full of zeros.
    isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : { base64: bytes.toString("base64") };
  return Object.fromEntries(files.map(([name, content]) => [name, pack(Buffer.from(content))]));
}
