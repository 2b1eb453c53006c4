import type { GameData } from "@amulets/content";
import { FUEL } from "../behavior/effects.js";
import { rollHealth } from "../creatures/health.js";
import { Dice, LARGEST_SEED } from "../dice.js";
import { newJourney } from "../dungeon/journey.js";
import { newHero } from "../hero/new-hero.js";
import { noticeMonsters } from "../hero/perception.js";
import { dealLooks } from "../items/looks.js";
import type { Floor, GameState } from "../state.js";
import { awaitHero } from "./end-turn.js";
import { enterFloor, floorFor } from "./floors.js";
import { newState } from "./new-state.js";

/** With the content, this fixes a run. */
export interface RunStart {
  /** From 1 to 2³² − 1. With the class and the actions, it fixes the whole run. */
  readonly seed: number;
  readonly classId: string;
}

/** A run at its first turn, on floor 1 unless `makeFloor` says otherwise. */
export function startRun(
  data: GameData,
  { seed, classId }: RunStart,
  makeFloor?: (dice: Dice) => Floor,
): GameState {
  if (!Number.isInteger(seed) || seed < 1 || seed > LARGEST_SEED) {
    throw new RangeError(`A seed is a whole number from 1 to ${LARGEST_SEED}, not ${seed}.`);
  }
  const classKind = data.classes.find(({ id }) => id === classId);
  if (classKind === undefined) {
    throw new RangeError(
      `No class is called '${classId}'. There are: ${data.classes.map(({ id }) => id).join(", ")}.`,
    );
  }

  const dice = new Dice(seed);
  const journey = newJourney();
  const floor = makeFloor?.(dice) ?? floorFor({ data, seed, dice, journey }, 1);
  // A run that starts lower down is granted the Amulets above.
  journey.amuletsTaken = data.rules.amuletFloors.filter((home) => home < floor.depth);
  journey.floorsMade = 1;
  const state = newState(data, {
    seed,
    dice,
    hero: newHero(data, classKind, dice),
    floor,
    journey,
    looks: dealLooks(data, dice),
    identified: new Set(classKind.kit.map(({ id }) => id)),
    fuel: FUEL,
  });
  rollHealth(state.hero, state);
  enterFloor(state, floor);
  awaitHero(state);
  noticeMonsters(state);
  return state;
}
