import { type Behavior, familyOf, type ItemKind, type Rules } from "@amulets/content";
import type { Question } from "../actions.js";
import { FUEL } from "../behavior/effects.js";
import { AFRAID, ALOFT, SENSES_MONSTERS, STAGGERING } from "../behavior/qualities.js";
import { maxHealthOf } from "../creatures/stats.js";
import { isAlly } from "../creatures/teams.js";
import { pileAt } from "../dungeon/floor.js";
import { LiveJourney } from "../dungeon/journey-view.js";
import type { GameEvent } from "../events.js";
import type { Cell } from "../grid/index.js";
import { canSee, canSeeMonster, isHiding, mayBeSeen } from "../hero/perception.js";
import { choicesFor } from "../items/choosing.js";
import { canAfford, hasRoomFor } from "../items/handling.js";
import { newItem } from "../items/item.js";
import type { Ending, GameState, Item, Monster } from "../state.js";
import { scoreOf } from "../turn/ending.js";
import { areStairsSealed } from "../turn/floors.js";
import { fanciedItem, fanciedMonster, isHallucinating } from "./hallucination.js";
import { LiveHero, viewOfItem } from "./live-hero.js";
import { LiveMap } from "./live-map.js";
import type { GameView, ItemView, MapView, MarkView, MonsterView, PileView, TrapView } from "./view.js";

/** Reads the state in place: copying it every turn would cost more than the turn. */
export class LiveView extends LiveJourney implements GameView {
  readonly rules: Rules;
  readonly behavior: Behavior;
  readonly hero: LiveHero;
  readonly map: MapView;
  readonly #state: GameState;
  #monsters: readonly MonsterView[] | undefined;
  #piles: readonly PileView[] | undefined;

  constructor(state: GameState) {
    super(state);
    this.#state = state;
    this.rules = state.rules;
    this.behavior = state.program.behavior;
    this.hero = new LiveHero(state);
    this.map = new LiveMap(state);
  }

  /** No action changes an item without some event beside the everyday ones, so lists of items last until one. */
  refreshAfter(event: GameEvent): void {
    if (!isEveryday(event)) this.#refreshItems();
  }

  refreshMonsters(): void {
    this.#monsters = undefined;
    const { fuel, program } = this.#state;
    // An effect of content's own, or time, may change an item and say nothing.
    if (fuel < FUEL || program.hasTimedItems || program.hasDisguises || isHallucinating(this.#state))
      this.#refreshItems();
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
    this.#monsters ??= this.#enemiesInSight();
    return this.#monsters;
  }

  #enemiesInSight(): MonsterView[] {
    const state = this.#state;
    const { floor } = state;
    const views: MonsterView[] = [];
    for (const monster of floor.monsters)
      if (mayBeSeen(floor, monster.cell) && canSeeMonster(state, monster) && !isAlly(monster))
        views.push(this.#viewOf(monster));
    return views;
  }

  get allies(): readonly MonsterView[] {
    const state = this.#state;
    return state.program.hasTeams
      ? this.#viewsOf((monster) => isAlly(monster) && canSeeMonster(state, monster))
      : [];
  }

  get sensed(): GameView["sensed"] {
    const state = this.#state;
    if (!(state.hero.profile.is & SENSES_MONSTERS)) return [];
    return this.#viewsOf((monster) => !canSeeMonster(state, monster)).map(({ kind, cell }) => ({
      kind,
      cell,
    }));
  }

  #viewsOf(isWanted: (monster: Monster) => boolean): MonsterView[] {
    return this.#state.floor.monsters.filter(isWanted).map((monster) => this.#viewOf(monster));
  }

  #viewOf(monster: Monster): MonsterView {
    const view = viewOfMonster(monster);
    return isHallucinating(this.#state) ? fanciedMonster(this.#state, view) : view;
  }

  get marks(): readonly MarkView[] {
    const state = this.#state;
    const marks: MarkView[] = [];
    for (const { windup } of state.floor.monsters) {
      if (windup === undefined) continue;
      const { ability, actionsLeft, cells } = windup;
      for (const cell of cells) if (canSee(state, cell)) marks.push({ cell, ability, actionsLeft });
    }
    return marks;
  }

  get choices(): readonly number[] {
    return choicesFor(this.#state, this.#state.question);
  }

  get piles(): readonly PileView[] {
    const state = this.#state;
    this.#piles ??= pilesSeen(state);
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
    for (const pile of this.piles) if (pile.cell === cell) return pile.item;
    return undefined;
  }

  get canPickUp(): boolean {
    const state = this.#state;
    const item = pileAt(state.floor, state.hero.cell)?.item;
    return (
      item !== undefined &&
      !(state.hero.profile.is & ALOFT) &&
      hasRoomFor(state, item) &&
      canAfford(state, item)
    );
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

function isEveryday(event: GameEvent): boolean {
  switch (event.type) {
    case "moved":
    case "hero_hurt":
    case "monster_seen":
    case "monster_woke":
    case "monster_fled":
    case "monster_shrieked":
    case "door_opened":
    case "bumped":
    case "searched":
    case "spell_ready":
      return true;
    case "monster_hurt":
      return !event.killed;
    default:
      return false;
  }
}

/** With the monsters that pass for items. */
function pilesSeen(state: GameState): PileView[] {
  const { floor, hero, program } = state;
  const piles = floor.piles.filter(({ seen }) => seen);
  for (const monster of program.hasDisguises ? floor.monsters : []) {
    const { cell, guise } = monster;
    if (isHiding(monster) && floor.known.isExplored(cell) && !pileAt(floor, cell))
      piles.push({ item: unremarkable(guise!, program.behavior), cell, seen: true });
  }
  const isFancied = (cell: Cell): boolean =>
    isHallucinating(state) && cell !== hero.cell && canSee(state, cell);
  return piles.map(({ item, cell }) => ({
    item: isFancied(cell) ? fanciedItem(state, cell) : viewOfItem(state, item),
    cell,
  }));
}

function unremarkable(kind: ItemKind, behavior: Behavior): Item {
  return {
    ...newItem(kind),
    particulars: familyOf(kind, behavior).plusKnownBy === "sight" ? undefined : { isHidden: true },
  };
}

function viewOfMonster(monster: Monster): MonsterView {
  const { id, kind, cell, health, state, statuses, raised, profile, windup } = monster;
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
    windup,
  };
}
