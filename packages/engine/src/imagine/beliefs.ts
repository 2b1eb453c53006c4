import type { MonsterKind } from "@amulets/content";
import { NO_STATUSES, NOTHING_RAISED } from "../creatures/creature.js";
import { resemble } from "../creatures/likeness.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import { newMonster, placeMonster } from "../monsters/monster.js";
import type { GameState, MonsterState, Raised, Running, Windup } from "../state.js";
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
  /** These three are as in the view. By default, as for a new monster of its kind. */
  readonly maxHealth?: number;
  readonly statuses?: readonly Running[];
  readonly raised?: Raised;
  readonly windup?: Windup;
  /** Wounds no longer make it flee. */
  readonly rallied?: boolean;
  /** It has been seen to stop running, so it has nowhere better to go. */
  readonly cornered?: boolean;
}

/** The monsters in sight, with all that are awake taken to be after the hero. */
export function plainBeliefs({ monsters, allies, hero }: GameView): Belief[] {
  return [...monsters, ...allies].map((monster) => ({
    ...monster,
    state: monster.asleep ? "asleep" : monster.fleeing ? "fleeing" : "hunting",
    lastKnown: monster.asleep || monster.fleeing ? NO_CELL : hero.cell,
  }));
}

/** Puts the monsters on a floor. Those of a kind that comes in packs are taken to be one pack. */
export function placeBeliefs({ floor, program }: GameState, beliefs: readonly Belief[]): void {
  for (const [index, belief] of beliefs.entries()) {
    const { kind, cell, state, health, statuses = NO_STATUSES, raised = NOTHING_RAISED } = belief;
    const profile = program.profile(kind, statuses, raised);
    const comesInPacks = profile.pack > 1;
    const pack = comesInPacks ? beliefs.findIndex((other) => other.kind === kind) : index;
    const monster = newMonster(program, { kind, cell, state, pack });
    placeMonster(floor, monster);
    monster.id = belief.id;
    resemble(monster, {
      health,
      maxHealth: belief.maxHealth ?? kind.hp + profile.extraHealth,
      statuses,
      raised,
    });
    monster.lastKnown = belief.lastKnown ?? NO_CELL;
    monster.cooldown = belief.cooldown ?? 0;
    monster.hasSeenHero = state === "hunting" || state === "fleeing";
    monster.wasGreeted = true;
    monster.windup = belief.windup;
    monster.rallied = belief.rallied ?? false;
  }
  floor.packsMade = beliefs.length;
}
