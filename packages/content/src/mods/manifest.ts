import {
  type Collection,
  collection,
  type Field,
  type FieldValue,
  field,
  optional,
  recordType,
} from "@amulets/records";

/** @internal A mod may have this file beside its content, to say what it is laid over. */
export const MANIFEST_FILE: string = "mod.txt";

/** Each name keeps its place in the file, since only the disk can tell whether it is a mistake. */
export interface Manifest {
  readonly base: FieldValue | undefined;
  readonly needs: readonly FieldValue[];
}

const base: Field<FieldValue> = field({
  help: "The game that it is laid over. Without it, the game whose folder it is in, or else amulets.",
  accepts: "a shipped game's name, or the path of a game's folder from this one",
  read: (value) => (value.reportIfEmpty() ? undefined : value),
  write: ({ text }) => text,
});

const needs: Field<readonly FieldValue[]> = field<readonly FieldValue[]>({
  help: "The mods that are laid before it, in order.",
  accepts:
    "a list with commas between, each the name of a mod beside this one or of a shipped one, or a path from this folder",
  default: [],
  read(value): FieldValue[] {
    if (/^none$/i.test(value.text)) return [];
    const names = [...value.text.matchAll(/[^\s,]([^,\n]*[^\s,])?/g)];
    return names.map(({ 0: name, index }) => value.part(index, name.length));
  },
  write: (names) => names.map(({ text }) => text).join(", "),
});

/** @internal */
export const manifest: Collection<Manifest> = collection(
  "mod",
  [recordType("mod", { base: optional(base), needs }, { help: "What this mod is laid over." })],
  { isSingle: true },
);
