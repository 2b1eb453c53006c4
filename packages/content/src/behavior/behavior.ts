import { Catalog, type Collection, formatDiagnostic } from "@amulets/records";
import { type LootKind, loots, type SpawnKind, spawns } from "../floors/finds.js";
import { type PlanKind, plans } from "../floors/plans.js";
import type { GameIdentity } from "../identity/game.js";
import { builtInFamilies } from "../items/built-in-families.js";
import { type Family, families, type Variant, variants } from "../items/families.js";
import type { ItemKind } from "../kinds/items.js";
import type { MonsterKind } from "../kinds/monsters.js";
import { type Mechanics, usualMechanics } from "../rules/mechanics.js";
import type { Rules } from "../rules/rules.js";
import { type FieldKind, fields, type TerrainKind, terrains } from "../terrain/terrain.js";
import { type Ability, abilities } from "./abilities.js";
import { builtInEffects } from "./built-in-effects.js";
import { builtInStatuses } from "./built-in-statuses.js";
import type { Combat } from "./combat.js";
import { type EffectKind, type ElementKind, effects, elements } from "./effects.js";
import { type Level, levels } from "./levels.js";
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
  readonly families: Family;
  readonly variants: Variant;
  readonly abilities: Ability;
  readonly levels: Level;
  readonly terrains: TerrainKind;
  readonly fields: FieldKind;
  readonly plans: PlanKind;
  readonly spawns: SpawnKind;
  readonly loots: LootKind;
}

export type BehaviorList = keyof Kinds;

export const BEHAVIOR_LISTS: { readonly [List in BehaviorList]: Collection<Kinds[List]> } = {
  effects,
  elements,
  statuses,
  traits,
  stats,
  tables,
  families,
  variants,
  abilities,
  levels,
  terrains,
  fields,
  plans,
  spawns,
  loots,
};

type Lists = { readonly [List in BehaviorList]: readonly Kinds[List][] };
type Maps = { readonly [List in BehaviorList]: ReadonlyMap<string, Kinds[List]> };

/** The records that a game added or changed. A list with none is left out. */
export type OwnBehavior = Partial<Lists> & {
  readonly combat?: Combat;
  readonly mechanics?: Mechanics;
  readonly game?: GameIdentity;
};

/** All of a game's behaviour by id: the built-ins first, as it left them, and then its own in order. */
export interface Behavior extends Maps {
  readonly combat: Combat | undefined;
  readonly mechanics: Mechanics;
  readonly game: GameIdentity | undefined;
  /** Those that the built-ins were made from. */
  readonly rules: Rules;
  /** The kinds that its effects may name. */
  readonly monsters: readonly MonsterKind[];
  readonly items: readonly ItemKind[];
  /** Whether a record of these is a built-in that the game hasn't touched. */
  isBuiltIn(record: object): boolean;
}

type Source = OwnBehavior & {
  readonly rules: Rules;
  readonly monsters?: readonly MonsterKind[];
  readonly items?: readonly ItemKind[];
};

const behaviors: WeakMap<Source, Behavior> = new WeakMap();
const builtIns: WeakMap<Rules, Lists> = new WeakMap();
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
    items: data.items ?? [],
    mechanics: data.mechanics ?? usualMechanics,
    game: data.game,
    isBuiltIn: (record: object): boolean => untouched.has(record),
  };
  behaviors.set(data, behavior);
  return behavior;
}

/** Of the records that `read` gives for each collection, those that aren't just as built in. */
export function ownBehavior(rules: Rules, read: (collection: Collection) => readonly unknown[]): OwnBehavior {
  const builtIn = builtInsOf(rules);
  const lists = forEachList<Lists>((list) => {
    const byId = new Map<unknown, unknown>(builtIn[list].map((record) => [record.id, record]));
    const records = read(BEHAVIOR_LISTS[list]) as Lists[BehaviorList][number][];
    return records.filter(
      (own) => !byId.has(own.id) || JSON.stringify(own) !== JSON.stringify(byId.get(own.id)),
    );
  });
  return Object.fromEntries(Object.entries(lists).filter(([, records]) => records.length > 0));
}

function builtInsOf(rules: Rules): Lists {
  if (!builtIns.has(rules)) builtIns.set(rules, readBuiltIns(rules));
  return builtIns.get(rules)!;
}

function readBuiltIns(rules: Rules): Lists {
  const [effectsText, statusesText] = [builtInEffects(rules), builtInStatuses(rules)];
  if (latest?.text === effectsText + statusesText) return latest.lists;
  const catalog = new Catalog()
    .addTogether([effects, elements], effectsText)
    .addTogether([statuses, traits, stats, tables], statusesText)
    .addTogether([families, variants], builtInFamilies())
    .addTogether([abilities, levels, terrains, fields, plans, spawns, loots], []);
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
