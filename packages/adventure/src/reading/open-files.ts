import type { AdventureFile, AdventureFiles } from "../load.js";
import { adventuresAmong, companionOf, filesBeside, isSameName } from "./file-names.js";

/** @internal */
export interface OpenedFiles {
  /** Each that is new or changed, with the one at hand that it takes the place of. */
  readonly adventures: readonly {
    readonly prefix: string;
    readonly files: AdventureFiles;
    readonly replaces: AdventureFiles | undefined;
  }[];
  /** Items and synonyms whose rooms file has yet to come. */
  readonly waiting: readonly AdventureFile[];
  /** The names of the files that no adventure can use. */
  readonly unused: readonly string[];
}

/**
 * Lays chosen files over the adventures at hand, as copying them into one folder would. Of two alike, the first counts.
 * @internal
 */
export function openFiles(
  chosen: readonly AdventureFile[],
  atHand: readonly AdventureFiles[] = [],
): OpenedFiles {
  const names = chosen.map(({ name }) => name);
  const chosenAs = (name: string | undefined): AdventureFile | undefined =>
    chosen.find((file) => file.name === name);
  const all = [...adventuresAmong(names).map(({ rooms }) => rooms), ...atHand.map(({ rooms }) => rooms.name)]
    .filter((name, index, rooms) => rooms.findIndex((other) => isSameName(name, other)) === index)
    .map((name) => {
      const { prefix, items, synonyms } = filesBeside(name, names);
      const replaces =
        atHand.find(({ rooms }) => rooms.name === name) ??
        atHand.find(({ rooms }) => isSameName(rooms.name, name));
      const files = {
        rooms: chosenAs(name) ?? replaces!.rooms,
        items: chosenAs(items) ?? replaces?.items,
        synonyms: chosenAs(synonyms) ?? replaces?.synonyms,
      };
      return { prefix, files, replaces };
    });

  const adventures = all.filter(({ files }) => chosen.some((file) => Object.values(files).includes(file)));
  const rest = chosen.filter((file) => !adventures.some(({ files }) => Object.values(files).includes(file)));
  const waiting = rest.filter(({ name }) => {
    const companion = companionOf(name);
    return companion && !all.some(({ prefix }) => isSameName(prefix, companion.prefix));
  });
  return {
    adventures,
    waiting,
    unused: rest.filter((file) => !waiting.includes(file)).map(({ name }) => name),
  };
}
