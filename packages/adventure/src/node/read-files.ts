import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { closestWord } from "@amulets/records";
import { FolderError, readFolder } from "@amulets/records/node";
import type { AdventureFile, AdventureFiles } from "../load.js";
import { adventuresAmong, type FileNames, filesBeside } from "../reading/file-names.js";

/**
 * Reads an adventure's files. `path` is their common prefix, their folder or the rooms file itself.
 * Throws a FolderError if it names no adventure or several, or if a file can't be read.
 */
export function readAdventureFiles(path: string): AdventureFiles {
  const [folder, { rooms, items, synonyms }] = locate(path);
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
  };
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
  if (existsSync(path) && !isFolder(path)) return [folder, filesBeside(name, names)];
  const beside = adventuresAmong(names);
  const found =
    beside.find(({ prefix }) => prefix === name) ??
    beside.find(({ prefix }) => prefix.toLowerCase() === name.toLowerCase());
  if (found !== undefined) return [folder, found];

  if (isFolder(path))
    throw new FolderError(`no file in ${path} has a name that ends in Rooms.txt or Adv.dat`);
  const closest = closestWord(
    name,
    beside.map(({ prefix }) => prefix),
  );
  const suggestion = closest === undefined ? "" : `; did you mean ${join(folder, closest)}?`;
  throw new FolderError(`there is no ${path}Rooms.txt, and no such file or folder as ${path}${suggestion}`);
}
