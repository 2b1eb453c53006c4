import type { GameData, MeasureName } from "@amulets/content";
import { CallError } from "../batch/errors.js";
import type { PlayerChoice } from "../players/choice.js";

/** Something about a game that has a number. `death_rate` needs a floor, and `hits_to_kill` a monster's id. */
export interface Measure {
  readonly name: MeasureName;
  readonly floor?: number;
  readonly monster?: string;
}

/** What is measured, and who plays. */
export interface MeasureChoice extends PlayerChoice {
  /** The default is the win rate. */
  readonly measure?: Measure;
}

/** Rates are fractions of 1 everywhere but in balance.txt and in what people read. */
export type Unit = "rate" | "floors" | "hits";

interface MeasureKind {
  readonly label: string;
  readonly unit: Unit;
  /** What more of it makes the game, where that is plain. */
  readonly moreIs?: "easier" | "harder";
}

export const MEASURES: Readonly<Record<MeasureName, MeasureKind>> = {
  win_rate: { label: "Win rate", unit: "rate", moreIs: "easier" },
  stuck_rate: { label: "Stuck rate", unit: "rate" },
  amulet_left_rate: { label: "Runs that left an Amulet", unit: "rate" },
  class_gap: { label: "Gap between the classes' win rates", unit: "rate" },
  top_killer_share: { label: "Top killer's share of deaths", unit: "rate" },
  death_rate: { label: "Death rate", unit: "rate", moreIs: "harder" },
  mean_floor: { label: "Mean floor", unit: "floors", moreIs: "easier" },
  hits_to_kill: { label: "Hits to kill", unit: "hits", moreIs: "harder" },
};

const measureNames: readonly string[] = Object.keys(MEASURES);

export const WIN_RATE: Measure = { name: "win_rate" };

export function unitOf(measure: Measure): Unit {
  return MEASURES[measure.name].unit;
}

/** Whether it takes runs to measure. If not, the data gives it, with no interval. */
export function needsRuns(measure: Measure): boolean {
  return measure.name !== "hits_to_kill";
}

export function measureLabel({ name, floor, monster }: Measure): string {
  const { label } = MEASURES[name];
  if (name === "death_rate") return `${label} on floor ${floor}`;
  return name === "hits_to_kill" ? `${label} ${monster}` : label;
}

/** Refuses a measure that can't be taken of these classes in this game. */
export function checkMeasure(
  { name, floor, monster }: Measure,
  data: GameData,
  classes: readonly string[],
): void {
  if (!measureNames.includes(name)) {
    throw new CallError(`there is no measure "${name}"; the measures are ${measureNames.join(", ")}`);
  }
  if (name === "death_rate") {
    const { lastFloor } = data.rules;
    if (floor === undefined) throw new CallError("death_rate needs a floor, such as --floor 4");
    if (!Number.isInteger(floor) || floor < 1 || floor > lastFloor) {
      throw new CallError(`there is no floor ${floor}; the floors are 1 to ${lastFloor}`);
    }
  } else if (floor !== undefined) {
    throw new CallError(`a floor goes with the measure death_rate, not with ${name}`);
  }
  if (name === "hits_to_kill") {
    if (monster === undefined) throw new CallError("hits_to_kill needs a monster's id: add --monster ID");
    if (!data.monsters.some(({ id }) => id === monster))
      throw new CallError(`there is no monster "${monster}"`);
  } else if (monster !== undefined) {
    throw new CallError(`a monster goes with the measure hits_to_kill, not with ${name}`);
  }
  if (name === "class_gap" && classes.length < 2) throw new CallError("class_gap needs two or more classes");
}

/** What is shown for each class beside a measure of all: a gap is no class's own. */
export function classMeasure(measure: Measure): Measure {
  return measure.name === "class_gap" ? WIN_RATE : measure;
}
