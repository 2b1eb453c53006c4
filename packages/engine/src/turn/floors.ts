import type { GameData } from "@amulets/content";
import { ALOFT } from "../behavior/qualities.js";
import { fire } from "../behavior/triggers.js";
import { type Dice, diceFor } from "../dice.js";
import { buildFloor } from "../dungeon/build-floor.js";
import { amuletOn } from "../dungeon/floor.js";
import { lookAround } from "../hero/perception.js";
import { companionsOf, joinHero, leaveFloor } from "../monsters/skirmish.js";
import type { Floor, GameState, Monster } from "../state.js";
import { endRun } from "./ending.js";
import { ask, type Outcome } from "./outcome.js";

/** Builds a floor from the run's dice, or with `floor_seeds` from the seed and the depth alone. */
export function floorFor(
  { data, seed, dice }: { data: GameData; seed: number; dice: Dice },
  depth: number,
): Floor {
  return buildFloor(data, depth, data.rules.floorSeeds ? diceFor(seed, depth, "building") : dice);
}

export function areStairsSealed({ floor, rules }: GameState): boolean {
  return rules.amuletSealsStairs && amuletOn(floor) !== undefined;
}

export function takeStairs(state: GameState): Outcome {
  if (state.hero.cell !== state.floor.stairs) return "no_stairs_here";
  if (state.hero.profile.is & ALOFT) return "out_of_reach";
  if (areStairsSealed(state)) return "stairs_sealed";
  if (amuletOn(state.floor) !== undefined) return ask(state, { type: "leave_amulet" });
  return goDown(state, { fell: false });
}

export function goDown(state: GameState, { fell }: { fell: boolean }): Outcome {
  state.leave?.(fell ? "fall" : "stairs");
  const { depth } = state.floor;
  // Built first, so that content which can't make the floor leaves the run as it was.
  const next = floorFor(state, depth + 1);
  state.emit({ type: "floor_left", depth, fell, amuletLeft: amuletOn(state.floor) !== undefined });
  state.turn++;
  enterFloor(state, next, fell ? [] : companionsOf(state));
  return "turn_cut_short";
}

export function enterFloor(state: GameState, floor: Floor, companions: readonly Monster[] = []): void {
  for (const companion of companions) leaveFloor(state, companion);
  state.journey.deepest = Math.max(state.journey.deepest, floor.depth);
  state.floor = floor;
  floor.enteredOnTurn = state.turn;
  state.hero.cell = floor.start;
  // Fresh dice for each floor let two versions of a game fall back into step after they have differed.
  if (state.rules.floorSeeds) state.dice = diceFor(state.seed, floor.depth, "playing");
  state.emit({
    type: "floor_entered",
    depth: floor.depth,
    holdsAmulet: state.rules.amuletFloors.includes(floor.depth),
  });
  for (const companion of companions) joinHero(state, companion);
  lookAround(state);
  fire(state, state.hero, state.hero.profile.onArrive, state.hero);
}

export function takeStairsUp(_state: GameState): Outcome {
  return "no_stairs_here";
}

/** The hero has just picked up an Amulet. */
export function takeAmulet(state: GameState): Outcome {
  const { floor, hero, rules } = state;
  if (++hero.amulets >= rules.amuletFloors.length) {
    state.turn++;
    endRun(state, { type: "won" });
    return "turn_cut_short";
  }
  if (rules.amuletSealsStairs && amuletOn(floor) === undefined) state.emit({ type: "stairs_unsealed" });
  return "turn_spent";
}
