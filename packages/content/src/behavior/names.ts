import { type Field, type FieldValue, field, type Parts, wholeNumber } from "@amulets/records";
import { splitAmount } from "../kinds/common.js";

/** The file that each collection of behaviour is written in. */
const HOMES = {
  effect: "effects.txt",
  element: "effects.txt",
  status: "statuses.txt",
  trait: "statuses.txt",
  stat: "statuses.txt",
  table: "statuses.txt",
  sound: "sounds.txt",
  family: "families.txt",
  variant: "families.txt",
  ability: "abilities.txt",
  terrain: "terrain.txt",
  field: "terrain.txt",
  spawn: "floors.txt",
  loot: "floors.txt",
} as const;

export type BehaviorCollection = keyof typeof HOMES;

interface NameOptions {
  /** What one is called in a message. By default, the collection's name. */
  readonly noun?: string;
  /** Names that pass beside the collection's ids. */
  readonly also?: readonly string[];
  /** Those that pass when a file is read on its own. Without this list, any does. */
  readonly builtIn?: readonly string[];
  readonly hint?: string;
  /** What a suggested name needs after it to be sound. */
  readonly ending?: (name: string) => string;
}

const MOST_LISTED: number = 20;

/** The id of a record of behaviour, in any letter case as a keyword is. Undefined after reporting why not. */
export function readName(
  value: FieldValue,
  collection: BehaviorCollection,
  { noun = collection, also = [], builtIn, hint, ending }: NameOptions = {},
): string | undefined {
  if (value.reportIfEmpty()) return undefined;
  const name = value.text.toLowerCase();
  const known = value.neighbors(collection);
  if (also.includes(name) || (known ? known.ids.has(name) : (builtIn?.includes(name) ?? true))) return name;
  if (known?.removed.has(value.text)) return value.refer(collection) && undefined;
  // The mistake is then in that record's id, and is reported there.
  if (collection !== "sound" && [...(known?.ids.keys() ?? [])].some((id) => meantBy(id) === name))
    return name;

  const names = [...(known?.ids.keys() ?? builtIn ?? []), ...also];

  const listed = `${names.slice(0, MOST_LISTED).join(", ")}${names.length > MOST_LISTED ? " and more" : ""}`;
  const meant = value.suggest(names)?.replacement;
  const replacement = meant && meant + (ending?.(meant) ?? "");
  const advice = replacement
    ? { hint: `did you mean '${replacement}'?`, replacement }
    : { hint: hint ?? `write it in ${HOMES[collection]}${listed && `, or name one of ${listed}`}` };
  return value.error("unknown-word", `unknown ${noun} '${value.text}'`, advice);
}

/** An id without the capitals, quotes, full stop or comment that spoil it. */
function meantBy(id: string): string | undefined {
  return /\w+/.exec(id.normalize("NFKC"))?.[0].toLowerCase();
}

export function nameOf(collection: BehaviorCollection, help?: string, options?: NameOptions): Field<string> {
  return field({
    help,
    accepts: `the id of ${/^[aeiou]/.test(collection) ? "an" : "a"} ${collection}`,
    refersTo: collection,
    choices: options?.also && Object.fromEntries(options.also.map((name) => [name, ""])),
    read: (value) => readName(value, collection, options),
  });
}

/** A name with a number, written `cold:50`. */
export interface Numbered {
  readonly id: string;
  readonly amount: number;
}

/** The field of the number after a name, which may imply one for a name that isn't in the list. */
export type NumberFor = (name: string) => Field<unknown>;

interface NumberedOptions {
  readonly unnamed?: NumberFor;
  readonly help: string;
  readonly min: number;
  readonly max: number;
  readonly example: string;
}

/** A list such as `cold:50 fire:-25`. Of a name given twice, the later number counts. */
export function numberedNames(names: Field<string>, options: NumberedOptions): Field<readonly Numbered[]> {
  const { help, min, max, example } = options;
  function readWord(word: FieldValue): [string, number][] {
    const { name, amount = Number.NaN } = splitAmount(word);
    const id = names.read(name);
    if (id !== undefined && !(amount >= min && amount <= max)) {
      const message = `'${id}' needs a number from ${min} to ${max} after a colon`;
      word.error("bad-amount", message, { hint: `as in ${example}, with no blank` });
    }
    return id === undefined ? [] : [[id, amount]];
  }
  return field<readonly Numbered[]>({
    help,
    accepts: `a list, each ${names.accepts}, a colon and a number from ${min} to ${max}`,
    changes: "list",
    refersTo: names.refersTo,
    parts: numbersAfterColons(undefined, options.unnamed),
    read(value): Numbered[] | undefined {
      if (value.reportIfEmpty()) return undefined;
      return [...new Map(value.words().flatMap(readWord))].map(([id, amount]) => ({ id, amount }));
    },
    write: (entries) => entries.map(({ id, amount }) => `${id}:${amount}`).join(" "),
  });
}

/** Makes `stats.courage` the number in `stats = courage:14`. A bare name counts as `bare`, if that is given. */
export function numbersAfterColons(bare?: string, numberFor: NumberFor = () => wholeNumber()): Parts {
  const wordsOf = (whole: string): string[][] =>
    whole
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => word.split(":"));
  return {
    names: (whole) => wordsOf(whole).flatMap(([name = "", number = bare]) => (number ? name : [])),
    find(whole, name): ReturnType<Parts["find"]> {
      const words = wordsOf(whole);
      const index = words.findLastIndex(([each]) => each?.toLowerCase() === name);
      const replace = (text: string): string =>
        words
          .toSpliced(index < 0 ? words.length : index, 1, [name, text])
          .map((word) => word.join(":"))
          .join(" ");
      return { field: numberFor(name), text: index < 0 ? undefined : (words[index]?.[1] ?? bare), replace };
    },
  };
}
