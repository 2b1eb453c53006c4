import { type GameData, includesFloor, type MonsterKind } from "@amulets/content";
import type { Profile } from "../behavior/profile.js";
import { programOf } from "../behavior/program.js";
import { DISGUISED, SLEEPLESS, VAULT_ONLY } from "../behavior/qualities.js";
import { NO_STATUSES, NOTHING_RAISED, refreshProfile } from "../creatures/creature.js";
import { rollHealth } from "../creatures/health.js";
import type { Site } from "../dungeon/site.js";
import type { Monster, MonsterState } from "../state.js";
import { rollGuise } from "./disguise.js";
import { type Arrival, newMonster, placeMonster } from "./monster.js";

/** While a floor is being built, `turn` is 0. */
export function addMonster(
  { data, dice, floor, turn = 0 }: Site & { readonly turn?: number },
  arrival: Arrival,
): Monster {
  const monster = newMonster(programOf(data), arrival);
  rollHealth(monster, { dice, floor, turn });
  if (monster.profile.is & DISGUISED) monster.guise = rollGuise(data, dice);
  placeMonster(floor, monster);
  return monster;
}

/** Gives a monster traits beside its kind's, in place of any that it was given before. */
export function giveTraits(monster: Monster, ids: readonly string[]): void {
  const { traits } = monster.profile.program.behavior;
  const parts = ids.flatMap((id) => traits.get(id) ?? []).map((bundle) => ({ bundle, given: 1 }));
  refreshProfile(monster, { key: parts.map(({ bundle }) => bundle.id).join(), parts });
}

export function profileOfKind(data: GameData, kind: MonsterKind): Profile {
  return programOf(data).profile(kind, NO_STATUSES, NOTHING_RAISED);
}

/** A kind of this floor, or now and then of a deeper one. */
export function chooseMonsterKind({ data, dice, floor }: Site): MonsterKind | undefined {
  const { deeperOneIn, deeperFloors } = data.rules;
  const deeper = dice.oneIn(deeperOneIn) ? monsterKindsOn(data, floor.depth + deeperFloors) : [];
  return dice.pick(deeper.length > 0 ? deeper : monsterKindsOn(data, floor.depth));
}

export function rollStartingState({ data, dice }: Site, kind: MonsterKind): MonsterState {
  return profileOfKind(data, kind).is & SLEEPLESS || dice.oneIn(data.rules.awakeOneIn)
    ? "wandering"
    : "asleep";
}

/** The kinds that roam a floor, as opposed to guarding its vault. */
export function monsterKindsOn(data: GameData, depth: number): MonsterKind[] {
  return data.monsters.filter(
    (kind) => includesFloor(kind.floors, depth) && !(profileOfKind(data, kind).is & VAULT_ONLY),
  );
}
