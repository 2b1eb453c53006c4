import type { GameData } from "@amulets/content";
import { type Dice, diceFor } from "../dice.js";
import { buildFloor } from "../dungeon/build-floor.js";
import { amuletOn } from "../dungeon/floor.js";
import { lookAround } from "../hero/perception.js";
import type { Floor, GameState } from "../state.js";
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
  enterFloor(state, next);
  return "turn_cut_short";
}

export function enterFloor(state: GameState, floor: Floor): void {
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
  lookAround(state);
}
