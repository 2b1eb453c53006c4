import { type GameData, includesFloor, type MonsterKind } from "@amulets/content";
import type { Profile } from "../behavior/profile.js";
import { programOf } from "../behavior/program.js";
import { DISGUISED, SLEEPLESS, VAULT_ONLY } from "../behavior/qualities.js";
import { NO_STATUSES, NOTHING_RAISED, refreshProfile } from "../creatures/creature.js";
import { rollHealth } from "../creatures/health.js";
import { drawLoot } from "../dungeon/loot.js";
import { comesUp, type Outlook } from "../dungeon/odds.js";
import type { Site } from "../dungeon/site.js";
import type { Monster, MonsterState } from "../state.js";
import { rollGuise } from "./disguise.js";
import { type Arrival, MOST_LOOT, newMonster, placeMonster } from "./monster.js";

/** While a floor is being built, its site has no `turn`. */
export function addMonster(site: Site, arrival: Arrival): Monster {
  const { data, dice, floor, turn } = site;
  const { carries, carryChance } = arrival.kind;
  const monster = newMonster(programOf(data), arrival);
  rollHealth(monster, { dice, floor, turn: turn ?? 0 });
  if (monster.profile.is & DISGUISED) monster.guise = rollGuise(data, dice);
  if (carries !== undefined && turn === undefined && comesUp(site, carryChance))
    monster.loot = drawLoot(site, carries).slice(0, MOST_LOOT);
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
export function chooseMonsterKind({ data, dice, floor }: Outlook): MonsterKind | undefined {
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
