import { applyMods, type ContentSource } from "@amulets/content";
import { textOf } from "../files/open-files.js";
import { type Folder, freeName } from "./project.js";

/** A game or a mod as the editor holds it, with any mods folded in. Throws if a file isn't text. */
export function folderOf(name: string, source: ContentSource, assets: Folder["assets"] = {}): Folder {
  const folded = source.mods?.length ? applyMods(source).files : undefined;
  const texts = Object.entries({ ...source.base.files, ...folded }).map(([file, content]) => [
    file.toLowerCase(),
    textOf(content, file),
  ]);
  return { name: freeName(name), files: Object.fromEntries(texts), assets };
}
