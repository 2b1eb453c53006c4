import { questOf } from "@amulets/content";
import type { Action, Game, GameEvent } from "@amulets/engine";
import { type GameState, prowessOf, stateOf } from "@amulets/engine/inspect";
import type { FloorShape, Offer } from "./floor-shape.js";

type FloorNotes = { -readonly [Key in keyof FloorShape]: FloorShape[Key] };

export interface ShapeNotes {
  readonly floors: FloorNotes[];
  /** A close call has begun, and may yet be a death. */
  isInDanger: boolean;
  lastPickedUp: string | undefined;
  /** The rest of the choice that this action closed. */
  withdrawn: string[];
  /** The choices that lie untaken on the floor that is being left. */
  declined: Offer[];
}

/** Notes the shape of each floor of one run. */
export class ShapeLog {
  readonly notes: ShapeNotes;
  readonly #game: Game;
  readonly #state: GameState;

  constructor(game: Game, notes?: ShapeNotes) {
    this.#game = game;
    this.#state = stateOf(game);
    this.notes = notes ?? {
      floors: [],
      isInDanger: false,
      lastPickedUp: undefined,
      withdrawn: [],
      declined: [],
    };
  }

  get #floor(): FloorNotes {
    return this.notes.floors.at(-1)!;
  }

  /** The hero has come to a floor for the first time. */
  arrive(): void {
    const { data, floor } = this.#state;
    const quarry = questOf(data).monster;
    const guarded =
      floor.plot?.guardian !== undefined ||
      floor.piles.some(({ item }) => item.kind.type === "amulet") ||
      floor.monsters.some(
        ({ kind, loot }) => kind.id === quarry || loot.some((item) => item.kind.type === "amulet"),
      );
    const hero = prowessOf(this.#state);
    this.notes.floors.push({ hero, guarded, decisions: 0, rests: 0, closeCalls: 0, hits: 0, kills: 0 });
    this.notes.isInDanger = false;
  }

  /** Looks at the floor before it is left. */
  survey(): void {
    const { piles, plot } = this.#state.floor;
    this.notes.declined = (plot?.choices ?? [])
      .map((cells) => piles.filter(({ cell, seen }) => seen && cells.includes(cell)))
      .filter((seen) => seen.length > 1)
      .map((seen) => ({ passed: seen.map(({ item }) => item.kind.id) }));
  }

  hear(event: GameEvent): void {
    const { notes } = this;
    switch (event.type) {
      case "hero_hurt":
        this.#suffer(event.health);
        break;
      case "monster_hurt":
        if (event.by.startsWith("stray")) break;
        this.#floor.hits++;
        if (event.killed) this.#floor.kills++;
        break;
      case "item_picked_up":
        notes.lastPickedUp = event.item.kind!.id;
        break;
      case "item_withdrawn":
        notes.withdrawn.push(event.item.kind!.id);
        break;
      case "floor_left":
        if (event.depth === notes.floors.length && notes.declined.length > 0) this.#offer(...notes.declined);
        break;
    }
  }

  /** Call it after each action. */
  saw({ type }: Action): void {
    const { notes } = this;
    const floor = this.#floor;
    const { view } = this.#game;
    floor.decisions++;
    if ((type === "wait" || type === "search") && view.monsters.every(({ asleep }) => asleep)) floor.rests++;
    if (notes.isInDanger && 2 * view.hero.health >= view.hero.maxHealth) notes.isInDanger = false;
    if (notes.withdrawn.length > 0) {
      this.#offer({ taken: notes.lastPickedUp, passed: notes.withdrawn });
      notes.withdrawn = [];
    }
  }

  #suffer(health: number): void {
    const { notes } = this;
    if (health === 0) {
      if (notes.isInDanger) this.#floor.closeCalls--;
      notes.isInDanger = false;
    } else if (!notes.isInDanger && 4 * health <= this.#game.view.hero.maxHealth) {
      notes.isInDanger = true;
      this.#floor.closeCalls++;
    }
  }

  #offer(...offers: readonly Offer[]): void {
    this.#floor.offers = [...(this.#floor.offers ?? []), ...offers];
  }
}
