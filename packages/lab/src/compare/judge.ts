import type { RunRecord } from "../batch/batch.js";
import { changeIn } from "../measures/change.js";
import { definitionOf } from "../measures/definitions.js";
import { estimatorOf } from "../measures/estimate.js";
import { classMeasure, MEASURES, type Measure, unitOf } from "../measures/measure.js";
import type { Sample } from "../measures/sample.js";
import { atAnyTime } from "../stats/any-time.js";
import { meanByBetting } from "../stats/betting.js";
import { sumBySeed } from "../stats/by-seed.js";
import { CONFIDENCE, type Estimate, sharedAmong, sum } from "../stats/estimate.js";
import { clearOfZero, type Estimator, seedsToTell } from "../stats/several.js";
import type { Judgement, Verdict } from "./comparison.js";
import { classesOf, type Inquiry, type Question } from "./inquiry.js";
import { shiftIn } from "./movers.js";

/** With a free choice of when to stop, the classes get this much of the 5%, and the overall verdict the rest. */
const CLASSES_ALLOWANCE: number = 0.005;
const USUAL_MARGIN: number = 0.05;
/** Looking takes longer as runs pile up, so it is done each time that they have grown by this share. */
const LOOK_GROWTH: number = 1 / 50;

/** Questions whose verdicts share one allowance for being wrong. */
interface Family {
  readonly questions: readonly Question[];
  readonly measure: Measure;
  /** Of all their verdicts together. */
  readonly confidence: number;
}

export interface Judgements {
  readonly all: Judgement;
  readonly classes: readonly Judgement[];
  readonly parts: readonly Judgement[];
}

export function judge(inquiry: Inquiry, isOver: boolean): Judgements {
  const whole = wholeOf(inquiry);
  const [all] = judgeFamily(whole, inquiry, isOver) as [Judgement];
  // An overall verdict has no more need of its allowance, and hands it on to the classes.
  const isShared = whole.confidence !== CONFIDENCE && all.verdict === "unclear";
  const classes = {
    questions: classesOf(inquiry),
    measure: classMeasure(inquiry.measure),
    confidence: isShared ? 1 - CLASSES_ALLOWANCE : CONFIDENCE,
  };
  return {
    all,
    classes: judgeFamily(classes, inquiry, isOver),
    parts: judgeFamily(partsOf(inquiry), inquiry, isOver),
  };
}

/** Whether the whole and each part has a verdict, or is known to be too small to matter. */
export function isSettled(inquiry: Inquiry): boolean {
  return [wholeOf(inquiry), partsOf(inquiry)].every((family) =>
    testFamily(family, inquiry).every(({ isClear, shown }) => isClear || isWithin(shown, inquiry.within)),
  );
}

export function isLook(seeds: number): boolean {
  return seeds % Math.ceil(seeds * LOOK_GROWTH) === 0;
}

/** The largest difference that counts as none. One that is `given` for a rate is in points. */
export function marginOf(measure: Measure, given: number | undefined, base: Sample): number {
  if (unitOf(measure) === "rate")
    return given === undefined ? USUAL_MARGIN : Number((given / 100).toPrecision(12));
  if (given !== undefined) return given;
  return Number((USUAL_MARGIN * Math.abs(estimatorOf(measure, base)(CONFIDENCE).value)).toPrecision(1));
}

export function verdictOn(measure: Measure, difference: number): Verdict {
  const moreIsEasier = MEASURES[measure.name].moreIs === "easier";
  return difference > 0 === moreIsEasier ? "easier" : "harder";
}

function wholeOf(inquiry: Inquiry): Family {
  const isShared = inquiry.within !== undefined && inquiry.after.classes.length > 1;
  const confidence = isShared ? CONFIDENCE + CLASSES_ALLOWANCE : CONFIDENCE;
  return { questions: [inquiry], measure: inquiry.measure, confidence };
}

function partsOf(inquiry: Inquiry): Family {
  const { parts, measure } = inquiry;
  // A lone part is the whole, and must not get another answer.
  return {
    questions: parts,
    measure,
    confidence: parts.length === 1 ? wholeOf(inquiry).confidence : CONFIDENCE,
  };
}

function testFamily(
  { questions, measure, confidence }: Family,
  inquiry: Inquiry,
): { difference: Estimator; shown: Estimate; isClear: boolean }[] {
  const differences = questions.map((question) => differenceIn(measure, question, inquiry));
  const areClear = clearOfZero(differences, confidence);
  return differences.map((difference, at) => ({
    difference,
    shown: difference(questions.length === 1 ? confidence : CONFIDENCE),
    isClear: areClear[at]!,
  }));
}

function judgeFamily(family: Family, inquiry: Inquiry, isOver: boolean): Judgement[] {
  const { questions, measure } = family;
  const { within, seeds } = inquiry;
  const tests = testFamily(family, inquiry);
  const confidence = sharedAmong(tests.filter(({ isClear }) => !isClear).length);
  return tests.map(({ difference, shown, isClear }, at) => {
    const { before, after } = questions[at]!;
    const isOpen = isOver && !isClear;
    return {
      ...shiftIn(measure, before, after, shown),
      verdict: isOver && isClear ? verdictOn(measure, shown.value) : "unclear",
      changedRuns: before.runs.filter((run, place) => !endAlike(run, after.runs[place]!)).length,
      seedsNeeded:
        isOpen && within === undefined
          ? seedsToTell(difference(confidence), seeds.count, confidence)
          : undefined,
      noLargerThan: isOpen && isWithin(shown, within) ? within : undefined,
    };
  });
}

function differenceIn(measure: Measure, { before, after }: Question, { within, seeds }: Inquiry): Estimator {
  if (within === undefined) return changeIn(measure, before, after);
  // Only a rate that counts every run gives each seed a difference from -1 to 1, which can be bet on.
  const definition = definitionOf(measure, after.data);
  if (definition.is !== "rate") return atAnyTime(changeIn(measure, before, after), seeds.count);
  const from = sumBySeed(before.runs, definition.amount);
  const bySeed = [...sumBySeed(after.runs, definition.amount)].map(
    ([seed, { total }]) => total - from.get(seed)!.total,
  );
  const bets = meanByBetting(bySeed.map((net) => net / after.classes.length));
  // From the counts, since thirds that cancel may not add up to exactly 0.
  const value = sum(bySeed, (net) => net) / Math.max(1, after.runs.length);
  return (confidence) => ({ ...bets(confidence), value });
}

function isWithin({ low, high }: Estimate, margin: number | undefined): boolean {
  return margin !== undefined && low >= -margin && high <= margin;
}

function endAlike(a: RunRecord, b: RunRecord): boolean {
  return a.ending === b.ending && a.floor === b.floor && a.turns === b.turns && a.cause === b.cause;
}
