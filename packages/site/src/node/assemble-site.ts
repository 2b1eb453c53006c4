import { join } from "node:path";
import { type Diagnostic, storyOf } from "@amulets/content";
import { type Files, readTree } from "@amulets/plumbing/serve";
import {
  asUrl,
  type GameBundle,
  type ListedFolder,
  type ListedGame,
  type PackedFolder,
  type Page,
  type PlayBundle,
  pathOf,
  type RawFolder,
  rawFolderPath,
} from "../bundle.js";
import { prepare } from "../prepare.js";
import { dressPages } from "./dress-pages.js";
import { appIconsOf, type Emblem, emblemOf, emblemSvg, GOLD } from "./emblem.js";
import { planOffline } from "./offline-plan.js";
import { packFiles } from "./pack-folder.js";
import { type GameChoice, type PackedGame, packGame } from "./pack-game.js";
import type { Shell } from "./shell.js";

export interface Site {
  /** That of its first game. */
  readonly title: string;
  readonly files: Files;
  readonly diagnostics: readonly Diagnostic[];
}

export interface SitePlan {
  readonly shell: Shell;
  /** The folder of the data package. */
  readonly shipped: string;
  readonly games: readonly GameChoice[];
  /** Those of the shell's other pages that it has. */
  readonly pages: readonly Page[];
  /** It is installed under our icon, not under its first game's. */
  readonly hasOurIcon?: boolean;
  /** For a site that is served while it is written: a name for this version of it. */
  readonly edition?: string | undefined;
}

const PAGE_OF_FOLDER: Readonly<Record<RawFolder, string>> = {
  adventures: "adventure.html",
  worlds: "worlds.html",
};
/** For a game with no picture to its name. */
const PLAIN_ICON: string = "dungeon-gate";

/** The prebuilt pages with games added: every file of a static site. */
export function assembleSite({ shell, shipped, games: choices, pages, hasOurIcon, edition }: SitePlan): Site {
  const isLive = edition !== undefined;
  const hasOffers = choices.some(
    ({ offers = [], shippedOffers = [] }) => offers.length + shippedOffers.length > 0,
  );
  const hasLoader = isLive || hasOffers || pages.length > 0;
  const packed = choices.map((choice, index) =>
    packGame(choice, { shell, isFirst: index === 0, isLive, hasLoader }),
  );
  const files: Files = new Map([
    ...shell.filesFor(pages, { hasLoader }),
    ...packed.flatMap(({ assets }) => [...assets]),
  ]);
  const write = (path: string, text: string): void => void files.set(path, Buffer.from(text));

  const models: string[] = [];
  for (const [folder, page] of Object.entries(PAGE_OF_FOLDER) as [RawFolder, string][]) {
    if (!files.has(page)) continue;
    const tree = readTree(join(shipped, folder));
    write(rawFolderPath(folder), JSON.stringify(packFiles([...tree])));
    models.push(...([...tree.values()].join("\n").match(/(?<=\bmodel:\s*")[a-z0-9-]+(?=")/g) ?? []));
  }

  const games = packed.map((game) => listingOf(game, write));
  for (const { other, bundle: own, data, icons } of packed) {
    const bundle: GameBundle = { ...own, games, pages, edition, hasLoader };
    const play: PlayBundle = {
      ...bundle,
      game: withoutFiles(bundle.game),
      mods: bundle.mods.map(withoutFiles),
      optionalMods: bundle.optionalMods.map((mod) => ({ ...withoutFiles(mod), about: mod.about })),
      prepared: data && prepare(data),
      preparedFor: shell.loader,
    };
    if (hasLoader) write(pathOf("game.json", other), JSON.stringify(bundle));
    write(pathOf("play.json", other), JSON.stringify(play));
    write(
      pathOf("icons.json", other),
      JSON.stringify({ ...icons, ...(other === undefined && shell.icons(models)) }),
    );
  }

  const emblem = appEmblemOf(packed[0]!, shell);
  // Drawing the larger icons would only slow each save down.
  const appIcons = (): Files =>
    isLive ? new Map([["icon.svg", Buffer.from(emblemSvg(emblem))]]) : appIconsOf(emblem);
  dressPages(files, games, hasOurIcon ? undefined : appIcons());
  write("licenses/icons.txt", iconCredit(packed.flatMap(({ icons }) => Object.keys(icons))));
  const plan = isLive ? { version: edition, paths: [] } : planOffline(files);
  write(
    "service-worker.js",
    `const OFFLINE_PLAN = ${JSON.stringify(plan)};\n${files.get("service-worker.js")}`,
  );
  return { title: games[0]!.title, files, diagnostics: packed.flatMap(({ diagnostics }) => diagnostics) };
}

function listingOf(packed: PackedGame, write: (path: string, text: string) => void): ListedGame {
  const { other, bundle, partial } = packed;
  const game = { id: bundle.game.id, title: bundle.title, premise: storyOf(partial).premise };
  const emblem = emblemOf(
    packed,
    partial.tiles.find(({ id }) => id === partial.game?.tile),
  );
  if (emblem === undefined) return game;
  if ("path" in emblem) return { ...game, emblem: asUrl(emblem.path) };
  const path = pathOf("emblem.svg", other);
  write(path, emblemSvg(emblem));
  return { ...game, emblem: asUrl(path) };
}

/** The game's emblem, or else one of its heroes. */
function appEmblemOf(packed: PackedGame, shell: Shell): Emblem {
  const { game, classes, tiles } = packed.partial;
  const emblems = [game, ...classes].map((each) =>
    emblemOf(
      packed,
      tiles.find(({ id }) => id === each?.tile),
    ),
  );
  return emblems.find(Boolean) ?? { outline: shell.icons([PLAIN_ICON])[PLAIN_ICON]!, color: GOLD };
}

/** The text of its files is for the loader, and its opening comment only for the list of optional mods. */
function withoutFiles({ files: _files, ...folder }: PackedFolder): ListedFolder {
  return { ...folder, about: "" };
}

function iconCredit(names: readonly string[]): string {
  return `The icons on this site's buttons and in its games are from https://game-icons.net, by Lorc, Delapouite and the
other contributors named there, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/
They are shown tinted and outlined. Each icon's page there names its author. Those of the games are:

${[...new Set(names)].sort().join("\n")}
`;
}
