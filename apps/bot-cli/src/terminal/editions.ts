import { type GameData, loadContent, rulesHash } from "@amulets/content";
import { EDITIONS } from "@amulets/data";
import { readSource } from "../shell/content.js";
import { shippedData } from "../shell/folders.js";
import type { ContentOptions } from "../shell/options.js";

export interface Edition {
  /** As `--data` takes it, whichever is the default. */
  readonly name: string;
  readonly folder: string;
  readonly data: GameData;
}

/**
 * The edition of the shipped game that has some rules, with the same mods and settings laid over it. Only a call that
 * meant the default game, by any name or path but an edition's own, is given another edition in its place.
 */
export function editionWithRules(hash: unknown, options: ContentOptions): Edition | undefined {
  if (!meansTheDefault(options.data)) return undefined;
  for (const [index, game] of EDITIONS.entries()) {
    const folder = shippedData(game);
    const { data } = loadContent(readSource({ ...options, data: folder }));
    if (data !== undefined && rulesHash(data) === hash) return { name: `amulets-${index + 1}`, folder, data };
  }
  return undefined;
}

function meansTheDefault(game: string | undefined): boolean {
  if (game === undefined) return true;
  return !/^amulets-\d+$/.test(game) && hashOf(game) === hashOf(undefined);
}

function hashOf(game: string | undefined): string | undefined {
  const { data } = loadContent(readSource({ data: game }));
  return data && rulesHash(data);
}
