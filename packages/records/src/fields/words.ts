import { fold } from "../syntax/characters.js";
import { type Field, type FieldOptions, field } from "./field.js";

export interface ChoiceOptions<Value> extends FieldOptions<Value> {
  /** What one is called in a message: "unknown {noun} 'x'". By default, the key. */
  readonly noun?: string;
}

export interface ListOptions<Item> extends FieldOptions<readonly Item[]> {
  /** Takes an empty value, or the word `none`, as a list of nothing. */
  readonly allowEmpty?: boolean;
}

const LISTED_CHOICES: number = 12;

/** `yes` or `no`, also written `true` or `false`. Left out, it is no unless you give a default. */
export function yesNo(options: FieldOptions<boolean> = {}): Field<boolean> {
  return field({
    help: options.help,
    default: options.default ?? false,
    accepts: "yes or no",
    choices: { yes: "", no: "" },
    read(value): boolean | undefined {
      if (value.reportIfEmpty()) return undefined;
      const answer = parseYesNo(value.text);
      if (answer !== undefined) return answer;
      const habit = /^(1|y|on)$/i.test(value.text)
        ? "yes"
        : /^(0|n|off)$/i.test(value.text)
          ? "no"
          : undefined;
      const advice = habit ? { hint: `write '${habit}'`, replacement: habit } : value.suggest(["yes", "no"]);
      return value.error("bad-yes-no", `'${value.key}' should be yes or no`, advice);
    },
    write: (answer) => (answer ? "yes" : "no"),
  });
}

function parseYesNo(text: string): boolean | undefined {
  if (/^(yes|true)$/i.test(text)) return true;
  return /^(no|false)$/i.test(text) ? false : undefined;
}

/** One of some keywords, in any letter case. Give them as a list, or as an object of each one's help. */
export function choice<const Word extends string>(
  words: readonly Word[] | Readonly<Record<Word, string>>,
  options: ChoiceOptions<NoInfer<Word>> = {},
): Field<Word> {
  const choices: Readonly<Record<string, string>> = isList(words)
    ? Object.fromEntries(words.map((word) => [word, ""]))
    : words;
  const names = Object.keys(choices) as Word[];
  const byFolded = new Map(names.map((name) => [fold(name), name]));
  const listed = `one of ${names.join(", ")}`;
  return field({
    help: options.help,
    default: options.default,
    accepts: names.length > LISTED_CHOICES ? `one ${options.noun ?? "keyword"}` : listed,
    choices,
    read(value): Word | undefined {
      if (value.reportIfEmpty()) return undefined;
      const word = byFolded.get(fold(value.text));
      if (word !== undefined) return word;
      const advice = value.suggest(names) ?? { hint: `it can be ${listed}` };
      return value.error("unknown-word", `unknown ${options.noun ?? value.key} '${value.text}'`, advice);
    },
  });
}

function isList<Word extends string>(
  words: readonly Word[] | Record<Word, string>,
): words is readonly Word[] {
  return Array.isArray(words);
}

/** Words separated by blanks or commas, each read by `item`. */
export function list<Item>(
  item: Field<Item>,
  options: ListOptions<NoInfer<Item>> = {},
): Field<readonly Item[]> {
  return field<readonly Item[]>({
    help: options.help,
    default: options.default,
    accepts: `a list, each ${item.accepts}${options.allowEmpty ? "; or none" : ""}`,
    changes: "list",
    choices: item.choices,
    refersTo: item.refersTo,
    read(value): Item[] | undefined {
      if (options.allowEmpty && (value.text === "" || fold(value.text) === "none")) return [];
      const words = value.words();
      if (words.length === 0) return value.error("empty-value", `'${value.key}' needs a value`);
      return words.map((word) => item.read(word)).filter((read) => read !== undefined);
    },
    write: (items) => items.map((each) => item.write(each)).join(" ") || (options.allowEmpty ? "none" : ""),
  });
}
