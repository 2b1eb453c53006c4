import { Catalog, type Collection, formatDiagnostic } from "@amulets/records";
import type { MonsterKind } from "../kinds/monsters.js";
import type { Rules } from "../rules/rules.js";
import { builtInEffects } from "./built-in-effects.js";
import { builtInStatuses } from "./built-in-statuses.js";
import type { Combat } from "./combat.js";
import { type EffectKind, type ElementKind, effects, elements } from "./effects.js";
import {
  type StatKind,
  type StatusKind,
  stats,
  statuses,
  type Table,
  type TraitKind,
  tables,
  traits,
} from "./statuses.js";

interface Kinds {
  readonly effects: EffectKind;
  readonly elements: ElementKind;
  readonly statuses: StatusKind;
  readonly traits: TraitKind;
  readonly stats: StatKind;
  readonly tables: Table;
}

export type BehaviorList = keyof Kinds;

export const BEHAVIOR_LISTS: { readonly [List in BehaviorList]: Collection<Kinds[List]> } = {
  effects,
  elements,
  statuses,
  traits,
  stats,
  tables,
};

type Lists = { readonly [List in BehaviorList]: readonly Kinds[List][] };
type Maps = { readonly [List in BehaviorList]: ReadonlyMap<string, Kinds[List]> };

/** The records that a game added or changed. A list with none is left out. */
export type OwnBehavior = Partial<Lists> & { readonly combat?: Combat };

/** All of a game's behaviour by id: the built-ins first, as it left them, and then its own in order. */
export interface Behavior extends Maps {
  readonly combat: Combat | undefined;
  /** Those that the built-ins were made from. */
  readonly rules: Rules;
  /** The kinds that its effects may name. */
  readonly monsters: readonly MonsterKind[];
  /** Whether a record of these is a built-in that the game hasn't touched. */
  isBuiltIn(record: object): boolean;
}

type Source = OwnBehavior & { readonly rules: Rules; readonly monsters?: readonly MonsterKind[] };

const behaviors: WeakMap<Source, Behavior> = new WeakMap();
/** An editor loads a game again at every key, and most changes leave the built-ins as they were. */
let latest: { readonly text: string; readonly lists: Lists } | undefined;

/** Takes a `GameData`; or `{ rules }`, for the built-ins alone. */
export function behaviorOf(data: Source): Behavior {
  const known = behaviors.get(data);
  if (known) return known;
  const builtIn = builtInsOf(data.rules);
  const untouched = new Set<object>(Object.values(builtIn).flat());
  const maps = forEachList<Maps>(
    (list) => new Map([...builtIn[list], ...(data[list] ?? [])].map((record) => [record.id, record])),
  );
  const behavior = {
    ...maps,
    combat: data.combat,
    rules: data.rules,
    monsters: data.monsters ?? [],
    isBuiltIn: (record: object): boolean => untouched.has(record),
  };
  behaviors.set(data, behavior);
  return behavior;
}

/** Of the records that `read` gives for each collection, those that aren't just as built in. */
export function ownBehavior(rules: Rules, read: (collection: Collection) => readonly unknown[]): OwnBehavior {
  const builtIn = builtInsOf(rules);
  const lists = forEachList<Lists>((list) => {
    const untouched = new Set(builtIn[list].map((record) => JSON.stringify(record)));
    return read(BEHAVIOR_LISTS[list]).filter((record) => !untouched.has(JSON.stringify(record)));
  });
  return Object.fromEntries(Object.entries(lists).filter(([, records]) => records.length > 0));
}

function builtInsOf(rules: Rules): Lists {
  const [effectsText, statusesText] = [builtInEffects(rules), builtInStatuses(rules)];
  if (latest?.text === effectsText + statusesText) return latest.lists;
  const catalog = new Catalog()
    .addTogether([effects, elements], effectsText)
    .addTogether([statuses, traits, stats, tables], statusesText);
  const lists = forEachList<Lists>((list) => catalog.read<unknown>(BEHAVIOR_LISTS[list]));
  const [mistake] = catalog.diagnostics;
  if (mistake) throw new RangeError(`These rules make no sound built-ins: ${formatDiagnostic(mistake)}`);
  latest = { text: effectsText + statusesText, lists };
  return lists;
}

/** The caller vouches that what it makes of each list is of that list's kind. */
function forEachList<Result extends Record<BehaviorList, unknown>>(
  make: (list: BehaviorList) => unknown,
): Result {
  const lists = Object.keys(BEHAVIOR_LISTS) as BehaviorList[];
  return Object.fromEntries(lists.map((list) => [list, make(list)])) as Result;
}
