import { hasOwnMonsterEvent } from "../behavior/statuses.js";
import { isHero, refreshProfile, setTurns } from "../creatures/creature.js";
import { NO_CONDITIONS } from "../hero/hero.js";
import type { Creature } from "../state.js";

type Pairs = readonly (readonly [id: string, value: number])[];

/** The facts about a creature that format 1 has no place for. Each is left out while it is empty. */
export interface Novelties {
  /** Those that `conditions`, `fear` and `confusion` don't hold, with their turns. */
  readonly statuses?: Pairs;
  readonly raised?: Pairs;
  readonly energy?: number;
  readonly readyAt?: Pairs;
}

export function noveltiesOf(creature: Creature): Novelties {
  const { raised, energy, readyAt } = creature;
  const statuses = creature.statuses
    .filter(
      ({ kind: { id } }) => !(isHero(creature) ? Object.hasOwn(NO_CONDITIONS, id) : hasOwnMonsterEvent(id)),
    )
    .map(({ kind, turns }) => [kind.id, turns] as const);
  return {
    ...(statuses.length > 0 && { statuses }),
    ...(raised.size > 0 && { raised: [...raised] }),
    ...(energy !== 0 && { energy }),
    ...(readyAt.size > 0 && { readyAt: [...readyAt] }),
  };
}

export function restoreNovelties(
  creature: Creature,
  { statuses = [], raised = [], energy = 0, readyAt }: Novelties,
): void {
  for (const [id, turns] of statuses) setTurns(creature, id, turns);
  if (raised.length > 0) creature.raised = new Map(raised);
  creature.energy = energy;
  if (readyAt) creature.readyAt = new Map(readyAt);
  refreshProfile(creature);
}
