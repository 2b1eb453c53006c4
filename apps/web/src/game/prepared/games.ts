import type { Behavior, behaviorOf, GameData, Rules } from "@amulets/content";
import type { BehaviorList, BuiltIns, PreparedGame, Usual } from "../../loader/prepare.js";

type Source = Parameters<typeof behaviorOf>[0];

/** Answers for prepared games what `behaviorOf` and `rulesHash` would. */
export class PreparedGames {
  readonly #usual: Usual;
  readonly #builtIns: WeakMap<Rules, BuiltIns> = new WeakMap();
  readonly #hashes: WeakMap<GameData, string> = new WeakMap();
  readonly #behaviors: WeakMap<Source, Behavior> = new WeakMap();

  constructor(usual: Usual) {
    this.#usual = usual;
  }

  adopt({ data, builtIns, usualBuiltIns, rulesHash }: PreparedGame): GameData {
    this.#builtIns.set(data.rules, builtIns).set(this.#usual.rules, usualBuiltIns);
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
    const builtIns = prepared(this.#builtIns.get(rules));
    const untouched = new Set<object>(Object.values(builtIns).flat());
    const maps = (Object.keys(builtIns) as BehaviorList[]).map((list) => [
      list,
      new Map([...builtIns[list], ...(data[list] ?? [])].map((record) => [record.id, record])),
    ]);
    const lists: Pick<Behavior, BehaviorList> = Object.fromEntries(maps);
    const isBuiltIn = (record: object): boolean => untouched.has(record);
    return { ...lists, combat, rules, monsters, items, mechanics, game, isBuiltIn };
  }
}

function prepared<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("This page plays only games that its loader has prepared.");
  return value;
}
