import { testContent } from "@amulets/testing/game";
import type { Action } from "../actions.js";
import { Dice } from "../dice.js";
import type { GameEvent } from "../events.js";
import type { Game } from "../game.js";
import type { Cell, Direction } from "../grid/index.js";
import { type Drawing, newCustomGame, type Placement, stateOf } from "../inspect/index.js";
import { newItem, requiredKind } from "../items/item.js";
import type { GameState, Hero, Monster } from "../state.js";
import type { GameView } from "../view/view.js";

const LEGEND: Readonly<Record<string, Placement>> = {
  i: { monster: "imp" },
  h: { monster: "imp", state: "hunting" },
  z: { monster: "imp", state: "asleep" },
  y: { monster: "imp", state: "asleep" },
  p: { monster: "post" },
  s: { monster: "slinger", state: "hunting" },
  $: { item: "gold", count: 7 },
  A: { item: "amulet" },
  "!": { item: "tonic" },
  "^": { trap: "dart" },
};

export interface Setup {
  readonly classId?: string;
  readonly depth?: number;
  readonly seed?: number;
  /** As for `--set`. A bare `key=value` is a rule. */
  readonly set?: readonly string[];
  readonly mod?: Readonly<Record<string, string>>;
  readonly legend?: Readonly<Record<string, Placement>>;
  /** Ids of items to add to the pack, unidentified. */
  readonly pack?: readonly string[];
  readonly rooms?: Drawing["rooms"];
}

/** Gives the rolls that a test asks for, and notes the range of each roll. */
class LoadedDice extends Dice {
  readonly next: number[] = [];
  readonly ranges: string[] = [];

  override roll(low: number, high: number): number {
    this.ranges.push(`${low}-${high}`);
    const loaded = this.next.shift();
    if (loaded !== undefined && (loaded < low || loaded > high))
      throw new Error(`${loaded} isn't in ${low}-${high}`);
    return loaded ?? super.roll(low, high);
  }
}

/** A game on a drawn floor. Natural healing is off, so that health shows only what a test did. */
export class Scenario {
  readonly game: Game;
  readonly state: GameState;
  readonly view: GameView;
  readonly hero: Hero;
  /** In reading order. The dead stay in this list. */
  readonly monsters: readonly Monster[];
  readonly #dice: LoadedDice;

  constructor(rows: readonly string[], setup: Setup = {}) {
    const { classId = "plain", depth = 1, seed = 1, set = [], pack = [] } = setup;
    const sets = ["heal_every=1000", ...set].map((change) =>
      /^\w+[=+-]/.test(change) ? `rules.${change}` : change,
    );
    const data = testContent(sets, setup.mod);
    const drawing = { rows, rooms: setup.rooms, legend: { ...LEGEND, ...setup.legend } };
    this.game = newCustomGame(data, { seed, classId, depth, drawing });
    this.state = stateOf(this.game);
    this.view = this.game.view;
    this.hero = this.state.hero;
    this.monsters = [...this.state.floor.monsters];
    this.#dice = new LoadedDice(seed);
    this.state.dice = this.#dice;
    this.hero.pack.push(...pack.map((id) => newItem(requiredKind(data, id))));
  }

  /** The first monster drawn. */
  get monster(): Monster {
    return this.monsters[0]!;
  }

  /** The ranges rolled so far, such as "1-20". */
  get rolled(): readonly string[] {
    return this.#dice.ranges;
  }

  /** Fixes the next rolls. */
  rolling(...rolls: readonly number[]): this {
    this.#dice.next.push(...rolls);
    return this;
  }

  cell(x: number, y: number): Cell {
    return this.view.map.cellAt(x, y);
  }

  /** Where something is, as [x, y]. */
  placeOf({ cell }: { readonly cell: Cell }): [number, number] {
    return [this.view.map.xOf(cell), this.view.map.yOf(cell)];
  }

  act(action: Action): readonly GameEvent[] {
    return this.game.act(action);
  }

  step(...directions: readonly Direction[]): GameEvent[] {
    return directions.flatMap((direction) => this.act({ type: "step", direction }));
  }

  wait(turns: number = 1): GameEvent[] {
    return Array.from({ length: turns }).flatMap(() => this.act({ type: "wait" }));
  }

  /** Uses the first item in the pack with this id. */
  use(id: string, target?: Cell): readonly GameEvent[] {
    return this.act({ type: "use", slot: this.hero.pack.findIndex(({ kind }) => kind.id === id), target });
  }

  /** Each event whose type matches, as its type and then its facts: "monster_hurt imp melee 5 killed". */
  told(events: readonly GameEvent[], types: RegExp = /./): string[] {
    const words = (value: unknown, key: string): string[] => {
      if (value === undefined || value === false || key === "record") return [];
      if (value === true) return [key];
      if (Array.isArray(value)) return value.flatMap((each) => words(each, "cell"));
      if (typeof value === "number" && /^(cell|from|to)$/.test(key))
        return [`${this.placeOf({ cell: value })}`];
      if (typeof value !== "object") return [`${value}`];
      const { kind, id, type } = value as { kind?: { id: string }; id?: string; type?: string };
      if ("kind" in value! || id !== undefined) return [kind?.id ?? id ?? `unknown ${type}`];
      return Object.entries(value!).flatMap(([name, fact]) => words(fact, name));
    };
    return events.filter(({ type }) => types.test(type)).map((event) => words(event, "").join(" "));
  }

  /** The pack, as "id" or "id:count". */
  get carried(): string[] {
    return this.hero.pack.map(({ kind, count }) => (count === 1 ? kind.id : `${kind.id}:${count}`));
  }
}

export function typesOf(events: readonly GameEvent[]): string[] {
  return events.map(({ type }) => type);
}
