/** Readable, safe on any file system, and with a hash wherever names had to be changed or cut to be so. */
export function folderFor(game: string, mods: readonly string[]): string {
  const names = [game, ...mods];
  const safe = names.map(safeName);
  const folder = safe.join("+").slice(0, 80);
  if (folder !== "" && folder === names.join("+") && safe.every((name, index) => name === names[index]))
    return folder;
  const hash = [...JSON.stringify(names)].reduce(
    (sum, letter) => Math.imul(sum ^ letter.codePointAt(0)!, 0x01000193),
    0x811c9dc5,
  );
  return `${folder}.${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

/** @internal Whether a name in a store is that of something kept for this game, under any mods. */
export function isStoredFor(game: string, name: string): boolean {
  return name.split(/[+./]/)[0] === safeName(game).slice(0, 80);
}

/** As well as a folder's name tells them. One of `known` is given as it is really spelled. */
export function modsOfFolder(folder: string, known: readonly string[]): string[] {
  const [, ...parts] = folder.replace(/\..*/, "").split("+");
  return parts.map((part) => known.find((mod) => safeName(mod) === part) ?? part);
}

export function lastPartOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? "";
}

function safeName(name: string): string {
  return lastPartOf(name.toLowerCase()).replace(/[^a-z0-9_-]+/g, "-");
}
