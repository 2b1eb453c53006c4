import { type Field, type FieldValue, field, optional, type Parts, type Term } from "@amulets/records";
import { type Amount, amountField, fixedAmount, writeAmount } from "../behavior/amount.js";
import { formulaTerms } from "../behavior/formulas/terms.js";
import { withNoCreature } from "./fields.js";

/** @internal A line of a table: a name, with its weight or its count. */
export interface TableEntry {
  readonly id: string;
  readonly amount: Amount;
}

/** @internal The entry that gives no monster and no item. */
export const NOTHING: string = "nothing";

interface EntryOptions {
  readonly help: string;
  /** Whose ids it takes. */
  readonly collections: readonly string[];
  readonly noun: string;
  readonly max: number;
  readonly allowNothing?: boolean;
}

/** A list such as `rat:3 bat gnoll:(depth - 1)`. A bare name counts as 1. */
export function entriesField(options: EntryOptions): Field<readonly TableEntry[] | undefined> {
  const { help, collections, noun, max } = options;
  const amounts = withNoCreature(amountField({ min: 0, max }));
  function readEntry(word: FieldValue): TableEntry[] {
    const colon = word.text.indexOf(":");
    const id = readEntryName(colon < 0 ? word : word.part(0, colon), options);
    const amount = colon < 0 ? fixedAmount(1) : amounts.read(word.part(colon + 1, word.text.length));
    return id === undefined || amount === undefined ? [] : [{ id, amount }];
  }
  return optional(
    field<readonly TableEntry[]>({
      help,
      accepts: `a list, each the id of a ${noun}, perhaps with a colon and a number from 0 to ${max}, dice or a formula in brackets`,
      changes: "list",
      refersTo: collections[0],
      change: changeEntries,
      parts: entryParts(amounts),
      termsAfter(before): Term[] {
        const last = split(before).at(-1);
        const isInEntry = last && last.start + last.word.length === before.length;
        const amount = isInEntry ? /:(.*)/.exec(last.word)?.[1] : undefined;
        if (amount === undefined) return entryTerms(options);
        return amount === "" ? [] : formulaTerms(amount);
      },
      read(value): TableEntry[] | undefined {
        if (value.reportIfEmpty()) return undefined;
        // Of a name given twice the later counts, so that a mod's += changes a weight.
        return [
          ...new Map(
            wordsOf(value)
              .flatMap(readEntry)
              .map((entry) => [entry.id, entry]),
          ).values(),
        ];
      },
      write: (entries) => entries.map(writeEntry).join(" "),
    }),
  );
}

/** One id of any of some collections. */
export function entryNameField(options: Omit<EntryOptions, "max">): Field<string | undefined> {
  return optional(
    field({
      help: options.help,
      accepts: `the id of a ${options.noun}`,
      refersTo: options.collections[0],
      termsAfter: () => entryTerms(options),
      read: (value) => readEntryName(value, options),
    }),
  );
}

function entryTerms({ collections, allowNothing }: Omit<EntryOptions, "max">): Term[] {
  const ids = collections.map((collection) => ({ collection }));
  return allowNothing ? [...ids, { keyword: NOTHING, help: "None at all." }] : ids;
}

function readEntryName(
  value: FieldValue,
  { collections, noun, allowNothing }: Omit<EntryOptions, "max">,
): string | undefined {
  if (value.reportIfEmpty()) return undefined;
  const name = value.text.toLowerCase();
  const known = collections.flatMap((collection) => value.neighbors(collection) ?? []);
  const isKnown = known.length === 0 || known.some(({ ids }) => ids.has(name));
  if (isKnown || (allowNothing && name === NOTHING)) return name;
  const emptied = collections.find((collection) => value.neighbors(collection)?.removed.has(name));
  if (emptied !== undefined) return value.refer(emptied) && undefined;
  const names = [...known.flatMap(({ ids }) => [...ids.keys()]), ...(allowNothing ? [NOTHING] : [])];
  const isNumber = /^[\d(]/.test(name);
  const advice = isNumber
    ? { hint: "a number follows its name and a colon, with no blank, as in rat:3" }
    : value.suggest(names);
  return value.error("unknown-id", `no ${noun} is called '${value.text}'`, advice);
}

function wordsOf(value: FieldValue): FieldValue[] {
  return value.text.includes("(")
    ? split(value.text).map(({ start, word }) => value.part(start, word.length))
    : value.words();
}

/** At the blanks and commas that are outside brackets. */
function split(text: string): { start: number; word: string; name: string }[] {
  const words: ReturnType<typeof split> = [];
  for (let start = 0, end = 0, depth = 0; end <= text.length; end++) {
    const character = text[end];
    depth += Number(character === "(") - Number(character === ")");
    if (character !== undefined && (depth > 0 || !/[\s,]/.test(character))) continue;
    const word = text.slice(start, end);
    if (word !== "") words.push({ start, word, name: word.split(":")[0]!.toLowerCase() });
    start = end + 1;
  }
  return words;
}

/** The usual `+=` and `-=` of a list would break a formula at its blanks. */
function changeEntries(current: string, amount: string, adds: boolean): string | undefined {
  if (!`${current}${amount}`.includes("(")) return undefined;
  if (adds) return `${current} ${amount}`;
  const [words, gone] = [split(current), split(amount).map(({ name }) => name)];
  if (!gone.every((name) => words.some((each) => each.name === name))) return undefined;
  return words.flatMap(({ word, name }) => (gone.includes(name) ? [] : word)).join(" ");
}

/** Makes `among.rat` the amount in `among = rat:3`. */
function entryParts(amounts: Field<Amount>): Parts {
  return {
    names: (whole) => split(whole).map(({ name }) => name),
    find(whole, name): ReturnType<Parts["find"]> {
      const entries = split(whole);
      const index = entries.findLastIndex((entry) => entry.name === name);
      const words = entries.map(({ word }) => word);
      const replace = (text: string): string => {
        const tight = text.replace(/^(\d+) +(\d+)$/, "$1-$2");
        return words
          .toSpliced(
            index < 0 ? words.length : index,
            1,
            `${name}:${/\s/.test(tight) ? `(${tight})` : tight}`,
          )
          .join(" ");
      };
      return {
        field: amounts,
        text: index < 0 ? undefined : words[index]!.slice(name.length + 1) || "1",
        replace,
      };
    },
  };
}

function writeEntry({ id, amount }: TableEntry): string {
  const text = amount.formula === undefined ? `${amount.low}-${amount.high}` : writeAmount(amount);
  return /^(\d+|\d+-\d+|\d+d\d+)$/.test(text) ? `${id}:${text}` : `${id}:(${text})`;
}
