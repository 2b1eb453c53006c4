import { join } from "node:path";
import { type Diagnostic, storyOf } from "@amulets/content";
import { type Files, readTree } from "@amulets/plumbing/serve";
import { ICON_SIZE, type IconSet, shardOf } from "@amulets/renderers/icons";
import { prepare } from "../loader/prepare.js";
import {
  asUrl,
  type GameBundle,
  type ListedFolder,
  type ListedGame,
  type PackedFolder,
  type PlayBundle,
  pathOf,
  RAW_FOLDERS,
  rawFolderPath,
} from "../shared/bundle.js";
import { assetFinder } from "../shared/folders.js";
import type { GameChoice } from "./choose-games.js";
import { planOffline } from "./offline-plan.js";
import { idOf, packFiles } from "./pack-folder.js";
import { type PackedGame, packGame } from "./pack-game.js";

export interface Site {
  /** That of its first game. */
  readonly title: string;
  readonly files: Files;
  readonly diagnostics: readonly Diagnostic[];
}

interface SiteChoice {
  /** The folder of the data package. */
  readonly shipped: string;
  readonly games: readonly GameChoice[];
  readonly isLive: boolean;
}

/** The prebuilt pages with games added: every file of a static site. */
export function assembleSite(shell: Files, { shipped, games: choices, isLive }: SiteChoice): Site {
  const packed = choices.map((choice, index) =>
    packGame(choice, index === 0 ? undefined : idOf(choice.folder), isLive),
  );
  const files: Files = new Map([...shell, ...packed.flatMap(({ assets }) => [...assets])]);
  const write = (path: string, text: string): void => void files.set(path, Buffer.from(text));
  const rewrite = (path: string, change: (text: string) => string): void =>
    write(path, change(String(files.get(path))));

  const raw = new Map(RAW_FOLDERS.map((folder) => [folder, readTree(join(shipped, folder))]));
  for (const [folder, tree] of raw) write(rawFolderPath(folder), JSON.stringify(packFiles([...tree])));
  const models = [...raw.get("worlds")!.values()].join("\n").match(/(?<=\bmodel:\s*")[a-z0-9-]+(?=")/g) ?? [];

  const games = packed.map((game) => listed(game, shell, write));
  const preparedFor = [...shell.keys()].find((path) => /^assets\/loader-[^/]*\.js$/.test(path))!;
  for (const { other, bundle: own, content, iconNames } of packed) {
    const bundle: GameBundle = { ...own, games };
    const play: PlayBundle = {
      ...bundle,
      game: withoutFiles(bundle.game),
      mods: bundle.mods.map(withoutFiles),
      optionalMods: bundle.optionalMods.map(withoutFiles),
      prepared: content.data && prepare(content.data),
      preparedFor,
    };
    const icons = pickIcons([...iconNames, ...(other === undefined ? models : [])], shell);
    write(pathOf("game.json", other), JSON.stringify(bundle));
    write(pathOf("play.json", other), JSON.stringify(play));
    write(pathOf("icons.json", other), JSON.stringify(icons));
  }

  const { title, premise } = games[0]!;
  rewrite("manifest.webmanifest", (text) =>
    JSON.stringify({ ...JSON.parse(text), name: title, short_name: title, description: premise }),
  );
  rewrite("index.html", (html) =>
    withMeta(html, "description", premise).replace(/(?<=<title>).*(?=<\/title>)/, () => escaped(title)),
  );
  const ids = JSON.stringify(games.map(({ id }) => id));
  for (const page of [...shell.keys()].filter((path) => path.endsWith(".html")))
    rewrite(page, (html) => withMeta(html, "games", ids));

  const plan = planOffline(files);
  rewrite("service-worker.js", (script) => `const OFFLINE_PLAN = ${JSON.stringify(plan)};\n${script}`);
  return { title, files, diagnostics: packed.flatMap(({ diagnostics }) => diagnostics) };
}

/** An emblem that is an icon is written as a picture, on a ground that suits a light tab as well as a dark one. */
function listed(
  { other, bundle, content: { partial } }: PackedGame,
  shell: Files,
  write: (path: string, text: string) => void,
): ListedGame {
  const game = { id: bundle.game.id, title: bundle.title, premise: storyOf(partial).premise };
  const { icon = "", image, color } = partial.tiles.find(({ id }) => id === partial.game?.tile) ?? {};
  if (image !== undefined) return { ...game, emblem: assetFinder(bundle)(image) };
  const [outline] = Object.values(pickIcons(icon ? [icon] : [], shell));
  if (outline === undefined) return game;
  const fill = color ? `rgb(${color.red},${color.green},${color.blue})` : "#f2b04a";
  const [margin, side] = [ICON_SIZE / 8, ICON_SIZE * 1.25];
  const ground = `<rect width="${side}" height="${side}" rx="${margin * 2}" fill="#06090e"/>`;
  const figure = `<path transform="translate(${margin} ${margin})" fill="${fill}" d="${outline}"/>`;
  const path = pathOf("emblem.svg", other);
  write(
    path,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">${ground}${figure}</svg>`,
  );
  return { ...game, emblem: asUrl(path) };
}

function withoutFiles({ files: _files, ...folder }: PackedFolder): ListedFolder {
  return folder;
}

/** Fills in a `<meta>`, if the page has it. */
function withMeta(html: string, name: string, content: string): string {
  return html.replace(new RegExp(`(?<=<meta name="${name}" content=")[^"]*`), () => escaped(content));
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function pickIcons(names: readonly string[], shell: Files): IconSet {
  const wanted = new Set(names);
  const icons = [...new Set(names.map(shardOf))].flatMap((shard) =>
    Object.entries<string>(JSON.parse(String(shell.get(`icons/${shard}.json`)))),
  );
  return Object.fromEntries(icons.filter(([name]) => wanted.has(name)));
}
