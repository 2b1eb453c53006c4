import { type Advice, type Field, type FieldValue, field, snakeCase } from "@amulets/records";
import { splitAmount } from "./common.js";

interface Flag {
  readonly help: string;
  /** Set on a flag that is written with an amount, as in `pack:3`. */
  readonly most?: number;
}

/** A flag is true or false; one with an amount is that amount, or 0. */
export type FlagValues<Flags> = {
  readonly [Name in keyof Flags]: Flags[Name] extends { most: number } ? number : boolean;
};

/** A list of keywords, read into an object with a property for each. */
export function flagsField<Flags extends Readonly<Record<string, Flag>>>(
  noun: string,
  flags: Flags,
  help: string,
): Field<FlagValues<Flags>> {
  const declared = Object.entries(flags).map(([property, flag]) => ({
    ...flag,
    property,
    word: snakeCase(property),
  }));
  const words = declared.map(({ word }) => word);

  function valuesOf(given: ReadonlyMap<string, number>): FlagValues<Flags> {
    const values = declared.map(({ property, most }) => [
      property,
      most ? (given.get(property) ?? 0) : given.has(property),
    ]);
    return Object.fromEntries(values);
  }

  function suggestFlag(name: FieldValue, hasAmount: boolean): Advice | undefined {
    const advice = name.suggest(words);
    if (hasAmount || !declared.find(({ word }) => word === advice?.replacement)?.most) return advice;
    const replacement = `${advice?.replacement}:3`;
    return { hint: `did you mean '${replacement}'?`, replacement };
  }

  function readFlag(word: FieldValue): [property: string, amount: number] | undefined {
    const { name, amount } = splitAmount(word);
    const flag = declared.find((each) => each.word === name.text.toLowerCase());
    if (!flag || (!flag.most && amount !== undefined)) {
      const advice = flag
        ? { hint: `'${flag.word}' takes no amount`, replacement: flag.word }
        : (suggestFlag(name, amount !== undefined) ?? { hint: `the ${noun}s are ${words.join(", ")}` });
      return (flag ? word : name).error("unknown-word", `unknown ${noun} '${word.text}'`, advice);
    }
    if (!flag.most) return [flag.property, 1];
    if (amount === undefined || !(amount >= 1)) {
      return word.error("bad-amount", `'${flag.word}' needs an amount of 1 or more, as in ${flag.word}:3`);
    }
    if (amount <= flag.most) return [flag.property, amount];
    return word.error("number-too-large", `'${flag.word}' needs an amount from 1 to ${flag.most}`);
  }

  return field({
    help,
    accepts: `a list of ${noun}s`,
    changes: "list",
    choices: Object.fromEntries(
      declared.map((flag) => [
        flag.word,
        flag.most ? `${flag.help} Written ${flag.word}:N, N up to ${flag.most}.` : flag.help,
      ]),
    ),
    default: valuesOf(new Map()),
    read(value): FlagValues<Flags> | undefined {
      const given = value.words();
      if (given.length > 0)
        return valuesOf(new Map(given.map(readFlag).filter((flag) => flag !== undefined)));
      const hint = `for none, leave the key out; in a mod, write 'unset = ${value.key}'`;
      return value.error("empty-value", `'${value.key}' needs a value`, { hint });
    },
    write: (values) =>
      declared
        .filter(({ property }) => values[property])
        .map(({ word, property, most }) => (most ? `${word}:${values[property]}` : word))
        .join(" "),
  });
}
