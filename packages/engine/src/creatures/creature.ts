import type { ClassKind, MonsterKind } from "@amulets/content";
import type { Outfit, Profile } from "../behavior/profile.js";
import type { Program } from "../behavior/program.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Creature, GameState, Hero, Monster, Raised, Running } from "../state.js";

export const NO_STATUSES: readonly Running[] = [];
export const NOTHING_RAISED: Raised = new Map();
export const ALL_READY: ReadonlyMap<string, number> = new Map();

/** What the hero and the monsters have in common. */
export abstract class LiveCreature implements Creature {
  cell: Cell = NO_CELL;
  health: number = 0;
  maxHealth: number = 0;
  energy: number = 0;
  statuses: readonly Running[] = NO_STATUSES;
  raised: Raised = NOTHING_RAISED;
  readyAt: ReadonlyMap<string, number> = ALL_READY;
  declare profile: Profile;

  protected constructor(program: Program, kind: MonsterKind | ClassKind) {
    // Not enumerable, so that a creature prints and compares as the facts about it.
    Object.defineProperty(this, "profile", { value: program.plainProfile(kind), writable: true });
  }
}

export function isHero(creature: Creature): creature is Hero {
  return "classKind" in creature;
}

export function isMonster(creature: Creature): creature is Monster {
  return !isHero(creature);
}

/** To be called after its kind, its statuses or its raised stats have changed. */
export function refreshProfile(creature: Creature, outfit: Outfit = creature.profile.outfit): void {
  const kind = isMonster(creature) ? creature.kind : creature.profile.kind;
  creature.profile = creature.profile.program.profile(kind, creature.statuses, creature.raised, outfit);
}

export function turnsOf({ statuses }: Creature, id: string): number {
  for (const running of statuses) if (running.kind.id === id) return running.turns;
  return 0;
}

/** Starts, changes or, with 0, drops a status. Nothing is told of it, and nothing follows from it. */
export function setTurns(creature: Creature, id: string, turns: number): void {
  const { statuses } = creature;
  const index = statuses.findIndex(({ kind }) => kind.id === id);
  if (index >= 0 && turns > 0) {
    creature.statuses = statuses.with(index, { kind: statuses[index]!.kind, turns });
    return;
  }
  const { behavior, statusOrder } = creature.profile.program;
  if (index < 0 && turns <= 0) return;
  creature.statuses =
    index >= 0
      ? statuses.toSpliced(index, 1)
      : [...statuses, { kind: behavior.statuses.get(id)!, turns }].sort(
          (a, b) => statusOrder.get(a.kind.id)! - statusOrder.get(b.kind.id)!,
        );
  refreshProfile(creature);
}

export function creatureAt({ floor, hero }: GameState, cell: Cell): Creature | undefined {
  return cell === hero.cell ? hero : floor.occupants[cell];
}
