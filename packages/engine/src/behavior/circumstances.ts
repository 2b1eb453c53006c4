import { type Behavior, type Circumstance, QUALITIES, type Quality } from "@amulets/content";
import { isHero, isMonster } from "../creatures/creature.js";
import { OPEN_DOOR } from "../dungeon/terrain.js";
import { canSeeMonster } from "../hero/perception.js";
import type { Creature, MonsterState } from "../state.js";
import { holdsGround } from "../terrain/footing.js";
import { bitOf } from "./qualities.js";
import { isRun, type Surroundings } from "./scope.js";

type Test = (creature: Creature, state: Surroundings) => boolean;

function isMinded(...states: readonly MonsterState[]): Test {
  return (creature) => isMonster(creature) && states.includes(creature.state);
}

const CIRCUMSTANCE_TESTS: Readonly<Record<Circumstance, Test>> = {
  hero: (creature) => isHero(creature),
  sleeping: isMinded("asleep"),
  unaware: isMinded("asleep", "wandering"),
  hunting: isMinded("hunting"),
  fleeing: isMinded("fleeing"),
  seen: (creature, state) => !isRun(state) || !isMonster(creature) || canSeeMonster(state, creature),
  in_doorway: ({ cell }, state) => isRun(state) && state.floor.terrain[cell] === OPEN_DOOR,
};

/** What `self.is(name)` asks. A name with several meanings holds if any of them does. */
export function testFor(name: string, { monsters, terrains, fields }: Behavior): Test {
  const bit = Object.hasOwn(QUALITIES, name) ? bitOf(name as Quality) : 0;
  const tests: Test[] = [({ profile }): boolean => profile.names.has(name) || (profile.is & bit) !== 0];
  if (Object.hasOwn(CIRCUMSTANCE_TESTS, name)) tests.push(CIRCUMSTANCE_TESTS[name as Circumstance]);
  if (monsters.some(({ id }) => id === name))
    tests.push((creature) => isMonster(creature) && creature.kind.id === name);
  if (terrains.has(name) || fields.has(name))
    tests.push(({ cell }, state) => isRun(state) && holdsGround(state.floor, cell, name));
  return tests.length === 1
    ? tests[0]!
    : (creature, state): boolean => tests.some((test) => test(creature, state));
}
