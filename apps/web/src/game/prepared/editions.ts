import type { GameData } from "@amulets/content";
import { type GameBundle, type GameListing, pathOf, sourceOf } from "@amulets/site";
import { fetchJson } from "../../shared/site.js";
import { preparedGames } from "./content.js";
import { fetchParts } from "./parts.js";

/** Loading content takes a moment, and each mod that is offered doubles the choices. */
const MOST_MODS_TRIED: number = 6;

/** "amulets" and "amulets-1" are editions of one game. */
function seriesOf(id: string): string {
  return id.replace(/-\d+$/, "");
}

/** Another edition on the site, under whichever of its optional mods give it these rules. */
export async function findEdition({ game, games }: GameListing, hash: string): Promise<GameData | undefined> {
  for (const [index, { id }] of games.entries()) {
    if (id === game.id || seriesOf(id) !== seriesOf(game.id)) continue;
    const script: Promise<typeof import("../../loader/main.js")> = import(
      /* @vite-ignore */ new URL(LOADER_SCRIPT, location.href).href
    );
    const [{ prepareSource }, bundle] = await Promise.all([
      script,
      fetchJson<GameBundle>(pathOf("game.json", index === 0 ? undefined : id)),
      fetchParts(),
    ]);
    for (const mods of choicesOf(bundle.optionalMods.slice(0, MOST_MODS_TRIED).map((mod) => mod.id))) {
      const prepared = prepareSource(sourceOf(bundle, mods)).game;
      if (prepared?.rulesHash === hash) return preparedGames.adopt(prepared);
    }
  }
  return undefined;
}

/** The fewest first. */
function choicesOf(mods: readonly string[]): string[][] {
  const choices = Array.from({ length: 2 ** mods.length }, (_, bits) =>
    mods.filter((_mod, at) => (bits >> at) & 1),
  );
  return choices.sort((one, other) => one.length - other.length);
}
