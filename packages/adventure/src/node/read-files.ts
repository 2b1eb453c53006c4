import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { closestWord } from "@amulets/records";
import { FolderError, readFolder } from "@amulets/records/node";
import type { AdventureFile, AdventureFiles } from "../load.js";
import {
  adventuresAmong,
  companionOf,
  type FileNames,
  filesBeside,
  isSameName,
} from "../reading/file-names.js";

/**
 * Reads an adventure's files. `path` is their common prefix, their folder or any one of them.
 * Throws a FolderError if it names no adventure or several, or if a file can't be read.
 */
export function readAdventureFiles(path: string): AdventureFiles {
  const [folder, names] = locate(path);
  const { rooms, items, synonyms } = names;
  const unread = unreadBeside(folder, names);
  const { files, unreadable } = readFolder(folder, (name) => [rooms, items, synonyms].includes(name));
  const fileNamed = (name: string): AdventureFile => {
    const content = files[name];
    if (content === undefined) throw new FolderError(`can't read ${join(folder, name)}: ${unreadable[name]}`);
    return { name: join(folder, name), content };
  };
  return {
    rooms: fileNamed(rooms),
    items: items === undefined ? undefined : fileNamed(items),
    synonyms: synonyms === undefined ? undefined : fileNamed(synonyms),
    ...(unread.length > 0 ? { unread } : {}),
  };
}

/** Items and synonyms that no adventure in the folder reads, if this one lacks its own or has their prefix. */
function unreadBeside(folder: string, own: FileNames): NonNullable<AdventureFiles["unread"]> {
  const names = readdirSync(folder).sort();
  const read = [own, ...adventuresAmong(names)].flatMap(({ rooms, items, synonyms }) => [
    rooms,
    items,
    synonyms,
  ]);
  return names.flatMap((name) => {
    const companion = companionOf(name);
    if (companion === undefined || read.includes(name)) return [];
    const { prefix, part } = companion;
    if (own[part] !== undefined && !isSameName(prefix, own.prefix)) return [];
    const wanted = own[part] ?? own.prefix + (part === "items" ? "Items.txt" : "Synonyms.txt");
    return { name: join(folder, name), wanted };
  });
}

function locate(path: string): [folder: string, names: FileNames] {
  const isFolder = (each: string): boolean => existsSync(each) && statSync(each).isDirectory();
  const within = isFolder(path) ? adventuresAmong(readdirSync(path).sort()) : [];
  const only = within.length === 1 ? within[0] : within.find(({ prefix }) => prefix === "");
  if (only !== undefined) return [path, only];
  if (within.length > 1) {
    const choices = within.map(({ prefix }) => join(path, prefix)).join(", ");
    throw new FolderError(`${path} holds ${within.length} adventures; name one of ${choices}`);
  }

  const [folder, name] = [dirname(path), basename(path)];
  const names = isFolder(folder) ? readdirSync(folder).sort() : [];
  const isFile = existsSync(path) && !isFolder(path);
  const companion = companionOf(name);
  if (isFile && companion === undefined) return [folder, filesBeside(name, names)];
  const wanted = isFile && companion ? companion.prefix : name;
  const beside = adventuresAmong(names);
  const found =
    beside.find(({ prefix }) => prefix === wanted) ??
    beside.find(({ prefix }) => isSameName(prefix, wanted)) ??
    beside.find(({ rooms, items, synonyms }) =>
      [rooms, items, synonyms].some((each) => each && isSameName(each, name)),
    );
  if (found !== undefined) return [folder, found];

  if (isFile) throw new FolderError(`${path} needs its rooms beside it, in ${wanted}Rooms.txt`);
  if (isFolder(path))
    throw new FolderError(`no file in ${path} has a name that ends in Rooms.txt or Adv.dat`);
  const closest = closestWord(
    name,
    beside.map(({ prefix }) => prefix),
  );
  const suggestion = closest === undefined ? "" : `; did you mean ${join(folder, closest)}?`;
  throw new FolderError(`there is no ${path}Rooms.txt, and no such file or folder as ${path}${suggestion}`);
}
