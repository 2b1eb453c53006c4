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
}

export function noveltiesOf(creature: Creature): Novelties {
  const { raised, energy } = creature;
  const statuses = creature.statuses
    .filter(
      ({ kind: { id } }) => !(isHero(creature) ? Object.hasOwn(NO_CONDITIONS, id) : hasOwnMonsterEvent(id)),
    )
    .map(({ kind, turns }) => [kind.id, turns] as const);
  return {
    ...(statuses.length > 0 && { statuses }),
    ...(raised.size > 0 && { raised: [...raised] }),
    ...(energy !== 0 && { energy }),
  };
}

export function restoreNovelties(
  creature: Creature,
  { statuses = [], raised = [], energy = 0 }: Novelties,
): void {
  for (const [id, turns] of statuses) setTurns(creature, id, turns);
  if (raised.length > 0) creature.raised = new Map(raised);
  creature.energy = energy;
  refreshProfile(creature);
}
