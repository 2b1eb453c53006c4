import { groundName } from "@amulets/content";
import { capitalized, wordsOfStatus } from "@amulets/renderers";
import type { App } from "../app.js";
import type { Hint } from "../play/advice.js";
import { entryFor } from "./journal.js";
import type { Sight } from "./sights.js";

/** A hint for each terrain, field and status among these that its game describes, in the game's own words. */
export function lessonsOf(app: App, sights: readonly Sight[]): Hint[] {
  return sights.flatMap((sight): Hint | [] => {
    const { subject, kind, cell } = sight;
    const name = kind.description !== undefined ? nameToTeach(sight) : undefined;
    if (name === undefined) return [];
    return {
      id: entryFor(app, subject, kind.id),
      applies: () => true,
      text: () => `${capitalized(name)}: ${kind.description}`,
      cell: () => (subject === "status" ? undefined : cell),
    };
  });
}

/** The descriptions of other things are flavour, and their figures are beside the map already. */
function nameToTeach({ subject, kind }: Sight): string | undefined {
  if (subject === "status") return wordsOfStatus(kind).label;
  return subject === "terrain" || subject === "field" ? groundName(kind) : undefined;
}
