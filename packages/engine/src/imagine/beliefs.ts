import type { MonsterKind } from "@amulets/content";
import { NO_STATUSES, NOTHING_RAISED } from "../creatures/creature.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import { newMonster, placeMonster } from "../monsters/monster.js";
import type { GameState, MonsterState } from "../state.js";
import type { GameView } from "../view/view.js";

/** A monster as a player believes it to be. */
export interface Belief {
  readonly id: number;
  readonly kind: MonsterKind;
  readonly cell: Cell;
  readonly health: number;
  readonly state: MonsterState;
  /** Where it last knew the hero to be. By default, nowhere. */
  readonly lastKnown?: Cell;
  /** Turns until it can shoot. By default, none. */
  readonly cooldown?: number;
  readonly fear?: number;
  readonly confusion?: number;
  /** Wounds no longer make it flee. */
  readonly rallied?: boolean;
  /** It has been seen to stop running, so it has nowhere better to go. */
  readonly cornered?: boolean;
}

/** The monsters in sight, with all that are awake taken to be after the hero. */
export function plainBeliefs({ monsters, hero, rules }: GameView): Belief[] {
  return monsters.map(({ id, kind, cell, health, asleep, fleeing, afraid, confused }) => ({
    id,
    kind,
    cell,
    health,
    state: asleep ? "asleep" : fleeing ? "fleeing" : "hunting",
    lastKnown: asleep || fleeing ? NO_CELL : hero.cell,
    fear: afraid ? rules.fearTurns : 0,
    confusion: confused ? rules.monsterConfusionTurns.low : 0,
  }));
}

/** Puts the monsters on a floor. Those of a kind that comes in packs are taken to be one pack. */
export function placeBeliefs({ floor, program }: GameState, beliefs: readonly Belief[]): void {
  for (const [index, belief] of beliefs.entries()) {
    const { kind, cell, state } = belief;
    const comesInPacks = program.profile(kind, NO_STATUSES, NOTHING_RAISED).pack > 1;
    const pack = comesInPacks ? beliefs.findIndex((other) => other.kind === kind) : index;
    const monster = newMonster(program, { kind, cell, state, pack });
    placeMonster(floor, monster);
    monster.id = belief.id;
    monster.health = belief.health;
    monster.lastKnown = belief.lastKnown ?? NO_CELL;
    monster.cooldown = belief.cooldown ?? 0;
    monster.fear = belief.fear ?? 0;
    monster.confusion = belief.confusion ?? 0;
    monster.rallied = belief.rallied ?? false;
  }
  floor.packsMade = beliefs.length;
}
