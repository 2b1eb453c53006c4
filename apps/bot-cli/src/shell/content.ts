import { type ContentSource, type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { formatDiagnostic } from "@amulets/records";
import { diagnosticsText } from "./diagnostics.js";
import { Failure, UsageError } from "./errors.js";
import { requireFolder, shippedData } from "./folders.js";
import type { ContentOptions } from "./options.js";

/** Reads the folders that `--data` and `--mod` name. */
export function readSource({
  data = shippedData("amulets"),
  mod = [],
  set = [],
}: ContentOptions): ContentSource {
  return {
    base: readContentFolder(requireFolder(data)),
    mods: mod.map((folder) => readContentFolder(requireFolder(folder))),
    sets: set,
  };
}

/** The game, once its warnings are on stderr. With any mistake, they are all shown and the command fails. */
export function loadGame(source: ContentSource): GameData {
  const { data, diagnostics } = loadContent(source);
  const malformed = diagnostics.find(({ code }) => code === "bad-setting");
  if (malformed) {
    const { hint } = malformed;
    throw new UsageError(formatDiagnostic(malformed, { plain: true }) + (hint ? ` (${hint})` : ""));
  }
  if (diagnostics.length > 0) process.stderr.write(diagnosticsText(diagnostics, process.stderr));
  if (data === undefined) throw new Failure();
  return data;
}
