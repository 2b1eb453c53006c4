import { createHash } from "node:crypto";
import {
  assetKey,
  type ContentFolder,
  checkContent,
  type Diagnostic,
  type GameData,
  loadContent,
  storyOf,
} from "@amulets/content";
import { readAssets } from "@amulets/content/node";
import type { Files } from "@amulets/plumbing/serve";
import type { IconSet } from "@amulets/renderers/icons";
import { type GameBundle, type PackedFolder, pathOf } from "../bundle.js";
import { assetsNamedIn } from "../named-assets.js";
import { idOf, packFolder } from "./pack-folder.js";
import type { Shell } from "./shell.js";
import { usedTiles } from "./used-tiles.js";

/** One of a site's games. */
export interface GameChoice {
  readonly base: ContentFolder;
  /** Always laid over it. */
  readonly mods?: readonly ContentFolder[] | undefined;
  /** The mods that ship for it. One that doesn't fit is no mistake of the site's author. */
  readonly shippedOffers?: readonly ContentFolder[];
  readonly offers?: readonly ContentFolder[];
  readonly title?: string | undefined;
  /** What its saves go by, whatever its title, its folder's name and its mods come to be. */
  readonly ownId?: string | undefined;
  /** It is the game that is read when none is named. */
  readonly isUsual?: boolean;
}

export interface PackedGame {
  /** Its id, unless it is the site's first. */
  readonly other: string | undefined;
  readonly bundle: Omit<GameBundle, "games" | "pages" | "edition" | "hasLoader">;
  /** With no optional mod. Undefined if it has mistakes. */
  readonly data: GameData | undefined;
  readonly partial: GameData;
  /** Its pictures and sounds, and its mods'. */
  readonly assets: Files;
  readonly icons: IconSet;
  readonly diagnostics: readonly Diagnostic[];
}

interface Packing {
  readonly shell: Shell;
  readonly isFirst: boolean;
  readonly isLive: boolean;
  /** The site reads the content's text again, and would miss a tile that was left out. */
  readonly hasLoader: boolean;
}

export function packGame(choice: GameChoice, { shell, isFirst, isLive, hasLoader }: Packing): PackedGame {
  const { base, mods = [], shippedOffers = [], offers = [], ownId } = choice;
  const other = isFirst ? undefined : (ownId ?? idOf(base.name));
  const optional = [...shippedOffers, ...offers].filter(
    (offer, index, all) =>
      ![...mods, ...all.slice(index + 1)].some(({ name }) => idOf(name) === idOf(offer.name)),
  );

  const content = checkContent({ base, mods }, { icons: shell.iconNames });
  const modded = optional.map((mod) => ({ mod, ...loadContent({ base, mods: [...mods, mod] }) }));
  const data = content.data && !hasLoader ? withOnlyUsedTiles(content.data, shell) : content.data;
  const partial = data ?? content.partial;
  const variants = [partial, ...modded.map((each) => each.partial)];

  const wanted = new Set(variants.flatMap(assetsNamedIn).map(assetKey));
  const assets: Files = new Map();
  const [game, ...others] = [base, ...mods, ...optional].map((folder, index): PackedFolder => {
    const used = { ...folder, assets: folder.assets?.filter((path) => wanted.has(assetKey(path))) ?? [] };
    const files = Object.entries(readAssets([used]));
    // A page that stays open would go on showing the picture that it has for an address.
    const url = pathOf(isLive ? `${index}-${hashOf(files)}` : `${index}`, other);
    for (const [path, bytes] of files) assets.set(`${url}/${path}`, Buffer.from(bytes));
    const packed = packFolder(used, url);
    const id = (index === 0 && ownId) || packed.id;
    // A published site doesn't tell where its author keeps their files.
    return { ...packed, id, name: isLive ? packed.name : id };
  });

  const offered = data ? modded.filter(({ mod }) => offers.includes(mod)) : [];
  return {
    other,
    bundle: {
      title: choice.title ?? storyOf(partial).title,
      isRetitled: choice.title !== undefined,
      isShipped: choice.isUsual ?? false,
      hasOwnId: ownId !== undefined,
      game: game!,
      mods: others.slice(0, mods.length),
      optionalMods: others.slice(mods.length),
    },
    data,
    partial,
    assets,
    icons: shell.icons(variants.flatMap(({ tiles }) => tiles.flatMap(({ icon }) => icon ?? []))),
    diagnostics: [
      ...content.diagnostics,
      ...offered.flatMap(({ diagnostics }) => diagnostics.filter(isError)),
    ],
  };
}

/** Nor does it keep a tile whose icon doesn't exist, which the page would only ask for in vain. */
function withOnlyUsedTiles(data: GameData, shell: Shell): GameData {
  const names = shell.iconNames;
  return { ...data, tiles: usedTiles(data).filter(({ icon }) => icon === undefined || names.has(icon)) };
}

function hashOf(files: readonly (readonly [string, Uint8Array])[]): string {
  const hash = createHash("sha256");
  for (const [path, bytes] of files) hash.update(path).update(bytes);
  return hash.digest("hex").slice(0, 8);
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}
