import { builtInPlayers } from "@amulets/bot";
import type { GameData, Goal } from "@amulets/content";
import { ContentError } from "@amulets/engine";
import { CallError } from "../batch/errors.js";
import { measuringPlayer } from "../players/choice.js";
import type { Estimate } from "../stats/estimate.js";
import { checkSubjects, type Measure, measureLabel, needsTrials, type Unit, unitOf } from "./measure.js";
import { className } from "./sample.js";

export interface Bounds {
  readonly low: number;
  readonly high: number;
}

/** Whether a goal's interval lies inside its range, outside it, or across an end. */
export type GoalStatus = "met" | "missed" | "unclear";

/** A goal of balance.txt with nothing left to a default, and its range in the measure's own unit. */
export interface Target {
  readonly id: string;
  /** Such as `Win rate, Mage, classic player`. */
  readonly label: string;
  readonly measure: Measure;
  readonly classes: readonly string[];
  readonly player: string;
  readonly range: Bounds;
}

/** How a goal fared. */
export interface GoalResult extends Target {
  readonly estimate: Estimate;
  /** The confidence of that interval. It is above 95% where the goal could be looked at more than once. */
  readonly confidence: number;
  readonly runs: number;
  readonly status: GoalStatus;
}

export interface GoalChoice {
  /** The ids of the goals to hold the game to. The default is all. */
  readonly goals?: readonly string[];
  /** Plays the goals that name no player. The default is the one that the game names, or else `classic`. */
  readonly player?: string;
  /** Given to that player, also where a goal names it. */
  readonly playerOptions?: Readonly<Record<string, string>>;
}

/** Those that take restricted play are left out, unless the caller can play `trials`. */
export function chooseTargets(
  data: GameData,
  choice: GoalChoice,
  { trials = false }: { trials?: boolean } = {},
): Target[] {
  const { goals } = choice;
  const player = measuringPlayer(data, choice);
  const ids = data.goals.map(({ id }) => id);
  if (ids.length === 0) {
    throw new CallError("the game has no goals; give it, or a mod, a balance.txt with a [goal] record");
  }
  const unknown = goals?.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new CallError(`there is no goal "${unknown}"; the goals are ${ids.join(", ")}`);
  const isBeyond = ({ measure }: Goal): boolean => !trials && needsTrials({ name: measure });
  const beyond = data.goals.find((goal) => goals?.includes(goal.id) && isBeyond(goal));
  if (beyond) throw new CallError(`goal ${beyond.id} takes restricted play, so only the gate can judge it`);
  return data.goals
    .filter((goal) => (goals?.length ? goals.includes(goal.id) : !isBeyond(goal)))
    .map((goal) => {
      // Content never gets to name a module: that would run a mod's code.
      if (
        goal.player !== undefined &&
        goal.player !== player &&
        !Object.hasOwn(builtInPlayers, goal.player)
      ) {
        const known = Object.keys(builtInPlayers).join(", ");
        throw new ContentError(
          `goal ${goal.id} names the player "${goal.player}", but the players are ${known}`,
        );
      }
      return checked(targetOf(goal, data, player), data);
    });
}

function checked(target: Target, data: GameData): Target {
  try {
    checkSubjects(target.measure, data);
  } catch (error) {
    throw error instanceof CallError ? new ContentError(`goal ${target.id}: ${error.message}`) : error;
  }
  return target;
}

export function targetOf(goal: Goal, data: GameData, defaultPlayer: string): Target {
  const measure: Measure = { name: goal.measure, floor: goal.floor, monster: goal.monster, of: goal.of };
  const classId = goal.measure === "class_gap" ? undefined : goal.class;
  const scaled = (end: number): number =>
    unitOf(measure) === "rate" ? Number((end / 100).toPrecision(12)) : end;
  const about = [
    measureLabel(measure),
    classId && className(data, classId),
    goal.player && `${goal.player} player`,
  ];
  return {
    id: goal.id,
    label: about.filter(Boolean).join(", "),
    measure,
    classes: classId === undefined ? data.classes.map(({ id }) => id) : [classId],
    player: goal.player ?? defaultPlayer,
    range: { low: scaled(goal.between.low), high: scaled(goal.between.high) },
  };
}

/** Met when the whole interval lies in the range, ends included; missed when none of it does. */
export function statusOf(estimate: Estimate, range: Bounds): GoalStatus {
  if (estimate.low >= range.low && estimate.high <= range.high) return "met";
  return estimate.high < range.low || estimate.low > range.high ? "missed" : "unclear";
}

export function isWithin(value: number, { low, high }: Bounds): boolean {
  return value >= low && value <= high;
}

/** As it was written: `10% to 25%`. */
export function rangeText({ low, high }: Bounds, unit: Unit): string {
  return [low, high]
    .map((end) => (unit === "rate" ? `${Number((100 * end).toPrecision(12))}%` : end))
    .join(" to ");
}
