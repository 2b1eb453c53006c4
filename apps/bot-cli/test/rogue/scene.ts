import { join } from "node:path";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import type { Action, Cell, Direction, Game, GameEvent, GameView } from "@amulets/engine";
import {
  type GameState,
  type Hero,
  type Item,
  type Monster,
  newCustomGame,
  onEvent,
  type Placement,
  stateOf,
} from "@amulets/engine/inspect";
import { repoRoot } from "@amulets/testing";
import { expect } from "vitest";
import { MONSTERS } from "./facts.js";
import { times } from "./odds.js";

export const folder: string = join(repoRoot, "data", "rogue");

const { data: loaded, diagnostics } = loadContent({ base: readContentFolder(folder) });
if (loaded === undefined) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
export const data: GameData = loaded;

/** Health enough that nobody dies. */
export const PLENTY: number = 100_000;

export interface Setup {
  readonly depth?: number;
  readonly level?: number;
  readonly strength?: number;
  /** By default, the hero and the monsters have PLENTY. */
  readonly mortal?: "hero" | "monsters" | "all";
  readonly wanderers?: boolean;
  /** Put on or wielded before the test begins, each an id, perhaps with a plus: `protection+2`. */
  readonly using?: readonly string[];
  readonly legend?: Readonly<Record<string, Placement>>;
}

const seedsUsed = new Map<string | undefined, number>();

/** Each test has seeds 1, 2, 3 and so on, whatever ran before it. */
function nextSeed(): number {
  const { currentTestName } = expect.getState();
  seedsUsed.set(currentTestName, (seedsUsed.get(currentTestName) ?? 0) + 1);
  return seedsUsed.get(currentTestName)!;
}

/**
 * A new hero in a walled drawing, with the next seed. A monster's capital letter is hunting and its small one asleep.
 * `:` is corridor, `/` a doorway and `=` a secret door.
 */
export class Scene {
  readonly game: Game;
  readonly view: GameView;
  readonly state: GameState;
  readonly hero: Hero;
  /** In reading order. The dead stay in this list. */
  readonly monsters: readonly Monster[];
  #events: GameEvent[] = [];

  constructor(drawn: string | readonly string[], setup: Setup = {}) {
    const { depth, level, strength, mortal, wanderers, using = [] } = setup;
    const inside = [drawn].flat();
    const legend = { ...setup.legend };
    for (const symbol of inside.join("").match(/[a-z]/gi) ?? []) {
      const { id, letter } = MONSTERS.find((monster) => monster.letter === symbol.toUpperCase())!;
      legend[symbol] = { monster: id, state: symbol === letter ? "hunting" : "asleep" };
    }
    const rows = ["", ...inside.map((row) => `#${row.replaceAll("=", "S")}`)];
    this.game = newCustomGame(data, { seed: nextSeed(), classId: "rogue", depth, drawing: { rows, legend } });
    this.view = this.game.view;
    this.state = stateOf(this.game);
    this.hero = this.state.hero;
    this.monsters = [...this.state.floor.monsters];
    onEvent(this.game, (event) => this.#events.push(event));

    if (level !== undefined) this.set("level", level);
    if (strength !== undefined) this.hero.strength = strength;
    if (!wanderers) this.set("next_wanderer", 1_000_000);
    if (mortal !== "hero" && mortal !== "all")
      Object.assign(this.hero, { health: PLENTY, maxHealth: PLENTY });
    if (mortal !== "monsters" && mortal !== "all")
      for (const monster of this.monsters) Object.assign(monster, { health: PLENTY, maxHealth: PLENTY });
    this.#unnoticed(() => {
      for (const id of using) this.use(id);
    });
  }

  /** The monsters are off the floor's list meanwhile, so that getting ready gives them no turns. */
  #unnoticed(prepare: () => void): void {
    const { floor } = this.state;
    const { monsters } = floor;
    floor.monsters = [];
    prepare();
    floor.monsters = monsters;
  }

  get monster(): Monster {
    return this.monsters[0]!;
  }

  stat(id: string): number {
    return this.view.hero.stats.get(id)!;
  }

  set(id: string, value: number): this {
    const { raised } = this.hero;
    this.hero.raised = new Map(raised).set(id, (raised.get(id) ?? 0) + value - this.stat(id));
    return this;
  }

  /** The turns left of a status, or 0. */
  turnsOf(id: string, { statuses }: Hero | Monster = this.hero): number {
    return statuses.find(({ kind }) => kind.id === id)?.turns ?? 0;
  }

  has(id: string, creature: Hero | Monster = this.hero): boolean {
    return this.turnsOf(id, creature) > 0;
  }

  knows(id: string): boolean {
    return this.state.identified.has(id);
  }

  cell(x: number, y: number = 0): Cell {
    return this.view.map.cellAt(x + 1, y + 1);
  }

  xOf({ cell }: { readonly cell: Cell }): number {
    return this.view.map.xOf(cell) - 1;
  }

  /** Puts a monster back where a test wants it. */
  move(monster: Monster, cell: Cell): void {
    const { occupants } = this.state.floor;
    occupants[monster.cell] = undefined;
    occupants[cell] = monster;
    monster.cell = cell;
  }

  /** Adds an item to the end of the pack. */
  give(named: string, changes: Partial<Item> = {}): Item {
    const [id, plus = 0] = named.split(/(?=[+-]\d)/);
    const kind = data.items.find((each) => each.id === id)!;
    const item = { kind, count: 1, bonus: Number(plus), cursed: "cursed" in kind && kind.cursed, ...changes };
    this.hero.pack.push(item);
    return item;
  }

  /** Returns all that happened, seen or not. */
  act(action: Action): GameEvent[] {
    this.#events = [];
    this.game.act(action);
    return this.#events;
  }

  step(...directions: readonly Direction[]): GameEvent[] {
    return directions.flatMap((direction) => this.act({ type: "step", direction }));
  }

  wait(turns: number = 1): GameEvent[] {
    return times(turns, () => this.act({ type: "wait" })).flat();
  }

  /** Uses a new item. */
  use(named: string, changes?: Partial<Item>): GameEvent[] {
    this.give(named, changes);
    return this.act({ type: "use", slot: this.hero.pack.length - 1 });
  }

  /** Zaps a new stick to the east, and throws the stick away. */
  zap(id: string): GameEvent[] {
    this.give(id);
    const events = this.act({ type: "use", slot: this.hero.pack.length - 1, target: this.hero.cell + 1 });
    this.hero.pack.pop();
    return events;
  }

  /** Throws a new item to the east, and clears the floor. */
  throw(named: string): GameEvent[] {
    this.give(named);
    const events = this.act({ type: "throw", slot: this.hero.pack.length - 1, target: this.hero.cell + 1 });
    this.state.floor.piles.length = 0;
    return events;
  }

  /** Many trials in one game, each with a hero who is fed and as healthy as at the first. */
  repeat<Result>(count: number, trial: () => Result): Result[] {
    const { health, maxHealth, strength, raised } = this.hero;
    return times(count, () => {
      Object.assign(this.hero, { health, maxHealth, strength, raised });
      return trial();
    });
  }

  /** The turns that pass during something. */
  timed(something: () => void): number {
    const { turn } = this.view;
    something();
    return this.view.turn - turn;
  }
}

export function only<Type extends GameEvent["type"]>(
  events: readonly GameEvent[],
  type: Type,
): Extract<GameEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

export function happened(events: readonly GameEvent[], type: GameEvent["type"]): boolean {
  return events.some((event) => event.type === type);
}

/** The damage of each blow, missile or bolt that struck a monster. */
export function dealt(events: readonly GameEvent[]): number[] {
  return only(events, "monster_hurt").map(({ damage }) => damage);
}

/** All the damage that the hero took. */
export function taken(events: readonly GameEvent[]): number {
  return only(events, "hero_hurt").reduce((sum, { damage }) => sum + damage, 0);
}

/** For how long a status was given. */
export function lengthOf(events: readonly GameEvent[], status: string): number | undefined {
  return only(events, "condition_began").find(({ condition }) => condition === status)?.turns;
}

/** Whether a monster's melee blow landed on the hero. */
export function wasStruck(events: readonly GameEvent[]): boolean {
  return only(events, "hero_hurt").some(({ harm }) => harm.by === "melee");
}
