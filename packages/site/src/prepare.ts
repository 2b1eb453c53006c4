// The game's page reads no text itself. It takes games from here: through the site's builder, or for mods from a script of its own.
import {
  type Behavior,
  behaviorOf,
  type ContentSource,
  defaultRules,
  type GameData,
  loadContent,
  type Mechanics,
  type Rules,
  rulesHash,
} from "@amulets/content";
import { asFinding, type Finding } from "./findings.js";

export type BehaviorList = {
  [Key in keyof Behavior]: Behavior[Key] extends ReadonlyMap<string, unknown> ? Key : never;
}[keyof Behavior];

/** The built-in records under some rules. */
export type BuiltIns = Readonly<Record<BehaviorList, readonly { readonly id: string }[]>>;

/** A game with all that would take its declarations to work out. It is plain JSON. */
export interface PreparedGame {
  readonly data: GameData;
  readonly builtIns: BuiltIns;
  /** Those of the default rules, which words fall back on. */
  readonly usualBuiltIns: BuiltIns;
  readonly rulesHash: string;
}

/** There is no game if any of the findings is an error. */
export interface Preparation {
  readonly game: PreparedGame | undefined;
  readonly findings: readonly Finding[];
}

/** What a game has that says nothing. */
export interface Usual {
  readonly rules: Rules;
  readonly mechanics: Mechanics;
  readonly lists: readonly BehaviorList[];
}

export function prepareSource(source: ContentSource): Preparation {
  const { data, diagnostics } = loadContent(source);
  return { game: data && prepare(data), findings: diagnostics.map(asFinding) };
}

export function prepare(data: GameData): PreparedGame {
  return {
    data,
    builtIns: builtInsOf(data.rules),
    usualBuiltIns: builtInsOf(defaultRules),
    rulesHash: rulesHash(data),
  };
}

export function usual(): Usual {
  const { rules, mechanics } = behaviorOf({ rules: defaultRules });
  return { rules, mechanics, lists: Object.keys(builtInsOf(rules)) as BehaviorList[] };
}

function builtInsOf(rules: Rules): BuiltIns {
  const lists = Object.entries(behaviorOf({ rules })).filter(([, value]) => value instanceof Map);
  return Object.fromEntries(lists.map(([list, records]) => [list, [...records.values()]])) as Record<
    BehaviorList,
    []
  >;
}
