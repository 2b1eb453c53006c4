import { type GameData, MEASURE_KEYS, type MeasureName } from "@amulets/content";
import type { Needs } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import type { PlayerChoice } from "../players/choice.js";
import { itemsNamed, subjectsOf } from "../worth/subjects.js";

/** Something about a game that has a number. Its other keys are those of a goal. */
export interface Measure {
  readonly name: MeasureName;
  readonly floor?: number;
  readonly monster?: string;
  readonly of?: readonly string[];
}

/** What is measured, and who plays. */
export interface MeasureChoice extends PlayerChoice {
  /** The default is the win rate. */
  readonly measure?: Measure;
}

/** Rates are fractions of 1 everywhere but in balance.txt and in what people read. */
export type Unit = "rate" | "floors" | "hits" | "health" | "times" | "points" | "things";

interface MeasureKind {
  readonly label: string;
  readonly unit: Unit;
  /** What more of it makes the game, where that is plain. */
  readonly moreIs?: "easier" | "harder";
  /** What it is read from, if not from how the runs ended. */
  readonly from?: "details" | "trials";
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
  mean_damage: { label: "Damage taken", unit: "health", from: "details" },
  close_calls: { label: "Close calls", unit: "times", from: "details" },
  rest_share: { label: "Rests among decisions", unit: "rate", from: "details" },
  hero_health: { label: "The hero's most health", unit: "health", moreIs: "easier", from: "details" },
  hero_strength: { label: "The hero's strength", unit: "points", moreIs: "easier", from: "details" },
  hero_defense: { label: "The hero's defence", unit: "points", moreIs: "easier", from: "details" },
  hero_damage: { label: "The hero's melee damage", unit: "points", moreIs: "easier", from: "details" },
  least_damage_share: {
    label: "Mildest floor's damage against the hardest's",
    unit: "rate",
    from: "details",
  },
  unguarded_death_share: { label: "Deaths on unguarded floors", unit: "rate", from: "details" },
  shared_kinds: { label: "Kinds that two runs share", unit: "rate", from: "details" },
  build_win_rate: { label: "Win rate with", unit: "rate", moreIs: "easier", from: "details" },
  least_pick_rate: { label: "Offers taken, of the least chosen", unit: "rate", from: "details" },
  most_pick_rate: { label: "Offers taken, of the most chosen", unit: "rate", from: "details" },
  worth: { label: "Worth of", unit: "rate", from: "trials" },
  worth_lead: { label: "Lead of the worthiest over the median", unit: "rate", from: "trials" },
  useless_things: { label: "Useless things", unit: "things", from: "trials" },
  dominant_things: { label: "Dominant things", unit: "things", from: "trials" },
};

const measureNames: readonly string[] = Object.keys(MEASURES);

export const WIN_RATE: Measure = { name: "win_rate" };

export function unitOf(measure: Measure): Unit {
  return MEASURES[measure.name].unit;
}

/** Whether it takes runs to measure. If not, the data gives it, with no interval. */
export function needsRuns({ name, floor }: Measure): boolean {
  return name !== "hits_to_kill" || floor !== undefined;
}

/** Whether it takes restricted play, which only the gate and `worth` do. */
export function needsTrials({ name }: Measure): boolean {
  return MEASURES[name].from === "trials";
}

/** What a batch must ask for, to be measured by all of these. */
export function needsOf(...measures: readonly Measure[]): Needs {
  const hitsOn = measures.flatMap(({ name, floor }) => (name === "hits_to_kill" ? (floor ?? []) : []));
  return {
    ...(measures.some(({ name }) => MEASURES[name].from === "details") && { details: true }),
    ...(measures.some(needsTrials) && { things: true, usage: "all" }),
    ...(hitsOn.length > 0 && { hitsOn: [...new Set(hitsOn)] }),
  };
}

export function measureLabel({ name, floor, monster, of }: Measure): string {
  const which = of && (MEASURE_KEYS[name].of === "needed" ? of.join(" and ") : `(${of.join(", ")})`);
  const where = floor && (name === "least_damage_share" ? `from floor ${floor}` : `on floor ${floor}`);
  return [MEASURES[name].label, monster, which, where].filter(Boolean).join(" ");
}

const KEY_WORDS = {
  floor: { noun: "a floor", needed: "a floor, such as --floor 4" },
  monster: { noun: "a monster", needed: "a monster's id: add --monster ID" },
  of: { noun: "--of", needed: "something to be about: add --of ID" },
} as const;

/** Refuses a measure that can't be taken of a batch of these classes in this game. */
export function checkMeasure(measure: Measure, data: GameData, classes: readonly string[]): void {
  const { name, floor, monster } = measure;
  if (!measureNames.includes(name)) {
    throw new CallError(`there is no measure "${name}"; the measures are ${measureNames.join(", ")}`);
  }
  if (needsTrials(measure)) throw new CallError(`${name} is only for a goal of the gate; try amulets worth`);
  for (const key of ["floor", "monster", "of"] as const) {
    const { noun, needed } = KEY_WORDS[key];
    const use = MEASURE_KEYS[name][key];
    if (use === "needed" && measure[key] === undefined) throw new CallError(`${name} needs ${needed}`);
    if (use === undefined && measure[key] !== undefined) {
      const takers = Object.entries(MEASURE_KEYS).flatMap(([each, keys]) => (keys[key] ? each : []));
      throw new CallError(`${noun} goes with the measure ${takers.join(" or ")}, not with ${name}`);
    }
  }
  if (floor !== undefined) checkFloor(floor, data);
  if (monster !== undefined && !data.monsters.some(({ id }) => id === monster))
    throw new CallError(`there is no monster "${monster}"`);
  checkSubjects(measure, data);
  if (name === "class_gap" && classes.length < 2) throw new CallError("class_gap needs two or more classes");
}

export function checkFloor(floor: number, { rules: { lastFloor } }: GameData): void {
  if (!Number.isInteger(floor) || floor < 1 || floor > lastFloor)
    throw new CallError(`there is no floor ${floor}; the floors are 1 to ${lastFloor}`);
}

/** Refuses an `of` that names nothing that the measure can be about. */
export function checkSubjects(measure: Measure, data: GameData): void {
  if (needsTrials(measure)) subjectsOf(data, measure.of);
  else for (const word of measure.of ?? []) itemsNamed(data, word);
}

/** What is shown for each class beside a measure of all: a gap is no class's own. */
export function classMeasure(measure: Measure): Measure {
  return measure.name === "class_gap" ? WIN_RATE : measure;
}
