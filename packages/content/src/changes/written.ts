import { type Collection, type DeclaredKey, parseRecords, type RecordType } from "@amulets/records";
import { BEHAVIOR_LISTS, type BehaviorList, behaviorOf } from "../behavior/behavior.js";
import { combat } from "../behavior/combat.js";
import type { GameData } from "../game-data.js";
import { game } from "../identity/game.js";
import { classes } from "../kinds/classes.js";
import { goals } from "../kinds/goals.js";
import { items } from "../kinds/items.js";
import { monsters } from "../kinds/monsters.js";
import { sounds } from "../kinds/sounds.js";
import { tiles } from "../kinds/tiles.js";
import { builtInTraps, traps } from "../kinds/traps.js";
import { vaults } from "../kinds/vaults.js";
import { mechanics } from "../rules/mechanics.js";
import { type Rules, rules } from "../rules/rules.js";

export type ListName = keyof GameData;
export type Values = Readonly<Record<string, unknown>>;
/** The text of each key that is not at its default. */
export type Keys = ReadonlyMap<string, string>;

/** The collection that each part of a game is read from. */
export const COLLECTIONS: Readonly<Record<ListName, Collection>> = {
  rules,
  combat,
  mechanics,
  game,
  classes,
  monsters,
  items,
  traps,
  vaults,
  ...BEHAVIOR_LISTS,
  goals,
  sounds,
  tiles,
};

export const LIST_NAMES: readonly ListName[] = Object.keys(COLLECTIONS) as ListName[];

/** A record in the one spelling that all ways of writing it share. */
export interface Written {
  readonly type: RecordType;
  readonly values: Values;
  readonly keys: Keys;
}

/** By id. A single record is always there, and its id is "". */
export type Records = ReadonlyMap<string, Written>;

/** One collection of a game, built-ins included. */
export function writtenIn(data: GameData, list: ListName): Records {
  const own = isBehavior(list) ? [...behaviorOf(data)[list].values()] : [data[list] ?? {}].flat();
  return byId(COLLECTIONS[list], own);
}

/** The records that these rules make, of any collection. */
export function builtInsOf(inForce: Rules): (list: ListName) => Records {
  const behavior = behaviorOf({ rules: inForce });
  const trapKinds = parseRecords(builtInTraps(inForce)).records.map(({ entries }): [string, Written] => {
    const keys = new Map(entries.map(({ key, value }) => [key, value]));
    return [keys.get("id")!, { type: traps.types[0]!, values: {}, keys }];
  });
  return (list) =>
    isBehavior(list)
      ? byId(COLLECTIONS[list], [...behavior[list].values()])
      : new Map(list === "traps" ? trapKinds : []);
}

/** As `--set` spells it: `monster.rat.hp`, `rules.heal_every`, or `monster.rat` for a whole record. */
export function pathOf(list: ListName, id: string = "", key: string = ""): string {
  return [COLLECTIONS[list].name, id, key].filter(Boolean).join(".");
}

/** Health that is rolled is one key and two properties: its mean, and the roll as it was written. */
export function rolledPartOf({ keys }: RecordType, property: string): DeclaredKey | undefined {
  return property === "hp" ? keys.find((each) => each.property === "rolledHp") : undefined;
}

export function isBehavior(list: ListName): list is BehaviorList {
  return list in BEHAVIOR_LISTS;
}

function byId({ types, idKey }: Collection, records: readonly object[]): Records {
  return new Map(
    (records as readonly Values[]).map((values) => {
      const type = types.find(({ name }) => name === values.type) ?? types[0]!;
      const keys = keysOf(type, values);
      return [(idKey && keys.get(idKey)) ?? "", { type, values, keys }];
    }),
  );
}

function keysOf(type: RecordType, values: Values): Keys {
  const keys = new Map<string, string>();
  for (const { key, property, field } of type.keys) {
    if (field.isConstant || values[property] === undefined) continue;
    const rolled = rolledPartOf(type, property);
    const text = rolled?.field.write(values[rolled.property]) || field.write(values[property]);
    if (field.default === undefined || text !== field.write(field.default)) keys.set(key, text);
  }
  return keys;
}
