import { join } from "node:path";
import { assetKey, type Diagnostic, type LoadedContent, loadContent, storyOf } from "@amulets/content";
import { readWhole } from "@amulets/plumbing/read";
import type { Files } from "@amulets/plumbing/serve";
import { type GameBundle, type PackedFolder, pathOf, unpackFolder } from "../shared/bundle.js";
import { assetsNamedIn } from "../shared/named-assets.js";
import type { GameChoice } from "./choose-games.js";
import { packFolder } from "./pack-folder.js";

export interface PackedGame {
  /** Its id, unless it is the site's first. */
  readonly other: string | undefined;
  readonly bundle: Omit<GameBundle, "games">;
  /** With no optional mod. */
  readonly content: LoadedContent;
  /** Its pictures and sounds, and its mods'. */
  readonly assets: Files;
  readonly iconNames: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export function packGame(choice: GameChoice, other: string | undefined, isLive: boolean): PackedGame {
  const paths = [choice.folder, ...choice.mods, ...choice.shippedOffers, ...choice.offers];
  const folders = paths.map((path, index) => packFolder(path, pathOf(`${index}`, other)));
  const [game, ...mods] = folders.slice(0, 1 + choice.mods.length) as [PackedFolder, ...PackedFolder[]];
  const optionalMods = folders
    .slice(1 + mods.length)
    .filter((offer, index, all) => ![...mods, ...all.slice(index + 1)].some(({ id }) => id === offer.id));

  const load = (...more: PackedFolder[]): LoadedContent =>
    loadContent({ base: unpackFolder(game), mods: [...mods, ...more].map(unpackFolder) });
  const content = load();
  const modded = optionalMods.map((mod) => ({ mod, ...load(mod) }));
  const variants = [content, ...modded].map(({ partial }) => partial);

  // A published site doesn't tell where its author keeps their files.
  const shown = (folder: PackedFolder): PackedFolder =>
    isLive ? folder : { ...folder, name: folder.id, otherFiles: [] };
  const bundle = {
    title: choice.title ?? storyOf(content.partial).title,
    isRetitled: choice.title !== undefined,
    isShipped: choice.isUsual,
    isLive,
    game: shown(game),
    mods: mods.map(shown),
    optionalMods: optionalMods.map(shown),
  };

  const wanted = new Set(variants.flatMap(assetsNamedIn).map(assetKey));
  const assets: Files = new Map();
  for (const [index, folder] of folders.entries()) {
    for (const asset of folder.assets?.filter((path) => wanted.has(assetKey(path))) ?? []) {
      assets.set(`${folder.url}/${asset}`, readWhole(join(paths[index]!, asset)));
    }
  }

  const iconNames = variants.flatMap(({ tiles }) => tiles.flatMap(({ icon }) => icon ?? []));
  const offered = content.data ? modded.filter(({ mod }) => choice.offers.includes(mod.name)) : [];
  const faultsOfOffers = offered.flatMap(({ diagnostics }) => diagnostics.filter(isError));
  return {
    other,
    bundle,
    content,
    assets,
    iconNames,
    diagnostics: [...content.diagnostics, ...faultsOfOffers],
  };
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}
