import type { Diagnostic } from "@amulets/records";
import { GAME_FILES } from "../game-files.js";
import { builtInTraps, traps } from "../kinds/traps.js";
import { type ContentSource, spellingsIn } from "../loading/content-source.js";
import { Loader, loadContent } from "../loading/load-content.js";
import { foldFile } from "./fold-file.js";

/** A game's files with its mods folded in. */
export interface AppliedMods {
  /** The base's files that change or are new, by name. Undefined if the content has any error. */
  readonly files: Readonly<Record<string, Uint8Array>> | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Folds the mods and settings into the base's own files, keeping their comments, layout and encoding. */
export function applyMods(source: ContentSource): AppliedMods {
  const loader = new Loader(source);
  const data = loader.readAll();
  const { catalog } = loader;
  if (catalog.report.errorCount > 0) return { files: undefined, diagnostics: catalog.diagnostics };

  const files: Record<string, Uint8Array> = {};
  for (const { name, collection, collections, builtIn } of GAME_FILES) {
    const [spelling = name] = spellingsIn(source.base, name);
    const content = source.base.files[spelling] ?? (collection === traps ? builtInTraps(data.rules) : "");
    const folded = foldFile(content, { collections, under: builtIn?.(data.rules) ?? "" }, catalog);
    if (folded) files[spelling] = folded;
  }

  // The user's files are about to be replaced by these, so they are proved first.
  const result = loadContent({ base: { name: source.base.name, files: { ...source.base.files, ...files } } });
  if (JSON.stringify(result.data) === JSON.stringify(data))
    return { files, diagnostics: catalog.diagnostics };
  const cause = result.diagnostics.find(({ severity }) => severity === "error");
  const message = `the changes can't be folded in: ${cause?.message ?? "the files would not give the same game"}`;
  catalog.report.error({ file: cause?.file ?? source.base.name }, "not-applied", message);
  return { files: undefined, diagnostics: catalog.diagnostics };
}
