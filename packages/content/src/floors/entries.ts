import { type Field, type FieldValue, field, optional } from "@amulets/records";
import { type Amount, amountField, fixedAmount, writeAmount } from "../behavior/amount.js";
import { numbersAfterColons } from "../behavior/names.js";
import { withNoCreature } from "./fields.js";

/** A line of a table: a name, with its weight or its count. */
export interface TableEntry {
  readonly id: string;
  readonly amount: Amount;
}

/** The entry that gives no monster and no item. */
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
      accepts: `a list, each the id of a ${noun}, perhaps with a colon and a number, dice or a formula in brackets`,
      changes: "list",
      refersTo: collections[0],
      parts: numbersAfterColons("1"),
      termsAfter: (before) => (/:\S*$/.test(before) ? [] : collections.map((collection) => ({ collection }))),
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
      termsAfter: () => options.collections.map((collection) => ({ collection })),
      read: (value) => readEntryName(value, options),
    }),
  );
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

/** Split at the blanks and commas that are outside brackets. */
function wordsOf(value: FieldValue): FieldValue[] {
  const { text } = value;
  if (!text.includes("(")) return value.words();
  const words: FieldValue[] = [];
  for (let start = 0, end = 0, depth = 0; end <= text.length; end++) {
    const character = text[end];
    depth += Number(character === "(") - Number(character === ")");
    if (character !== undefined && (depth > 0 || !/[\s,]/.test(character))) continue;
    if (end > start) words.push(value.part(start, end - start));
    start = end + 1;
  }
  return words;
}

function writeEntry({ id, amount }: TableEntry): string {
  const text = amount.formula === undefined ? `${amount.low}-${amount.high}` : writeAmount(amount);
  return /^(\d+|\d+-\d+|\d+d\d+)$/.test(text) ? `${id}:${text}` : `${id}:(${text})`;
}
