import type { Behavior, behaviorOf, GameData, Rules } from "@amulets/content";
import type { BehaviorList, BuiltIns, PreparedGame, Usual } from "./prepare.js";

type Source = Parameters<typeof behaviorOf>[0];
type Maps = Record<BehaviorList, Map<string, unknown>>;

/** Answers for prepared games what `behaviorOf` and `rulesHash` would. */
export class PreparedGames {
  readonly #usual: Usual;
  /** The built-ins of the default rules. A module may take one as it loads, so the first game fills these very maps. */
  readonly #usualMaps: Maps;
  readonly #untouched: WeakSet<object> = new WeakSet();
  readonly #builtIns: WeakMap<Rules, BuiltIns> = new WeakMap();
  readonly #hashes: WeakMap<GameData, string> = new WeakMap();
  readonly #behaviors: WeakMap<Source, Behavior> = new WeakMap();

  constructor(usual: Usual) {
    this.#usual = usual;
    this.#usualMaps = this.#mapsOf(() => []);
  }

  adopt({ data, builtIns, usualBuiltIns, rulesHash }: PreparedGame): GameData {
    for (const record of [builtIns, usualBuiltIns].flatMap(Object.values).flat()) this.#untouched.add(record);
    for (const list of this.#usual.lists)
      for (const record of usualBuiltIns[list]) this.#usualMaps[list].set(record.id, record);
    this.#builtIns.set(data.rules, builtIns);
    this.#hashes.set(data, rulesHash);
    return data;
  }

  rulesHash(data: GameData): string {
    return prepared(this.#hashes.get(data));
  }

  behaviorOf(data: Source): Behavior {
    const behavior = this.#behaviors.get(data) ?? this.#newBehavior(data);
    this.#behaviors.set(data, behavior);
    return behavior;
  }

  #newBehavior(data: Source): Behavior {
    const { rules, combat, game, monsters = [], items = [], mechanics = this.#usual.mechanics } = data;
    const maps =
      rules === this.#usual.rules
        ? this.#usualMaps
        : this.#mapsOf((list) => [...prepared(this.#builtIns.get(rules))[list], ...(data[list] ?? [])]);
    const isBuiltIn = (record: object): boolean => this.#untouched.has(record);
    return {
      ...(maps as Pick<Behavior, BehaviorList>),
      combat,
      rules,
      monsters,
      items,
      mechanics,
      game,
      isBuiltIn,
    };
  }

  #mapsOf(recordsIn: (list: BehaviorList) => BuiltIns[BehaviorList]): Maps {
    const mapOf = (list: BehaviorList): Map<string, unknown> =>
      new Map(recordsIn(list).map((each) => [each.id, each]));
    return Object.fromEntries(this.#usual.lists.map((list) => [list, mapOf(list)])) as Maps;
  }
}

function prepared<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("This page plays only games that its loader has prepared.");
  return value;
}
