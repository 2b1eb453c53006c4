import { questOf } from "@amulets/content";
import type { Refusal } from "../actions.js";
import { ALOFT } from "../behavior/qualities.js";
import { fire } from "../behavior/triggers.js";
import { removeMonster } from "../combat/harm.js";
import { diceFor } from "../dice.js";
import { nearestCell } from "../dungeon/bands.js";
import { buildFloor, type Run } from "../dungeon/build-floor.js";
import { amuletOn } from "../dungeon/floor.js";
import { stairsUpOf } from "../dungeon/plot.js";
import { advanceQuest, amuletDueAt, isGuarded, isQuestDone } from "../dungeon/quest.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { lookAround } from "../hero/perception.js";
import { companionsOf, joinHero, leaveFloor } from "../monsters/companions.js";
import type { Floor, GameState, Monster } from "../state.js";
import { isFirm } from "../terrain/footing.js";
import { catchUpGround } from "../terrain/tending.js";
import { endRun } from "./ending.js";
import { ask, type Outcome } from "./outcome.js";

/** Builds a floor from the run's dice, or with `floor_seeds` from the seed and the depth alone. */
export function floorFor(run: Run, depth: number): Floor {
  const { data, seed, dice, journey, hero } = run;
  // A floor that is made anew must not be the same again.
  const isAgain = journey !== undefined && journey.floorsMade > 0 && depth <= journey.deepest;
  const own = data.rules.floorSeeds && !isAgain ? diceFor(seed, depth, "building") : dice;
  return buildFloor({ data, seed, dice: own, journey, hero }, depth);
}

export function areStairsSealed({ floor, rules }: GameState): boolean {
  return (rules.amuletSealsStairs && amuletOn(floor) !== undefined) || isGuarded(floor);
}

export function takeStairs(state: GameState): Outcome {
  const { floor, hero, data } = state;
  // A floor may have been made the last since it was saved.
  if (hero.cell !== floor.stairs || floor.depth >= data.rules.lastFloor) return "no_stairs_here";
  if (hero.profile.is & ALOFT) return "out_of_reach";
  if (isGuarded(floor)) return "stairs_guarded";
  if (areStairsSealed(state)) return "stairs_sealed";
  const isLostForGood = questOf(data).amulets > 0 && data.game?.amuletsLie !== "until_taken";
  if (amuletOn(floor) !== undefined && isLostForGood) return ask(state, { type: "leave_amulet" });
  return goDown(state, { fell: false });
}

export function goDown(state: GameState, { fell }: { fell: boolean }): Outcome {
  state.journey.due = undefined;
  state.leave?.(fell ? "fall" : "stairs");
  const { depth } = state.floor;
  // Built first, so that content which can't make the floor leaves the run as it was.
  const next = floorAt(state, depth + 1);
  state.emit({ type: "floor_left", depth, fell, amuletLeft: amuletOn(state.floor) !== undefined });
  state.turn++;
  enterFloor(state, next, fell ? [] : companionsOf(state));
  return "turn_cut_short";
}

/** Why the hero couldn't take this floor's stairs up, even standing on them. */
export function whyNoClimb(state: GameState): Refusal | undefined {
  const { data, hero, floor, rules } = state;
  if (data.game?.climbs === "with_amulets" && hero.amulets < rules.amuletFloors.length)
    return "climb_needs_amulets";
  return floor.depth === 1 && !(data.game?.win === "escape" && isQuestDone(state)) ? "no_way_out" : undefined;
}

export function takeStairsUp(state: GameState): Outcome {
  const { floor, hero } = state;
  const { depth } = floor;
  if (hero.cell !== stairsUpOf(floor)) return "no_stairs_up_here";
  const refusal = hero.profile.is & ALOFT ? "out_of_reach" : whyNoClimb(state);
  if (refusal !== undefined) return refusal;
  if (depth > 1) state.leave?.("stairs");
  const next = depth > 1 ? floorAt(state, depth - 1) : undefined;
  state.emit({ type: "floor_climbed", depth });
  state.turn++;
  if (next === undefined) endRun(state, { type: "won" });
  else enterFloor(state, next, companionsOf(state), headOfStairs(next));
  return "turn_cut_short";
}

/** Where a climber comes up. It is never behind a lock whose key is on the other side. */
function headOfStairs(floor: Floor): Cell {
  const { plot, start, stairs, ground, maps } = floor;
  const isAnywhere = plot?.startsAnywhere && plot.stairsUp !== start;
  const isShutOff =
    stairs === NO_CELL || (ground !== undefined && maps.distancesFrom(start).at(stairs) === UNREACHABLE);
  return isAnywhere || isShutOff ? start : stairs;
}

function floorAt(state: GameState, depth: number): Floor {
  const kept = state.journey.kept.find((floor) => floor.depth === depth);
  if (kept === undefined) return floorFor(state, depth);
  // An Amulet that lay on several floors has been taken from another.
  const spare = amuletDueAt(state, depth) === undefined ? amuletOn(kept) : undefined;
  if (spare !== undefined) kept.piles.splice(kept.piles.indexOf(spare), 1);
  return kept;
}

export function enterFloor(
  state: GameState,
  floor: Floor,
  companions: readonly Monster[] = [],
  arrival: Cell = floor.start,
): void {
  const { journey, data, floor: left } = state;
  for (const companion of companions) leaveFloor(state, companion);
  const isFirstVisit = floor.depth > journey.deepest || floor === left;
  if (data.game?.keepsFloors && floor !== left) {
    left.monsters = left.monsters.filter(({ health }) => health > 0);
    journey.kept = [...journey.kept.filter((other) => other !== floor), left];
  }
  journey.deepest = Math.max(journey.deepest, floor.depth);
  state.floor = floor;
  catchUpGround(state);
  floor.enteredOnTurn = state.turn;
  // A monster may be standing on the stairs of a floor that was kept.
  const isFree = (cell: Cell): boolean => floor.occupants[cell] === undefined && isFirm(floor, cell);
  state.hero.cell = floor.occupants[arrival]
    ? (nearestCell(floor, arrival, isFree) ?? clearedOf(state, arrival))
    : arrival;
  // Fresh dice for each floor let two versions of a game fall back into step after they have differed.
  if (state.rules.floorSeeds && isFirstVisit) state.dice = diceFor(state.seed, floor.depth, "playing");
  state.emit({
    type: "floor_entered",
    depth: floor.depth,
    holdsAmulet: amuletDueAt(state, floor.depth) !== undefined,
  });
  const message = floor.plot?.plans
    ?.map((id) => state.program.behavior.plans.get(id))
    .flatMap((plan) => (plan?.type === "floor" ? (plan.message ?? []) : []))
    .at(-1);
  if (message !== undefined) state.emit({ type: "floor_felt", message });
  for (const companion of companions) joinHero(state, companion);
  lookAround(state);
  fire(state, state.hero, state.hero.profile.onArrive, state.hero);
  if (floor !== left && data.game?.win !== undefined && floor.depth === questOf(data).depth && isFirstVisit)
    advanceQuest(state);
}

/** On a floor so crowded that there is nowhere else, whoever stands there makes way for good. */
function clearedOf(state: GameState, cell: Cell): Cell {
  removeMonster(state, state.floor.occupants[cell]!);
  return cell;
}

/** The hero has just picked up an Amulet. */
export function takeAmulet(state: GameState): Outcome {
  const { floor, hero, rules, journey } = state;
  const { win, amulets } = questOf(state.data);
  journey.amuletsTaken = [...journey.amuletsTaken, amuletDueAt(state, floor.depth) ?? floor.depth];
  if (++hero.amulets >= amulets && win === "amulets") {
    state.turn++;
    endRun(state, { type: "won" });
    return "turn_cut_short";
  }
  if (rules.amuletSealsStairs && amuletOn(floor) === undefined) state.emit({ type: "stairs_unsealed" });
  if (hero.amulets === amulets) advanceQuest(state);
  return "turn_spent";
}
