import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findProject, type Project, readContentFolder } from "@amulets/content/node";
import { EDITIONS, SHIPPED_GAMES, shippedGameNamed } from "@amulets/data";
import { UsageError } from "@amulets/plumbing/command";
import { assembleSite } from "./assemble-site.js";
import { ownIdOf } from "./own-id.js";
import { idOf } from "./pack-folder.js";
import type { GameChoice } from "./pack-game.js";
import type { Draft } from "./serve-site.js";
import type { Shell } from "./shell.js";

export interface WantedGames {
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

/** A site with every page, and the games as they now stand. `shipped` is the folder of the data package. */
export function draftWholeSite(
  wanted: WantedGames,
  shell: Shell,
  shipped: string,
): Draft & Pick<Project, "home"> {
  const { games, watched, project } = chooseGames(wanted, shipped);
  const plan = { shell, shipped, games, pages: shell.pages, hasOurIcon: games[0]!.isUsual ?? false };
  const { diagnostics, home } = project;
  return { watched, diagnostics, home, assemble: (edition) => assembleSite({ ...plan, edition }) };
}

/** A site with no content of its own has every shipped game. */
function chooseGames(options: WantedGames, shipped: string): ChosenGames {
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
