import { type Behavior, behaviorOf, GAME_FILES, type GameData, rulesHash } from "@amulets/content";
import type { DeclaredKey, Field } from "@amulets/records";
import { keyOf } from "./usage.js";

type Values = Readonly<Record<string, unknown>>;
type ListName = keyof {
  [Name in keyof Behavior as Behavior[Name] extends ReadonlyMap<string, unknown> ? Name : never]: 0;
};

/** Where a game keeps each collection that affects play, by the collection's name. */
const BEHAVIOR_COLLECTIONS: Readonly<Record<ListName, string>> = {
  effects: "effect",
  elements: "element",
  statuses: "status",
  traits: "trait",
  stats: "stat",
  tables: "table",
  families: "family",
  variants: "variant",
  abilities: "ability",
  levels: "level",
  terrains: "terrain",
  fields: "field",
  plans: "floor",
  spawns: "spawn",
  loots: "loot",
};
const KIND_COLLECTIONS = {
  monsters: "monster",
  items: "item",
  vaults: "vault",
  classes: "class",
  traps: "trap",
} as const;
const SINGLES = ["rules", "combat", "mechanics"] as const;

/** Each word is judged by all before it, which on a runaway line would take minutes. */
const LONGEST_VALUE: number = 5000;

/** A record of any collection, as text. */
export interface Entry {
  readonly key: string;
  readonly collection: string;
  /** Its header, such as `potion`. */
  readonly type: string;
  readonly id: string;
  readonly values: Values;
  /** The game hasn't written it, though its rules may have shaped it. */
  readonly isBuiltIn: boolean;
  /** Its keys that aren't at their defaults, by property. */
  readonly written: ReadonlyMap<string, { readonly field: Field<unknown>; readonly text: string }>;
  /** The rules hash of a game with no other record, so that what is cosmetic is decided in one place. */
  hashWith(values: Values): string;
}

/** Every record of a game that can affect play, by key. */
export function entriesOf(data: GameData): Map<string, Entry> {
  const behavior = behaviorOf(data);
  const bare = { rules: data.rules, monsters: [], items: [], vaults: [], classes: [], traps: [] };
  const declared = GAME_FILES.flatMap(({ collections }) => collections);
  function entryOf(list: string, collection: string, record: object): Entry {
    const values = record as Values;
    const { types } = declared.find(({ name }) => name === collection)!;
    const type = types.find(({ name }) => name === values.type) ?? types[0]!;
    const id = String(values.id ?? "");
    return {
      key: keyOf(collection, id),
      collection,
      type: type.name,
      id,
      values,
      isBuiltIn: behavior.isBuiltIn(record),
      written: new Map(type.keys.flatMap((key) => writtenOf(key, values))),
      hashWith: (others) => rulesHash({ ...bare, [list]: [others] } as unknown as GameData),
    };
  }
  const entries = [
    ...Object.entries(KIND_COLLECTIONS).flatMap(([list, collection]) =>
      data[list as keyof typeof KIND_COLLECTIONS].map((record) => entryOf(list, collection, record)),
    ),
    ...Object.entries(BEHAVIOR_COLLECTIONS).flatMap(([list, collection]) =>
      [...behavior[list as ListName].values()].map((record) => entryOf(list, collection, record)),
    ),
    ...SINGLES.flatMap((name) => (data[name] ? entryOf(name, name, data[name]) : [])),
  ];
  return new Map(entries.map((entry) => [entry.key, entry]));
}

function writtenOf(
  { property, field }: DeclaredKey,
  values: Values,
): [string, { field: Field<unknown>; text: string }][] {
  if (values[property] === undefined || field.isConstant) return [];
  const text = field.write(values[property]);
  return field.default !== undefined && text === field.write(field.default)
    ? []
    : [[property, { field, text }]];
}

export function isSingle({ collection }: Entry): boolean {
  return SINGLES.some((name) => name === collection);
}

/** The keys of the records that one of a record's keys names. What a formula only asks about, with `is`, is left out. */
export function namedIn({ written }: Entry, property: string): string[] {
  const { field, text: whole = "" } = written.get(property) ?? {};
  if (!field?.refersTo && !field?.termsAfter) return [];
  const text = whole.slice(0, LONGEST_VALUE);
  return [...text.matchAll(/\w+/g)].flatMap(({ 0: id, index }) => {
    if (text[index - 1] === "/" && property === "kit") return keyOf("variant", id);
    const terms = field.termsAfter?.(text.slice(0, index));
    if (!terms) return field.refersTo ? keyOf(field.refersTo, id) : [];
    const after = text.slice(index + id.length);
    return terms.flatMap((term) =>
      "collection" in term && term.ending !== ")" && after.startsWith(term.ending ?? "")
        ? keyOf(term.collection, id)
        : [],
    );
  });
}
