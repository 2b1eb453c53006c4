import { type Field, type TextInForce, unwrittenText } from "../fields/field.js";
import type { FieldReader } from "../fields/field-reader.js";
import { FieldValue } from "../fields/field-value.js";
import type { Reading } from "../fields/trial.js";
import { type Entry, keyPlace } from "../syntax/raw-record.js";
import { changeList, changeNumbers, guessChanges } from "./change-value.js";

/** One line of a patch that works on the value that a key has so far. */
export interface EntryChange {
  readonly previous: Entry | undefined;
  readonly entry: Entry;
  /** Undefined when the records have no declared types. */
  readonly field: Field<unknown> | undefined;
  /** The name after the dot, in `ranged.damage`. */
  readonly part: string | undefined;
  /** Made by `id = *`, which passes over the records that have nothing to change. */
  readonly isBroad: boolean;
  readonly reader: FieldReader;
  readonly textInForce: TextInForce;
}

/** The key's new entry. Undefined if it stays as it was, after any mistake is reported. */
export function changeEntry(change: EntryChange): Entry | undefined {
  const { previous, entry, field } = change;
  const current = previous?.value ?? unwrittenText(field, change.textInForce);
  const part = change.part ?? field?.parts?.main;
  const value = part === undefined ? changeText(current, field, change) : changePart(current, part, change);
  // Written out, what was only implied might count for something, or stop following what implies it.
  if (value === undefined || (value === current && !previous && field?.implied)) return undefined;
  const key = change.part === undefined ? entry.key : entry.key.slice(0, entry.key.indexOf("."));
  return { ...entry, key, operator: "=", value, derivedFrom: { change: entry, previous } };
}

function changePart(whole: string | undefined, name: string, change: EntryChange): string | undefined {
  const { entry, field, isBroad, reader } = change;
  if (whole === undefined && field?.changes !== "list") return reportNothingToChange(change);
  const names = field?.parts?.names(whole ?? "") ?? [];
  const part = field?.parts?.find(whole ?? "", name);
  if (!part) {
    // A main part is missing only from a faulty value, which its own line will be reported for.
    if (change.part === undefined || (isBroad && field?.changes === "list")) return undefined;
    const stem = entry.key.slice(0, entry.key.indexOf(".") + 1);
    const keys = names.map((each) => stem + each);
    const hint = keys.length > 0 ? `its parts are ${keys.join(", ")}` : undefined;
    const advice = reader.diagnostics.suggest(entry.key, keys) ?? { hint };
    reader.fail(keyPlace(entry), "unknown-key", `unknown key '${entry.key}'`, advice);
    return undefined;
  }
  if (entry.operator !== "=") {
    const implied = part.text === undefined ? part.field.implied?.(change.textInForce) : undefined;
    const text = changeText(part.text ?? implied, part.field, change);
    return text === undefined || text === implied ? undefined : part.replace(text);
  }
  const isSound = part.field.read(new FieldValue(entry.key, entry, reader, part.field)) !== undefined;
  return isSound ? part.replace(entry.value) : undefined;
}

function changeText(
  current: string | undefined,
  field: Field<unknown> | undefined,
  change: EntryChange,
): string | undefined {
  const { entry, isBroad, reader } = change;
  const { key, operator } = entry;
  const changes = field ? field.changes : guessChanges(current, entry.value);
  if (changes === undefined) {
    const message = `'${key}' isn't a number, a range or a list, so ${operator} can't change it`;
    reader.fail(keyPlace(entry), "bad-change", message, { hint: "give its whole value with =" });
    return undefined;
  }
  if (changes !== "list" && current === undefined) return reportNothingToChange(change);

  const changedBy = (amount: FieldValue): string | undefined => {
    const step = { amount, adds: operator === "+=", field, isBroad };
    const own = field?.change?.(current ?? "", amount.text, step.adds);
    if (own !== undefined) return own;
    return changes === "list"
      ? changeList(current ?? "", step)
      : changeNumbers(current ?? "", step, changes === "whole numbers");
  };
  const trial: Reading = {
    read(amount, asValue): void {
      const result = changedBy(amount);
      if (result) field?.read(asValue(result));
    },
  };
  return changedBy(new FieldValue(key, entry, reader, trial));
}

function reportNothingToChange({ entry, part, isBroad, reader }: EntryChange): undefined {
  if (isBroad) return undefined;
  const { key, operator } = entry;
  const first = part === undefined ? "give it one with =" : "give the whole key a value first";
  const hint = `${first}; or, to change a record that exists, check the spelling of the id`;
  const message = `'${key}' has no value for ${operator} to change`;
  reader.fail(keyPlace(entry), "nothing-to-change", message, { hint });
  return undefined;
}
