import { createHash } from "node:crypto";
import { type Action, type Game, type GameEvent, saveGame } from "@amulets/engine";
import { stateOf } from "@amulets/engine/inspect";

/** A value and where it is, without the indices of arrays: `["save.floor.monsters.fear", 3]`. */
export type Fact = readonly [path: string, value: unknown];

export type Aspect = "events" | "view" | "inspect" | "save";

/** A digest of each aspect of a game after an action. */
export type Moment = Readonly<Record<Aspect, string>>;

/** What a release did with the files beside it. */
export interface Play {
  /** The paths of the facts that it had. A later version may have more, which the digests leave out. */
  readonly paths: readonly string[];
  readonly saves: readonly {
    readonly file: string;
    readonly shows: string;
    readonly opened: Moment;
    readonly steps: readonly (readonly [Action, Moment])[];
  }[];
  readonly replays: readonly { readonly file: string; readonly end: Moment }[];
}

/** All that can be learnt of a game through the public entry points. */
export function factsOf(game: Game, events: readonly GameEvent[]): Record<Aspect, Fact[]> {
  const { turn, depth, score, question, ending, monsters, piles, traps, identified, stairs, map } = game.view;
  const { cell, health, defense, damage, spellTimer, conditions, equipment, pack } = game.view.hero;
  const { hero, floor } = stateOf(game);
  const cells = Array.from({ length: map.width * map.height }, (_, each) => each);
  const view = {
    ...{ turn, depth, score, question, ending, monsters, piles, traps, identified, stairs },
    hero: { cell, health, defense, damage, spellTimer, conditions, equipment, pack },
    map: cells.map((each) => `${map.terrainAt(each)} ${map.isVisible(each)}`).join(),
  };
  const inspect = {
    conditions: hero.conditions,
    monsters: floor.monsters.map(({ fear, confusion, state }) => ({ fear, confusion, state })),
  };
  const { dice, ...run } = JSON.parse(saveGame(game)).run;
  return {
    events: events.flatMap((event) => flatten(`events.${event.type}`, event)),
    view: flatten("view", view),
    inspect: flatten("inspect", inspect),
    save: flatten("save", { ...run, dice: { ...dice, words: String(dice.words) } }),
  };
}

export function momentOf(facts: Record<Aspect, Fact[]>, paths: ReadonlySet<string>): Moment {
  const digest = (aspect: Aspect): string =>
    createHash("sha256")
      .update(JSON.stringify(facts[aspect].filter(([path]) => paths.has(path))))
      .digest("hex")
      .slice(0, 6);
  return { events: digest("events"), view: digest("view"), inspect: digest("inspect"), save: digest("save") };
}

function flatten(path: string, value: unknown): Fact[] {
  if (value === undefined) return [];
  if (typeof value !== "object" || value === null) return [[path, value]];
  if (Array.isArray(value)) return value.flatMap((each) => flatten(path, each));
  // A kind is content, which the rules hash vouches for.
  if ("id" in value && "name" in value) return [[path, value.id]];
  return Object.keys(value)
    .sort()
    .flatMap((key) => flatten(`${path}.${key}`, Reflect.get(value, key)));
}
