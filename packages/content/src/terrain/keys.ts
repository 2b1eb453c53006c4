import {
  color,
  type Field,
  type FieldValue,
  field,
  glyph,
  id,
  list,
  optional,
  type Term,
  text,
  yesNo,
} from "@amulets/records";
import { nameOf } from "../behavior/names.js";
import { QUALITIES } from "../behavior/qualities.js";
import { descriptionField } from "../kinds/common.js";
import { chanceEffectField } from "../kinds/effects.js";

/** What a cell can be made when no `[terrain]` is to be left on it. */
export const BARE_TERRAINS: readonly string[] = ["floor", "wall"];

/** What a field is turned into when it is only gone. */
export const NOTHING: string = "nothing";

/** The id of a terrain, or `floor` or `wall`. */
export function terrainField(help?: string): Field<string> {
  const named = nameOf("terrain", help, { also: BARE_TERRAINS });
  return { ...named, accepts: "the id of a terrain, or floor or wall" };
}

/** What an element turns something into, written `fire:ash`. */
export interface Turning {
  readonly element: string;
  readonly into: string;
}

export function turningsField(into: Field<string>, example: string, help: string): Field<readonly Turning[]> {
  const elements = nameOf("element");
  const keywords = Object.keys(into.choices ?? {}).map((keyword) => ({ keyword }));
  const results: Term[] = [{ collection: into.refersTo! }, ...keywords];
  function readWord(word: FieldValue): [string, string][] {
    const colon = word.text.indexOf(":");
    if (colon <= 0 || colon === word.text.length - 1) {
      const hint = `as in ${example}, with no blank`;
      word.error("bad-turning", `'${word.text}' should be an element, a colon and what it makes`, { hint });
      return [];
    }
    const element = elements.read(word.part(0, colon));
    const result = into.read(word.part(colon + 1, word.text.length - colon - 1));
    return element === undefined || result === undefined ? [] : [[element, result]];
  }
  return field<readonly Turning[]>({
    help,
    accepts: `a list, each an element, a colon and ${into.accepts}`,
    changes: "list",
    refersTo: "element",
    termsAfter: (before) => (before.endsWith(":") ? results : undefined),
    read(value): Turning[] | undefined {
      if (value.reportIfEmpty()) return undefined;
      return [...new Map(value.words().flatMap(readWord))].map(([element, made]) => ({
        element,
        into: made,
      }));
    },
    write: (turnings) => turnings.map(({ element, into: made }) => `${element}:${made}`).join(" "),
  });
}

const WHOM: readonly Term[] = [
  ...["status", "trait", "monster"].map((collection) => ({ collection })),
  ...Object.entries(QUALITIES).map(([keyword, { help }]) => ({ keyword, help })),
  { keyword: "hero", help: "The hero." },
  { keyword: "all", help: "Every creature." },
];

/** Names that a creature may answer to. `checkTerrain` sees that each exists. */
export function whomField(help: string, usual: readonly string[]): Field<readonly string[]> {
  const name = field<string>({
    accepts: "a quality, a status, a trait, a monster, hero or all",
    read: (value) => value.text.toLowerCase(),
  });
  return { ...list(name, { help, default: usual, allowEmpty: true }), termsAfter: () => WHOM };
}

/** The first keys of a terrain and of a field. */
export const appearance = {
  id: id({ help: "Its name in the data files." }),
  name: optional(text({ help: "Its name in messages, with no article. Without it, its id." })),
  description: descriptionField,
  glyph: optional(glyph({ help: "Its character in the glyph view and the terminal." })),
  color: optional(color({ help: "Its colour." })),
};

/** What a terrain and a field both do to those in them. */
export const contact = {
  onEnter: optional(chanceEffectField("When a creature steps or is put on a cell of it.")),
  onTurn: optional(chanceEffectField("At the end of each turn, on each creature in it.")),
  shunned: optional({
    ...yesNo({
      help: "Monsters and routes keep out of it, and the hero is asked first. Without it, whoever it would harm does.",
    }),
    default: undefined,
  }),
  smothers: optional(list(nameOf("field"), { help: "The fields that it puts out and keeps off its cells." })),
};
