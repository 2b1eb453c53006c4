import { type ContentSource, loadContent, modFromSettings, rulesHash } from "@amulets/content";
import { CallError } from "../batch/errors.js";
import { settingOf, tryVariant, type Variable } from "../sweep/variable.js";

/** The files of a mod that makes the source's own `sets`, and then these. */
export function modOf({ sets = [] }: ContentSource, settings: readonly string[]): Record<string, string> {
  const isReplaced = (earlier: string): boolean => {
    const path = earlier.split(/[+-]?=/)[0]?.trim();
    return settings.some((later) => later.startsWith(`${path}=`));
  };
  try {
    return modFromSettings([...sets.filter((earlier) => !isReplaced(earlier)), ...settings]);
  } catch (error) {
    throw cannotHold(error);
  }
}

/** Refuses, before any run is spent, settings that one mod can't make as they were made one after another. */
export function checkModCanHold(source: ContentSource, variables: readonly Variable[]): void {
  const { base, mods = [] } = source;
  const settings = variables.map((variable) => settingOf(variable, variable.to));
  const made = loadContent({ base, mods: [...mods, { name: "tuned", files: modOf(source, settings) }] });
  if (rulesHash(made.partial) !== rulesHash(tryVariant(source, settings).partial)) throw cannotHold();
}

function cannotHold(cause?: unknown): CallError {
  return new CallError(
    "one mod can't hold these changes, as two of them meet in one key; put one in a --mod of its own",
    { cause },
  );
}
