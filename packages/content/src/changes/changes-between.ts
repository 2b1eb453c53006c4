import type { GameData } from "../game-data.js";
import { defaultRules } from "../rules/rules.js";
import { rulesHash } from "../rules-hash.js";
import {
  builtInsOf,
  COLLECTIONS,
  LIST_NAMES,
  type ListName,
  pathOf,
  type Records,
  rolledPartOf,
  type Values,
  type Written,
  writtenIn,
} from "./written.js";

/** One way in which two versions of a game differ. */
export interface KeyChange {
  /** As `--set` spells it: `monster.rat.hp`. It is `monster.rat` for a whole record, and `monster` for their order. */
  readonly key: string;
  readonly kind: "changed" | "added" | "removed" | "retyped" | "reordered";
  /** A key's value, which is absent if it has none; or a whole record's type. */
  readonly base?: string;
  readonly candidate?: string;
  /** False for names, colours, sounds, goals and all else that the rules hash leaves out. */
  readonly affectsPlay: boolean;
}

/**
 * The keys and records that differ, however each version was written or layered. What a built-in record takes from
 * a changed rule is left out: the rule is the change.
 */
export function changesBetween(base: GameData, candidate: GameData): KeyChange[] {
  const builtIns = [builtInsOf(base.rules), builtInsOf(candidate.rules)] as const;
  return LIST_NAMES.flatMap((list) => {
    const [before, after] = [writtenIn(base, list), writtenIn(candidate, list)];
    const ids = [...new Set([...after.keys(), ...before.keys()])];
    const [oldBuiltIns, newBuiltIns] = [builtIns[0](list), builtIns[1](list)];
    const changes = ids.flatMap((id) => {
      const [was, is] = [before.get(id), after.get(id)];
      if (!was || !is || was.type !== is.type) return recordChange(list, id, was, is);
      const followsRules = (key: string): boolean =>
        was.keys.get(key) === oldBuiltIns.get(id)?.keys.get(key) &&
        is.keys.get(key) === newBuiltIns.get(id)?.keys.get(key);
      return keyChanges(list, id, was, is, followsRules);
    });
    return [...changes, ...reordering(list, before, after)];
  });
}

function recordChange(list: ListName, id: string, was?: Written, is?: Written): KeyChange {
  return {
    key: pathOf(list, id),
    kind: was && is ? "retyped" : is ? "added" : "removed",
    base: was?.type.name,
    candidate: is?.type.name,
    affectsPlay: playsDifferently(list, was ? [was.values] : [], is ? [is.values] : []),
  };
}

function keyChanges(
  list: ListName,
  id: string,
  was: Written,
  is: Written,
  followsRules: (key: string) => boolean,
): KeyChange[] {
  return is.type.keys
    .filter(({ key }) => was.keys.get(key) !== is.keys.get(key) && !followsRules(key))
    .map(({ key, property, field }) => {
      const unwritten = field.default === undefined ? undefined : field.write(field.default);
      const rolled = rolledPartOf(is.type, property)?.property ?? property;
      const changed = { ...was.values, [property]: is.values[property], [rolled]: is.values[rolled] };
      return {
        key: pathOf(list, id, key),
        kind: "changed",
        base: was.keys.get(key) ?? unwritten,
        candidate: is.keys.get(key) ?? unwritten,
        affectsPlay: playsDifferently(list, [was.values], [changed]),
      };
    });
}

/** Dice choose among records by their places, so another order deals other dungeons. */
function reordering(list: ListName, before: Records, after: Records): KeyChange[] {
  const [was, is] = [before, after].map((records) =>
    [...records.keys()].filter((id) => before.has(id) && after.has(id)).map((id) => before.get(id)!.values),
  );
  return was!.some((values, at) => values !== is![at])
    ? [{ key: pathOf(list), kind: "reordered", affectsPlay: playsDifferently(list, was!, is!) }]
    : [];
}

/** It asks the rules hash of a game with no other records, so that what is cosmetic is decided in one place. */
function playsDifferently(list: ListName, one: readonly Values[], other: readonly Values[]): boolean {
  const bare = { rules: defaultRules, monsters: [], items: [], vaults: [], classes: [], traps: [] };
  const hashOf = (records: readonly Values[]): string =>
    rulesHash({ ...bare, [list]: COLLECTIONS[list].isSingle ? records[0] : records } as unknown as GameData);
  return hashOf(one) !== hashOf(other);
}
