import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findProject, type Project, readContentFolder } from "@amulets/content/node";
import { EDITIONS, SHIPPED_GAMES, shippedGameNamed } from "@amulets/data";
import { UsageError } from "@amulets/plumbing/command";
import { type GameChoice, idOf, ownIdOf } from "@amulets/site/node";

export interface ContentOptions {
  readonly data?: string | undefined;
  readonly mod?: readonly string[];
  readonly offer?: readonly string[];
  readonly also?: readonly string[];
  readonly title?: string;
}

interface ChosenGames {
  readonly games: readonly GameChoice[];
  /** That of the first. */
  readonly project: Project;
  /** The folders that are the user's own, and may be edited. */
  readonly watched: readonly string[];
}

/** A site with no content of its own has every shipped game. `shipped` is the folder of the data package. */
export function chooseGames(options: ContentOptions, shipped: string): ChosenGames {
  const [usual, ...others] = SHIPPED_GAMES;
  const { data, mod, offer = [], also = [], title } = options;
  const folderOf = (game: string): string => {
    const named = shippedGameNamed(game);
    return named === undefined ? game : join(shipped, named);
  };
  const project = findProject(".", {
    shipped: { folder: shipped, games: SHIPPED_GAMES },
    game: data === undefined ? undefined : folderOf(data),
    mods: mod,
    passOver: [...offer, ...also],
  });
  const choose = (folder: string): GameChoice => {
    const isUsual = folder === join(shipped, usual);
    const isEdition = EDITIONS.some((edition) => folder === join(shipped, edition));
    const shippedOffers = isEdition ? foldersIn(join(shipped, "mods")).map(readContentFolder) : [];
    return { base: readContentFolder(folder), shippedOffers, isUsual };
  };
  const first = choose(project.game);
  const isOwn = !first.isUsual || (data ?? title) !== undefined || project.mods.length + also.length > 0;
  const rest = isOwn ? also.map(folderOf) : others.map((game) => join(shipped, game));

  const ids = [project.game, ...rest].map((folder) => idOf(folder).toLowerCase());
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice !== undefined)
    throw new UsageError(
      `two games are called "${twice}". Links and saves go by a folder's name, so rename one.`,
    );
  const [mods, offers] = [project.mods, offer].map((folders) => folders.map(readContentFolder));
  return {
    games: [{ ...first, mods, offers: offers!, title, ownId: ownIdOf(project) }, ...rest.map(choose)],
    project,
    watched: [project.game, ...project.mods, ...offer, ...rest].filter(
      (folder) => !folder.startsWith(shipped),
    ),
  };
}

function foldersIn(path: string): string[] {
  const entries = existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
}
