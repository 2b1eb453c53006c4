import type { Catalog, ReadMemory } from "@amulets/records";
import type { GameData } from "../game-data.js";
import type { ContentSource } from "../loading/content-source.js";
import { type LoadedContent, Loader } from "../loading/load-content.js";
import { terrainWarnings } from "../terrain/warnings.js";
import { missingAssets } from "./missing-assets.js";
import { neverAppearing } from "./never-appears.js";
import { keysWithNoEffect } from "./no-effect.js";
import type { Warning } from "./warning.js";

/** What `checkContent` is given beside the content. */
export interface CheckOptions {
  /** Checks that need to know how the game is played. The engine's `checkGame` gives them. */
  readonly moreWarnings?: (data: GameData) => Iterable<Warning>;
  /** The icons that exist. Without them, `icon` is not checked. */
  readonly icons?: ReadonlySet<string>;
  /** Give the same one to each check of a game that is being edited, and only what has changed is read again. */
  readonly memory?: ReadMemory;
}

/** `loadContent`, and then, if there is no error, a warning for all that is valid but can't be meant. */
export function checkContent(
  source: ContentSource,
  { moreWarnings, icons, memory }: CheckOptions = {},
): LoadedContent {
  const loader = new Loader(source, memory);
  const data = loader.readAll();
  if (loader.catalog.report.errorCount > 0) return loader.result(data);
  const checks = [
    neverAppearing(data),
    moreWarnings?.(data) ?? [],
    keysWithNoEffect(data, source),
    terrainWarnings(data),
    missingAssets(data, source, icons),
  ];
  for (const warnings of checks) {
    for (const warning of warnings) reportWarning(warning, loader.catalog);
  }
  return loader.result(data);
}

function reportWarning(
  { collection, id, keys, code, message, hint, misspelt }: Warning,
  catalog: Catalog,
): void {
  const { report } = catalog;
  const place = catalog.placeOf(collection, id, ...keys) ?? { file: collection };
  const suggestion = misspelt && report.suggest(misspelt.word, misspelt.among);
  if (!misspelt || !suggestion) {
    report.warn(place, code, message, { hint });
    return;
  }
  const start = report.sourceLine(place)?.indexOf(misspelt.word, (place.column ?? 1) - 1) ?? -1;
  if (start < 0) report.warn(place, code, message, { hint: suggestion.hint });
  else report.warn({ ...place, column: start + 1, length: misspelt.word.length }, code, message, suggestion);
}
