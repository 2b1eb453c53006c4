import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { namesShippedGame, SHIPPED_GAMES } from "@amulets/data";
import { UsageError } from "@amulets/plumbing/command";
import { idOf } from "./pack-folder.js";

export interface ContentOptions {
  readonly data?: string | undefined;
  readonly mod?: readonly string[];
  readonly offer?: readonly string[];
  readonly also?: readonly string[];
  readonly title?: string;
}

/** One of a site's games, by the paths of its folders. */
export interface GameChoice {
  readonly folder: string;
  readonly mods: readonly string[];
  /** The mods that ship for it. One that doesn't fit is no mistake of the site's author. */
  readonly shippedOffers: readonly string[];
  readonly offers: readonly string[];
  readonly title?: string | undefined;
  /** It is the game that is read when none is named. */
  readonly isUsual: boolean;
}

/** A site with no content of its own has every shipped game. `shipped` is the folder of the data package. */
export function chooseGames(options: ContentOptions, shipped: string): GameChoice[] {
  const [usual, ...others] = SHIPPED_GAMES;
  const { data, mod: mods = [], offer: offers = [], also = [], title } = options;
  const isOwn = data !== undefined || title !== undefined || mods.length + also.length > 0;
  const choose = (folder: string): GameChoice => {
    const isUsual = folder === join(shipped, usual);
    const shippedOffers = isUsual ? foldersIn(join(shipped, "mods")) : [];
    return { folder, mods: [], shippedOffers, offers: [], isUsual };
  };
  const folderOf = (game: string): string => (namesShippedGame(game) ? join(shipped, game) : game);
  const first = choose(data === undefined ? join(shipped, usual) : folderOf(data));
  const rest = isOwn ? also.map(folderOf) : others.map((game) => join(shipped, game));
  const games = [{ ...first, mods, offers, title }, ...rest.map(choose)];

  const ids = games.map(({ folder }) => idOf(folder).toLowerCase());
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice !== undefined)
    throw new UsageError(
      `two games are called "${twice}". Links and saves go by a folder's name, so rename one.`,
    );
  return games;
}

/** The folders that the user named, and may edit. */
export function ownFoldersOf({ data, mod = [], offer = [], also = [] }: ContentOptions): string[] {
  const games = [...(data === undefined ? [] : [data]), ...also];
  return [...games.filter((game) => !namesShippedGame(game)), ...mod, ...offer];
}

function foldersIn(path: string): string[] {
  const entries = existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
}
