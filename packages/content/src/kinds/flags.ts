import { type Field, type FieldValue, field, findEntry, parseWholeNumber, snakeCase } from "@amulets/records";
import { type Numbered, numbersAfterColons, readName } from "../behavior/names.js";
import { MOST_TURNS, splitAmount } from "./common.js";

interface Flag {
  readonly help: string;
  /** Set on a flag that is written with an amount, as in `pack:3`. */
  readonly most?: number;
}

/** A flag is true or false; one with an amount is that amount, or 0. */
export type FlagValues<Flags> = {
  readonly [Name in keyof Flags]: Flags[Name] extends { most: number } ? number : boolean;
} & {
  /** The traits that have no flag here, if any are named. One named without a number has 0. */
  readonly others?: readonly Numbered[];
};

/** A list of `[trait]`s, read into an object with a property for each of the built-in `flags`. */
export function flagsField<Flags extends Readonly<Record<string, Flag>>>(
  noun: string,
  flags: Flags,
  help: string,
): Field<FlagValues<Flags>> {
  const declared = new Map(
    Object.entries(flags).map(([property, flag]) => [snakeCase(property), { ...flag, property }]),
  );

  function valuesOf(given: ReadonlyMap<string, number>): FlagValues<Flags> {
    const values = [...declared].map(([id, { property, most }]) => [
      property,
      most ? (given.get(id) ?? 0) : given.has(id),
    ]);
    const others = [...given].filter(([id]) => !declared.has(id)).map(([id, amount]) => ({ id, amount }));
    return Object.fromEntries(others.length > 0 ? [...values, ["others", others]] : values);
  }

  function readTrait(word: FieldValue): [id: string, amount: number] | undefined {
    const { name, amount } = splitAmount(word);
    const mostOf = (trait: string): number | undefined => {
      const record = word.neighbors("trait")?.find(trait);
      return (
        parseWholeNumber((record && findEntry(record, "most_given")?.value) ?? "") ??
        declared.get(trait)?.most
      );
    };
    const ending = (meant: string): string => (amount === undefined && mostOf(meant) ? ":3" : "");
    const id = readName(name, "trait", { noun, builtIn: [...declared.keys()], ending });
    if (id === undefined) return undefined;
    const flag = declared.get(id);
    if (flag && !flag.most) {
      if (amount === undefined) return [id, 0];
      const advice = { hint: `'${id}' takes no amount`, replacement: id };
      return word.error("unknown-word", `unknown ${noun} '${word.text}'`, advice);
    }
    const most = mostOf(id);
    if (amount === undefined && most === undefined) return [id, 0];
    if (amount === undefined || !(amount >= 1)) {
      return word.error("bad-amount", `'${id}' needs an amount of 1 or more, as in ${id}:3`);
    }
    if (amount <= (most ?? MOST_TURNS)) return [id, amount];
    return word.error("number-too-large", `'${id}' needs an amount from 1 to ${most ?? MOST_TURNS}`);
  }

  return field({
    help,
    accepts: `a list of ${noun}s`,
    changes: "list",
    refersTo: "trait",
    parts: numbersAfterColons(),
    choices: Object.fromEntries(
      [...declared].map(([id, flag]) => [
        id,
        flag.most ? `${flag.help} Written ${id}:N, N up to ${flag.most}.` : flag.help,
      ]),
    ),
    default: valuesOf(new Map()),
    read(value): FlagValues<Flags> | undefined {
      const given = value.words();
      if (given.length > 0)
        return valuesOf(new Map(given.map(readTrait).filter((flag) => flag !== undefined)));
      const hint = `for none, leave the key out; in a mod, write 'unset = ${value.key}'`;
      return value.error("empty-value", `'${value.key}' needs a value`, { hint });
    },
    write: (values) =>
      [
        ...[...declared]
          .filter(([, { property }]) => values[property])
          .map(([id, { property, most }]) => (most ? `${id}:${values[property]}` : id)),
        ...(values.others ?? []).map(({ id, amount }) => (amount > 0 ? `${id}:${amount}` : id)),
      ].join(" "),
  });
}
