import type { Term } from "@amulets/records";
import { CIRCUMSTANCES, QUALITIES } from "../qualities.js";
import { FUNCTIONS, VARIABLES } from "./formula.js";

function keywords(helps: Readonly<Record<string, string>>, ending?: string): Term[] {
  return Object.entries(helps).map(([keyword, help]) => ({ keyword, help, ending }));
}

const CREATURES = {
  self: "The effect's user, the trigger's bearer, or the attacker.",
  other: "The one that it acts on.",
};
const JOINTS = { and: "Both tests hold.", or: "Either test holds." };

/** The names that may follow this much of a formula, for an editor. */
export function formulaTerms(before: string, hasRoll: boolean = false): Term[] {
  if (/\.\s*is\s*\(\s*$/i.test(before)) {
    const qualities = Object.entries(QUALITIES).map(([keyword, { help }]) => ({ keyword, help }));
    const terms = [
      ...["status", "trait"].map((collection) => ({ collection })),
      ...qualities,
      ...keywords(CIRCUMSTANCES),
      ...["monster", "terrain", "field"].map((collection) => ({ collection })),
    ];
    return terms.map((term) => ({ ...term, ending: ")" }));
  }
  if (/\b(self|other)\s*\.\s*$/i.test(before)) {
    return [
      { collection: "stat" },
      ...keywords(
        {
          is: "Whether it has a status, a trait or a quality, is of a kind, or stands in a terrain or a field.",
        },
        "(",
      ),
    ];
  }
  if (before.endsWith(".")) return [];
  if (/[\w)]\s*$/.test(before) && !/\b(and|or|not|then)\s+$/i.test(before)) return keywords(JOINTS);
  const { roll: _roll, ...others } = VARIABLES;
  return [
    ...keywords(CREATURES, "."),
    ...keywords(hasRoll ? VARIABLES : others),
    ...keywords(FUNCTIONS, "("),
    ...keywords({ not: "The test doesn't hold." }),
    { collection: "table", ending: "(" },
  ];
}
