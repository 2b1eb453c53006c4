import {
  behaviorOf,
  type ContentFolder,
  type ContentSource,
  GAME_FILES,
  type GameData,
  type LoadedContent,
} from "@amulets/content";
import type { CheckedFiles, RecordFile, RecordId } from "@amulets/records/language";
import { NAMED_TILES } from "@amulets/renderers";
import { knownIn } from "./language.js";

/** The ids that the rules or the formulas know by name. */
const RESERVED: Readonly<Record<string, readonly string[]>> = {
  item: ["gold", "amulet", "arrow"],
  monster: ["hero"],
  tile: NAMED_TILES,
};

interface FilesOptions {
  /** Why a folder's files may not be changed, if they may not. */
  readonly whyFixed: (folder: ContentFolder) => string | undefined;
  readonly icons?: ReadonlySet<string> | undefined;
}

/** A checked game as files, built-in ones included, for finding references and for renaming. */
export function checkedFilesOf(
  source: ContentSource,
  content: LoadedContent,
  { whyFixed, icons }: FilesOptions,
): CheckedFiles {
  const written = [source.base, ...(source.mods ?? [])].flatMap((folder) =>
    Object.entries(folder.files).flatMap(([name, text]): RecordFile[] => {
      const { collections } = GAME_FILES.find((file) => file.name === name.toLowerCase()) ?? {};
      const path = folder.name === "" ? name : `${folder.name}/${name}`;
      return collections ? [{ name: path, content: text, collections, whyFixed: whyFixed(folder) }] : [];
    }),
  );
  const inBase = Object.keys(source.base.files).map((name) => name.toLowerCase());
  const builtIn = GAME_FILES.flatMap(({ name, collections, builtIn, standIn }): RecordFile[] => {
    const text = (builtIn ?? (inBase.includes(name) ? undefined : standIn))?.(content.partial.rules);
    const label = `(built-in ${name.replace(".txt", "")})`;
    return text ? [{ name: label, content: text, collections, whyFixed: "built in" }] : [];
  });
  return {
    files: [...builtIn, ...written],
    known: knownIn(content, icons),
    diagnostics: content.diagnostics,
    whyReserved: (record) => whyReserved(record, content.partial),
  };
}

function whyReserved({ collection, id }: RecordId, data: GameData): string | undefined {
  if (RESERVED[collection]?.includes(id)) return `the game looks for the ${collection} '${id}' by that id`;
  if (collection === "level") return "a level's id is its number";
  if (seedsDice({ collection, id }, data)) return "its dice are seeded by its id, so every run would change";
  if (collection !== "tile" && collection !== "family") return undefined;
  const family = behaviorOf(data).families.get(id);
  const isPaired = family && family.tile === undefined && data.tiles.some((tile) => tile.id === id);
  return isPaired
    ? `the family '${id}' is drawn with the tile of its id; give it 'tile = ${id}' first`
    : undefined;
}

/** Patches, and tables that choose by the seed, have dice of their own, so that adding one changes nothing else. */
function seedsDice({ collection, id }: RecordId, data: GameData): boolean {
  const { terrains, spawns, loots } = behaviorOf(data);
  const terrain = collection === "terrain" ? terrains.get(id) : undefined;
  if (terrain) return (terrain.patches ?? terrain.shortcuts) !== undefined || !!terrain.share;
  const table = collection === "spawn" ? spawns.get(id) : collection === "loot" ? loots.get(id) : undefined;
  return table !== undefined && (table.chosen !== "each_time" || table.guaranteed !== undefined);
}
