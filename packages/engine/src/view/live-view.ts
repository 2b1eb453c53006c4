import type { Behavior, Rules } from "@amulets/content";
import type { Question } from "../actions.js";
import { FUEL } from "../behavior/effects.js";
import { AFRAID, STAGGERING } from "../behavior/qualities.js";
import { maxHealthOf } from "../creatures/stats.js";
import { pileAt } from "../dungeon/floor.js";
import type { GameEvent } from "../events.js";
import type { Cell } from "../grid/index.js";
import { canSeeMonster } from "../hero/perception.js";
import { hasRoomFor } from "../items/handling.js";
import { newItem } from "../items/item.js";
import type { Ending, GameState, Monster } from "../state.js";
import { scoreOf } from "../turn/ending.js";
import { areStairsSealed } from "../turn/floors.js";
import { LiveHero, viewOfItem } from "./live-hero.js";
import { LiveMap } from "./live-map.js";
import type { GameView, ItemView, MapView, MonsterView, PileView, TrapView } from "./view.js";

/** Reads the state in place: copying it every turn would cost more than the turn. */
export class LiveView implements GameView {
  readonly rules: Rules;
  readonly behavior: Behavior;
  readonly hero: LiveHero;
  readonly map: MapView;
  readonly #state: GameState;
  #monsters: readonly MonsterView[] | undefined;
  #piles: readonly PileView[] | undefined;

  constructor(state: GameState) {
    this.#state = state;
    this.rules = state.rules;
    this.behavior = state.program.behavior;
    this.hero = new LiveHero(state);
    this.map = new LiveMap(state);
  }

  /** No action changes an item without some event other than a move, so lists of items last until one. */
  refreshAfter(event: GameEvent): void {
    if (event.type !== "moved") this.#refreshItems();
  }

  refreshMonsters(): void {
    this.#monsters = undefined;
    // An effect of content's own may change an item and say nothing.
    if (this.#state.fuel < FUEL) this.#refreshItems();
  }

  #refreshItems(): void {
    this.#piles = undefined;
    this.hero.refreshBelongings();
  }

  get turn(): number {
    return this.#state.turn;
  }

  get depth(): number {
    return this.#state.floor.depth;
  }

  get style(): GameView["style"] {
    return this.#state.floor.style;
  }

  get monsters(): readonly MonsterView[] {
    const state = this.#state;
    this.#monsters ??= state.floor.monsters
      .filter((monster) => canSeeMonster(state, monster))
      .map(viewOfMonster);
    return this.#monsters;
  }

  get piles(): readonly PileView[] {
    const state = this.#state;
    this.#piles ??= state.floor.piles
      .filter(({ seen }) => seen)
      .map(({ item, cell }) => ({ item: viewOfItem(state, item), cell }));
    return this.#piles;
  }

  get traps(): readonly TrapView[] {
    return this.#state.floor.traps.filter(({ known }) => known).map(({ kind, cell }) => ({ kind, cell }));
  }

  get stairs(): Cell | undefined {
    const { stairs, known } = this.#state.floor;
    return known.isExplored(stairs) ? stairs : undefined;
  }

  get stairsSealed(): boolean {
    return areStairsSealed(this.#state);
  }

  get itemHere(): ItemView | undefined {
    const { cell } = this.#state.hero;
    return this.piles.find((pile) => pile.cell === cell)?.item;
  }

  get canPickUp(): boolean {
    const pile = pileAt(this.#state.floor, this.#state.hero.cell);
    return pile !== undefined && hasRoomFor(this.#state, pile.item);
  }

  get identified(): readonly ItemView[] {
    const { data, looks, identified } = this.#state;
    const kinds = data.items.filter(({ id }) => looks.has(id) && identified.has(id));
    return kinds.map((kind) => viewOfItem(this.#state, newItem(kind)));
  }

  get kills(): ReadonlyMap<string, number> {
    return new Map(this.#state.kills);
  }

  get score(): number {
    return scoreOf(this.#state);
  }

  get question(): Question | undefined {
    return this.#state.question;
  }

  get ending(): Ending | undefined {
    return this.#state.ending;
  }
}

function viewOfMonster(monster: Monster): MonsterView {
  const { id, kind, cell, health, state, statuses, raised, profile } = monster;
  return {
    id,
    kind,
    cell,
    health,
    maxHealth: maxHealthOf(monster),
    speed: profile.speed,
    statuses,
    raised,
    asleep: state === "asleep",
    fleeing: state === "fleeing",
    afraid: (profile.is & AFRAID) !== 0,
    confused: (profile.is & STAGGERING) !== 0,
  };
}
